// What the action asks of GitHub, and what it makes of the answers.
import { KEY } from '../../testkit/checkpoints.js'
import { commented, commentedOnLine, labelled, SCHEDULE } from '../../testkit/events.js'
import { isPush } from '../../testkit/github-faults.js'
import { GITHUB_TOKEN, MAINTAINER, REPORTER, REPOSITORY } from '../../testkit/github-state.js'
import { endingsIn, fileOf, tasksOf } from '../batches.js'
import { finishes, pullInProcess, repositoryInProcess, writing } from './steps.js'

const NIGHTLY = { 'tasks-label': 'nightly', concurrency: 4 }

function addIssues(github, count) {
  for (let number = 1; number <= count; number++) github.label(github.addIssue(number), 'nightly')
}

test.each(['length', 'chunked', 'close'])(
  'a reply that breaks off is asked for again (%s)',
  async (framing) => {
    const { run, github, attempts } = await repositoryInProcess()
    addIssues(github, 1)
    const faults = [/\/issues\?/, /\/permission$/, 'graphql', /info\/refs/].map((on) =>
      github.faults.add({ kind: 'broken', framing, on }),
    )
    const { outputs } = await run(SCHEDULE, NIGHTLY)
    expect({ status: outputs.status, attempts: attempts.length }).toEqual({
      status: 'completed',
      attempts: 1,
    })
    expect(faults.map(({ hits }) => hits)).toEqual([1, 1, 1, 1])
  },
)

