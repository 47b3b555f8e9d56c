// The whole way with the real Claude Code. What does and does not wake a task is tested in process.
import { attach, PNG } from '../../testkit/attachments.js'
import { KEY, lastManifest } from '../../testkit/checkpoints.js'
import { ciEnded, labelled, requestedChanges, SCHEDULE } from '../../testkit/events.js'
import { ACTIONS_BOT } from '../../testkit/github.js'
import { bash, say, use } from '../../testkit/model.js'
import { APP_BOT, installApp } from '../../testkit/routes-app.js'
import { addJob } from '../../testkit/routes-checks.js'
import { lastTold } from '../../testkit/world.js'
import { repositoryWithAgent } from '../in-process/steps.js'

const BRANCH = 'longhaul/issue-5'
const LOG = [
  '##[group]Run npm ci',
  'added 300 packages',
  '##[group]Run npm run lint',
  '\u001b[31mdoor.txt: a colour is written in small letters\u001b[0m',
  '##[error]Process completed with exit code 1.',
  'Post job cleanup.',
]
  .map((line) => `2024-01-01T00:00:00.0000000Z ${line}\n`)
  .join('')

test('an issue with a screenshot becomes a green pull request, in one conversation', async () => {
  const { github, origin, model, run } = await repositoryWithAgent(
    [
      bash('echo BLUE > door.txt; echo true > run.sh; chmod +x run.sh'),
      use('mcp__longhaul__describe_change', {
        title: 'fix: paint the door',
        body: '## Why\n\nRed.',
      }),
      say('Painted.'),
      bash('echo blue > door.txt; git commit -am "style: use small letters"'),
      say('The linter is content.'),
      bash('echo navy > door.txt; git commit -am "fix: use a darker blue"'),
      () =>
        use('mcp__longhaul__reply_to_thread', {
          comment_id: github.pulls[0].lineComments[0].id,
          body: 'It is **navy** now.',
          resolve: true,
        }),
      say('Darker.'),
      bash('git merge origin/main; echo "navy gloss" > door.txt; git commit -am "Merge main"'),
      say('Merged.'),
    ],
    { 'door.txt': 'red\n' },
  )
  const app = installApp(github)
  const inputs = {
    ...app,
    'checkpoint-key': KEY,
    follow: 'ci, reviews, conflicts',
    'sign-commits': true,
  }
  const results = []
  const job = async (event, more = {}) => {
    const result = await run(event, { ...inputs, ...more })
    results.push(result)
    expect(result.errors).toEqual([])
    return result.outputs.reason || result.outputs.status
  }
  const afterCi = () => job(ciEnded(BRANCH, origin.tip(BRANCH), APP_BOT))

  const body = `It looks so: ![door](${attach(github)})`
  const issue = github.addIssue(5, { title: 'it is broken??', body })
  expect(await job(labelled(github, issue))).toBe('completed')
  expect(model.requests[0].body.messages[0].content).toContainEqual(
    expect.objectContaining({
      source: { type: 'base64', media_type: 'image/png', data: PNG.toString('base64') },
    }),
  )
  const [pull] = github.pulls
  expect(pull).toMatchObject({ title: 'fix: paint the door', user: APP_BOT })

  const annotations = [{ path: 'door.txt', start_line: 1, message: 'No capitals.' }]
  addJob(github, origin.tip(BRANCH), 'lint', { log: LOG, annotations })
  expect(await afterCi()).toBe('completed')
  expect(lastTold(model.requests[3])).toMatch(/door.txt:1: No capitals[^]*in small letters\\n/)
  expect(lastTold(model.requests[3])).not.toMatch(/300 packages|2024-01/)

  const onLine = { body: 'Too light.', path: 'door.txt', line: 1 }
  const review = requestedChanges(github, pull, 'Nearly.', [onLine])
  expect(await job(review, { live: true })).toBe('completed')
  expect(lastTold(model.requests[5])).toMatch(/Nearly\.[^]*Too light\./)
  expect(pull.lineComments).toMatchObject([
    { isResolved: true },
    { body: expect.stringMatching(/\nIt is \*\*navy\*\* now\.$/), user: APP_BOT },
  ])

  const base = origin.commit('main', { 'door.txt': 'red gloss\n' })
  pull.mergeable = false
  expect(await job(SCHEDULE)).toBe('completed')
  pull.mergeable = true
  const manifest = lastManifest(github)

  addJob(github, origin.tip(BRANCH), 'lint', { conclusion: 'success' })
  expect(await afterCi()).toBe('green')

  const reports = github.comments.filter((one) => one.body.startsWith('<!-- longhaul {'))
  expect(reports.map((one) => [one.issue, one.body.includes('checks are green')])).toEqual([
    [5, true],
    [pull.number, true],
  ])
  expect(origin.git('log', '--first-parent', '--format=%cn: %s', `main..${BRANCH}`)).toBe(
    ['Merge main', 'fix: use a darker blue', 'style: use small letters', 'fix: paint the door']
      .map((subject) => `GitHub: ${subject}`)
      .join('\n'),
  )
  expect(origin.git('rev-parse', `${BRANCH}^2`)).toBe(base)
  expect(origin.git('ls-tree', BRANCH, 'run.sh')).toMatch(/^100755/)
  expect(origin.read(BRANCH, 'door.txt')).toBe('navy gloss')
  expect(origin.git('for-each-ref', 'refs/longhaul/')).toBe('')
  expect(pull.title).toBe('fix: paint the door')
  expect(pull.body).toMatch(/\n## Why\n\nRed\.\n[^]*Merged\./)

  const costs = results.slice(0, 4).map(({ outputs }) => Number(outputs['cost-usd']))
  expect(costs.map((usd) => Math.round((3 * usd) / costs[0]))).toEqual([3, 5, 8, 10])
  expect(new Set(results.slice(0, 4).map(({ outputs }) => outputs['session-id'])).size).toBe(1)
  expect(manifest).toMatchObject({ turns: 10, permission_denials: [] })

  const seen = JSON.stringify([
    results.map(({ log, steps }) => [log.replace(/^::add-mask::.*/gm, ''), steps.run?.env]),
    github.artifacts.map(({ files }) => files),
    github.comments,
    model.requests,
  ])
  const keyLine = app['github-app-private-key'].split('\n')[3]
  for (const secret of [keyLine, ...github.app.tokens.keys()]) expect(seen).not.toContain(secret)
  const logs = results.map(({ log }) => log).join('')
  for (const token of github.app.tokens.keys()) expect(logs).toContain(`::add-mask::${token}`)
}, 180_000)

test('"Re-run" does a follow-up whose job failed before its agent started', async () => {
  const { github, origin, model, run } = await repositoryWithAgent([
    bash('echo BLUE > door.txt'),
    say('Painted.'),
    bash('echo blue > door.txt'),
    say('The linter is content.'),
  ])
  const inputs = { follow: 'ci', 'max-follow-ups': 1, setup: 'test -z "$REGISTRY_IS_DOWN"' }
  await run(labelled(github, github.addIssue(5)), inputs)
  addJob(github, origin.tip(BRANCH), 'lint')
  const event = ciEnded(BRANCH, origin.tip(BRANCH), ACTIONS_BOT)
  const attempt = async (runAttempt, env = {}) =>
    (await run(event, inputs, { runId: 500, runAttempt, env })).outputs

  expect(await attempt(1, { REGISTRY_IS_DOWN: '1' })).toMatchObject({ reason: 'setup' })
  expect(await attempt(2)).toMatchObject({ status: 'completed' })
  expect(model.requests[2].text).toMatch(/failing checks.*lint/s)
  expect(origin.read(BRANCH, 'door.txt')).toBe('blue')
  expect(await attempt(3)).toMatchObject({ status: 'skipped', reason: 'old-head' })
})
