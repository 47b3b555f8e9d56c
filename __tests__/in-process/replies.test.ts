// Replies, and `/longhaul stop` for a task that is not running.
import { formatMarker } from '../../src/forge/github/marker.js'
import { KEY, untilDue } from '../../testkit/checkpoints.js'
import { commented, labelled, SCHEDULE } from '../../testkit/events.js'
import { OUTSIDER } from '../../testkit/github-state.js'
import { repliesOn } from '../../testkit/live.js'
import { FAILS, finishes, pullInProcess, repositoryInProcess, writing } from './steps.js'

const ASKS = { kind: 'finished', result: { text: 'Well?', question: 'Red or blue?' } }
const LIMITED = { kind: 'limited', resetsAtMs: undefined }

test('each question on a pull request gets a reply below it, and earlier ones stay', async () => {
  const { run, github, pull } = await pullInProcess([
    finishes('Because of A.'),
    finishes('Because of B.'),
  ])
  await run(commented(github, pull, '/longhaul Why this?'))
  github.faults.add({ kind: 'lost-reply', on: /^POST .*\/issues\/7\/comments/ })
  await run(commented(github, pull, '/longhaul And why that?'))
  expect(github.comments.map(({ body }) => body)).toEqual(
    [
      'Why this?',
      '"status":"completed"',
      '> Because of A.',
      'And why that?',
      '> Because of B.',
    ].map((text) => expect.stringContaining(text)),
  )
})

test("the agent's question is a new comment, once", async () => {
  const { run, github } = await repositoryInProcess([writing(undefined, ASKS)])
  github.label(github.addIssue(3), 'nightly')
  for (let night = 0; night < 2; night++)
    await run(SCHEDULE, { 'tasks-label': 'nightly', 'checkpoint-key': KEY })
  expect(repliesOn(github)).toEqual([expect.stringMatching(/> Red or blue\?[^]*To answer, write/)])
  expect(github.comments[0].history[0]).toContain('To stop it, cancel the run.')
})

test("a pull request's total has every run: a change on it, and a mere question", async () => {
  const { run, github } = await repositoryInProcess([writing(), writing(), writing({})])
  await run(labelled(github, github.addIssue(3)))
  const [pull] = github.pulls
  for (const words of ['Add more.', 'Why?'])
    await run(commented(github, pull, `/longhaul ${words}`))
  expect(pull.body.match(/Total cost of all runs: .*/g)).toEqual([
    'Total cost of all runs: $0.009.',
  ])
})

test('a failed request is answered too', async () => {
  const { run, github } = await repositoryInProcess([FAILS])
  await run(commented(github, github.addIssue(3), '/longhaul Go.'))
  expect(repliesOn(github)).toEqual([expect.stringContaining('The API refused the request.')])
})

test.each([
  ['its issue', 0],
  ['its pull request', 1],
])('a stop on %s starts nothing, and no later run wakes the parked task', async (_name, index) => {
  const { run, github, attempts } = await repositoryInProcess([
    writing(undefined, LIMITED),
    writing(),
  ])
  const inputs = { 'checkpoint-key': KEY, 'max-limit-wait': '0s' }
  const issue = github.addIssue(3)
  github.label(issue, 'nightly')
  const night = () => run(SCHEDULE, { ...inputs, 'tasks-label': 'nightly' })
  expect((await night()).outputs.status).toBe('suspended')
  const stop = await run(
    commented(github, [issue, github.pulls[0]][index], '/longhaul stop'),
    inputs,
  )
  expect({ passed: stop.passed, ...stop.outputs }).toMatchObject({
    passed: true,
    status: 'skipped',
    reason: 'stopped',
  })

  await untilDue(github)
  expect((await night()).outputs.reason).toBe('stopped')
  expect((await run(SCHEDULE, { ...inputs, 'continue-parked': true })).outputs.reason).toBe(
    'no-tasks',
  )
  expect(attempts).toHaveLength(1)
  expect(
    (await run(commented(github, issue, '/longhaul Stop the leak, too.'), inputs)).outputs.status,
  ).toBe('completed')
})

test("an outsider's marker cannot make a request look handled", async () => {
  const { run, github } = await repositoryInProcess()
  const request = commented(github, github.addIssue(3), '/longhaul Go.')
  const marker = {
    key: 'k',
    status: 'completed',
    runId: '1',
    startedAtMs: 0,
    dueAtMs: 0,
    handled: [`c${request.payload.comment.id}`],
  }
  github.addComment(3, formatMarker(marker), OUTSIDER)
  expect((await run(request)).outputs.status).toBe('completed')
})

test('work that was not pushed stays linked when later runs rewrite the comment', async () => {
  const withToken = writing({
    'big.txt': 'hours\n',
    'conf.env': `T=ghp_${'Zq8Lm3Vx7Rt2Kp9Wn4Yb6Hc1Jd5Fg0SaUe3T'}\n`,
  })
  const { run, github } = await repositoryInProcess([withToken, writing()])
  const issue = github.addIssue(3)
  const first = await run(labelled(github, issue))
  const [comment] = github.comments
  expect(first.outputs.reason).toBe('not-delivered')
  expect(comment.body).not.toContain('an earlier one')
  const link = /\[Artifact\](\(.*?\))/.exec(comment.body)[1]

  for (const words of ['Leave the token out.', 'Thanks.']) {
    expect((await run(commented(github, issue, `/longhaul ${words}`))).passed).toBe(true)
    for (const text of [comment.body, repliesOn(github).at(-1)])
      expect(text).toContain(`an earlier one did not push: [artifact]${link}.`)
  }
})

test("a commit of the agent's that would close another issue is pointed out", async () => {
  const committing = async (task) => {
    const ending = await writing()(task)
    for (const args of [
      ['add', '.'],
      ['commit', '-m', 'Half of it', '-m', 'Fixes #3, fixes #99'],
    ])
      world.host.git('-C', task.spec.projectDir, ...args)
    return ending
  }
  const world = await repositoryInProcess([committing])
  await world.run(labelled(world.github, world.github.addIssue(3)))
  expect(world.github.pulls[0].body).toContain('close other issues on a merge: #99.')
})