test('a checkpoint whose download breaks off is not taken for a damaged one', async () => {
  const asks = { kind: 'finished', result: { text: 'Well?', question: 'Red or blue?' } }
  const { run, github } = await repositoryInProcess([writing(undefined, asks), finishes('Blue.')])
  const issue = github.addIssue(3)
  await run(labelled(github, issue), { 'checkpoint-key': KEY })
  const fault = github.faults.add({ kind: 'broken', framing: 'close', on: /\/download\// })
  const { outputs } = await run(commented(github, issue, '/longhaul Blue.'), {
    'checkpoint-key': KEY,
  })
  expect({ hits: fault.hits, status: outputs.status, attempts: outputs.attempts }).toEqual({
    hits: 1,
    status: 'completed',
    attempts: '2',
  })
})

test('a labelled issue costs at most 6 requests, and a night with nothing to do a handful in all', async () => {
  const { run, github, attempts } = await repositoryInProcess([writing()])
  const inputs = { ...NIGHTLY, 'checkpoint-key': KEY }
  addIssues(github, 12)
  expect((await run(SCHEDULE, inputs)).passed).toBe(true)
  expect(github.pulls).toHaveLength(12)
  expect(github.counts.rest).toBeLessThanOrEqual(6 * 12)
  expect(github.counts.graphql).toBe(2)
  const pushes = github.requests.filter(isPush)
  expect(pushes.length).toBeLessThan(12)

  github.nextNight()
  expect((await run(SCHEDULE, inputs)).outputs.reason).toBe('open-pull-request')
  expect(attempts).toHaveLength(12)
  expect(github.counts.rest + github.counts.graphql).toBeLessThanOrEqual(11)
  expect(github.counts.git).toBeLessThanOrEqual(4)
})

test('an issue that the joint query cannot tell all of is asked for alone', async () => {
  const { run, github, attempts } = await repositoryInProcess()
  addIssues(github, 2)
  for (let count = 0; count < 120; count++) {
    github.label(github.issues[0], `other-${count}`)
    github.addComment(2, `Remark ${count}.`, MAINTAINER)
  }
  github.rename(github.issues[0], 'Slipped in', REPORTER)
  await run(SCHEDULE, NIGHTLY)
  expect(endingsIn(github.artifacts[0])).toEqual({ 'issue-1': 'edited', 'issue-2': 'no-change' })
  expect(attempts[0].prompt).toContain('Remark 119.')
})

test('among 101,000 artifacts, a checkpoint is found with a few requests', async () => {
  const asks = { kind: 'finished', result: { text: 'Well?', question: 'Red or blue?' } }
  const { run, github, attempts } = await repositoryInProcess(
    [writing(undefined, asks)],
    fileOf(tasksOf(['chore-1'])),
  )
  const inputs = { 'tasks-file': 'tasks.json', 'checkpoint-key': KEY }
  await run(SCHEDULE, inputs)
  github.otherArtifacts = { newer: 100_000, older: 1000 }
  github.nextNight()
  expect((await run(SCHEDULE, inputs)).outputs.status).toBe('needs-input')
  expect(attempts).toHaveLength(1)
  expect(github.counts.rest).toBeLessThan(12)

  github.nextNight()
  const { warnings } = await run(SCHEDULE, { 'continue-parked': true, 'checkpoint-key': KEY })
  expect(warnings).toEqual([expect.stringContaining('only the newest 3000 artifacts')])
  // Two more requests look for goals.
  expect(github.counts.rest).toBe(30 + 2)
})

test('a rate limit is not blamed on a permission', async () => {
  const { run, github } = await repositoryInProcess()
  github.meter().spend('rest', 1000)
  const { errors } = await run(SCHEDULE, { prompt: 'Go.', 'checkpoint-key': KEY })
  expect(errors).toEqual([expect.stringMatching(/rate limit.*Run the job again later/)])
})

test('a request in the last comment of a review brings the whole review along', async () => {
  const { run, github, attempts, pull } = await pullInProcess()
  const place = {
    path: 'feature.txt',
    line: 1,
    diff_hunk: '@@ -0,0 +1 @@\n+half',
    pull_request_review_id: 55,
  }
  commentedOnLine(github, pull, 'Rename this.', place)
  commentedOnLine(github, pull, 'Add a test.', place)
  const event = commentedOnLine(github, pull, '/longhaul fix everything in this review', place)
  // Submitting the review stamps its comments once more.
  const at = github.tick()
  for (const comment of pull.lineComments) comment.updated_at = at
  pull.reviews = [
    github.remark('Nearly there.', MAINTAINER, { id: 55, state: 'COMMENTED', submitted_at: at }),
  ]
  await run(event)
  for (const words of ['Rename this.', 'Add a test.', 'Nearly there.'])
    expect(attempts[0].prompt).toContain(words)
})

test("a workflow run's pull request into another repository gets no comment here", async () => {
  const { run, github } = await repositoryInProcess()
  const into = (number, id, name) => ({
    number,
    base: { repo: { id, url: `${github.url}/repos/${name}` } },
  })
  const after = (...pulls) => ({
    name: 'workflow_run',
    payload: { repository: { id: 1 }, workflow_run: { event: 'push', pull_requests: pulls } },
  })
  const foreign = into(3, 2, 'an-outsider/sample')
  await run(after(foreign), { prompt: 'Go.' })
  await run(after(foreign, into(4, 1, REPOSITORY)), { prompt: 'Go.' })
  expect(github.comments.map(({ issue }) => issue)).toEqual([4])
})

describe('before anything is paid for', () => {
  test.each([
    [
      'a token that may not push',
      ({ github }) => (github.grants[GITHUB_TOKEN] = { contents: 'read' }),
      'contents: write',
    ],
    [
      'a branch named like the prefix',
      ({ origin }) => origin.commit('longhaul', { a: 'a' }),
      'beside the branch longhaul.',
    ],
    [
      'a branch below the name',
      ({ origin }) => origin.commit('longhaul/issue-3/old', { a: 'a' }),
      'longhaul/issue-3/old',
    ],
    [
      'the setting, where the token can read it',
      ({ github }) => {
        github.mayActionsOpenPulls = false
        github.grants[GITHUB_TOKEN] = { administration: 'read' }
      },
      'Allow GitHub Actions to create',
    ],
  ])('%s stops the task', async (_name, arrange, words) => {
    const world = await repositoryInProcess([writing()])
    arrange(world)
    const { passed, outputs, errors } = await world.run(
      labelled(world.github, world.github.addIssue(3)),
    )
    expect({ passed, reason: outputs.reason, attempts: world.attempts }).toEqual({
      passed: false,
      reason: 'cannot-deliver',
      attempts: [],
    })
    for (const text of [errors[0], world.github.comments[0].body]) expect(text).toContain(words)
  })

  test("the setting does not stop a person's token, nor an unclear answer any", async () => {
    const { run, github } = await repositoryInProcess([writing()])
    github.mayActionsOpenPulls = false
    github.accounts['made-up-other-token'] = MAINTAINER
    github.grants['made-up-other-token'] = { administration: 'read' }
    github.faults.add({ kind: 'outage', status: 418, on: /service=git-receive-pack/ })
    const { passed } = await run(labelled(github, github.addIssue(3)), {
      'github-token': 'made-up-other-token',
    })
    expect({ passed, pulls: github.pulls.length }).toEqual({ passed: true, pulls: 1 })
  })
})
