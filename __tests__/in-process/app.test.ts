// An App's identity, signed commits, and the agent's proposals on their way to GitHub.
import { createApp } from '../../src/forge/github/app.js'
import { BRIEF } from '../../src/forge/github/budget.js'
import { createClient } from '../../src/forge/github/client.js'
import { readIssue } from '../../src/forge/github/issues.js'
import { readWorkflowRun } from '../../src/forge/github/workflow-run.js'
import { privateKey, someOf } from '../../src/options/values.js'
import { callTool } from '../../src/agent/tools/server.js'
import { lastManifest } from '../../testkit/checkpoints.js'
import { commentedOnLine, labelled } from '../../testkit/events.js'
import { MAINTAINER, REPOSITORY } from '../../testkit/github.js'
import { until } from '../../testkit/host.js'
import { installApp } from '../../testkit/routes-app.js'
import { FAILS, finishes, pullInProcess, repositoryInProcess, writing } from './steps.js'

const KEY = 'github-app-private-key'

test('a token is for this repository and the least permissions, and is renewed in time', async () => {
  const { github } = await repositoryInProcess()
  const pem = installApp(github, { tokenLifeMs: 1500 })[KEY]
  delete github.app.permissions.statuses
  github.addIssue(5)
  const run = readWorkflowRun({ GITHUB_REPOSITORY: REPOSITORY, GITHUB_API_URL: github.url })
  const told = []
  const app = createApp(run, { id: '4711', privateKey: privateKey(pem) }, BRIEF, (one) =>
    told.push(one),
  )
  const api = createClient(run, app.token, BRIEF)
  await Promise.all([readIssue(api, 5), readIssue(api, 5)])
  const [first, ...others] = github.app.tokens.values()
  expect({ repositories: first.repositories, others }).toEqual({
    repositories: ['sample'],
    others: [],
  })
  expect(first.permissions).toEqual({
    ...{ contents: 'write', issues: 'write', pull_requests: 'write' },
    ...{ actions: 'read', checks: 'read', metadata: 'read' },
  })
  await until(() => Date.now() > first.expiresAtMs)
  expect(await readIssue(api, 5)).toMatchObject({ number: 5 })
  expect(told).toHaveLength(2)
  expect(told).toEqual([...github.app.tokens.keys()])

  const pasted = [pem.replaceAll('\n', '\\n'), pem.replaceAll('\n', ' '), btoa(pem), `"${pem}"`]
  expect(new Set(pasted.map(privateKey))).toEqual(new Set([privateKey(pem)]))
})

test('what is wrong with an App is named before anything is spent', async () => {
  const { github, run, attempts } = await repositoryInProcess()
  const other = installApp(github)
  const app = installApp(github, { isInstalled: false })
  const event = labelled(github, github.addIssue(5))
  const errorsWith = async (inputs) => (await run(event, inputs)).errors.join()
  expect(await errorsWith(app)).toContain('Install the App on example/sample')
  expect(await errorsWith(other)).toContain('is a key of the App')
  expect(await errorsWith({ ...app, [KEY]: '' })).toContain('takes both its id and its key')
  expect(await errorsWith({ ...app, [KEY]: 'a-client-secret' })).toContain('is no private key')
  expect(attempts).toEqual([])
})

test('`follow` is read as people write lists', () => {
  const read = someOf('ci', 'reviews')
  for (const text of ['CI reviews', '[ci, "reviews"]', '- ci\n- reviews\n', 'ci,reviews,'])
    expect(read(text)).toEqual(['ci', 'reviews'])
  expect(read('none')).toEqual([])
  expect(() => read('ci, tests')).toThrow('Use one of: ci, reviews')
})

test('a signed commit with other files is not pushed, and a token that gets no signature is told of', async () => {
  const { github, origin, run } = await repositoryInProcess([writing()])
  const sha = origin.tip('main')
  github.intercept = ({ path }) =>
    path.endsWith('/git/commits') ? [201, { sha, verification: { verified: true } }] : undefined
  const swapped = await run(labelled(github, github.addIssue(5)), { 'sign-commits': true })
  expect(swapped.errors.join()).toContain('holds other files than were checked')
  expect(origin.git('for-each-ref', '--format=%(refname)')).toBe('refs/heads/main')

  github.intercept = () => undefined
  github.accounts['made-up-personal-token'] = MAINTAINER
  const inputs = { 'sign-commits': true, 'github-token': 'made-up-personal-token' }
  const { passed, warnings } = await run(labelled(github, github.addIssue(6)), inputs)
  expect({ passed, warnings }).toEqual({
    passed: true,
    warnings: [expect.stringContaining('are not signed')],
  })
  expect(github.comments.at(-1).body).not.toContain('awaits approval')
})

test("a description reaches a pull request that a later run opens, and a person's title stays", async () => {
  let title = 'feat: a door'
  const { github, run, attempts } = await repositoryInProcess([
    async (task) => {
      await callTool(task, 'describe_change', { title, body: `## About ${title}` })
      return writing({ 'door.txt': title })(task)
    },
  ])
  const issue = github.addIssue(5)
  github.mayActionsOpenPulls = false
  await run(labelled(github, issue))
  github.mayActionsOpenPulls = true
  await run(labelled(github, issue))
  const [pull] = github.pulls
  expect({ attempts: attempts.length, title: pull.title }).toEqual({
    attempts: 1,
    title: 'feat: a door',
  })
  expect(pull.body).toContain('\n## About feat: a door\n')
  expect(lastManifest(github).github_actions).toMatchObject([{ state: 'done', url: pull.html_url }])

  title = 'feat: a blue door'
  await run(labelled(github, issue))
  expect(pull.title).toBe(title)
  ;[pull.title, title] = ['Mine', 'feat: a green door']
  await run(labelled(github, issue))
  expect(pull.title).toBe('Mine')
  expect(pull.body.match(/## About.*/g)).toEqual([`## About ${title}`])
})

test('a reply is checked at once, posted once, and only shown if the task fails', async () => {
  const answers = []
  const replying = (ending) => async (task) => {
    const comment_id = pull.lineComments[0].id
    for (const given of [
      { comment_id: 1, body: 'No.' },
      { comment_id, body: 'First.' },
      { comment_id, body: 'Second.' },
    ])
      answers.push((await callTool(task, 'reply_to_thread', given)).content[0].text)
    return ending
  }
  const { github, run, pull } = await pullInProcess([replying(finishes('Done.')), replying(FAILS)])
  await run(commentedOnLine(github, pull, '/longhaul Why?', { path: 'feature.txt', line: 1 }))
  expect(answers.join('\n')).toMatch(
    /1 is no comment on a line.*\n.*id p1\..*\n.*p2, in place of p1/,
  )
  expect(pull.lineComments.slice(1).map(({ body }) => body.split('\n')[1])).toEqual(['Second.'])

  await run(commentedOnLine(github, pull, '/longhaul And?', { path: 'feature.txt', line: 1 }))
  expect(lastManifest(github).github_actions.map(({ state }) => state)).toEqual([
    'withdrawn',
    'proposed',
  ])
  expect(github.comments[0].body).toMatch(/1 proposal not carried out[^]*Second\./)
})
