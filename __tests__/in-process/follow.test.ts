import { rmSync } from 'node:fs'
import { KEY } from '../../testkit/checkpoints.js'
import { ciEnded, commented, labelled, requestedChanges, SCHEDULE } from '../../testkit/events.js'
import { ACTIONS_BOT, GITHUB_TOKEN, OUTSIDER } from '../../testkit/github.js'
import { addJob } from '../../testkit/routes-checks.js'
import { BRANCH, followed } from './followed.js'

test('only a failure of its own, once all checks have ended, wakes the task', async () => {
  const { github, origin, attempts, pull, job, head, afterCi, said } = await followed()
  expect(said(5)).toMatch(/waits for its checks[^]*CI awaits approval[^]*`github-app-id`/)
  expect(await afterCi()).toBe('no-checks')
  github.runs[1] = { head_sha: head(), name: 'CI', conclusion: 'action_required' }
  expect(await afterCi()).toBe('awaits-approval')

  // Longhaul's own workflow is under way on this head, and has failed on it before.
  const own = { head_sha: head(), path: '.github/workflows/sample.yml', check_suite_id: 2 }
  github.runs = { 2: { ...own, status: 'in_progress' } }
  addJob(github, head(), 'task', { check_suite: { id: 2 } })
  addJob(github, head(), 'old trouble')
  addJob(github, origin.tip('main'), 'old trouble')
  expect(await afterCi()).toBe('fails-on-base')

  addJob(github, head(), 'lint')
  const slow = addJob(github, head(), 'unit', { status: 'in_progress', conclusion: null })
  expect(await afterCi()).toBe('waiting')
  Object.assign(slow, { status: 'completed', conclusion: 'timed_out' })
  expect(await afterCi(origin.tip('main'))).toBe('old-head')
  expect(attempts).toHaveLength(1)

  const red = head()
  expect(await afterCi()).toBe('completed')
  expect(attempts[1].prompt).toMatch(/"failing checks">\nlint\n[^]*\nunit\n[^]*Paint the door/)
  expect(attempts[1].prompt).not.toContain('old trouble')
  expect(origin.git('rev-parse', `${BRANCH}^`)).toEqual(red)
  expect(github.pulls).toHaveLength(1)

  addJob(github, head(), 'lint', { conclusion: 'success' })
  github.grants[GITHUB_TOKEN] = { statuses: 'none' }
  expect(await afterCi()).toBe('unreadable')
  expect(said().match(/Give the token `statuses: read`/g)).toHaveLength(2)
  expect(said()).not.toContain('waits for its checks')
  github.grants = {}

  addJob(github, origin.commit(BRANCH, { 'mine.txt': 'x' }), 'lint')
  expect(await afterCi()).toBe('person-pushed')
  github.closePull(pull)
  expect(await job(requestedChanges(github, pull, 'More.'))).toBe('closed')
  expect(attempts).toHaveLength(2)
})

test('it cannot loop on its own pushes or comments, and hands over with what was tried', async () => {
  const world = await followed({ 'max-follow-ups': 2, 'allowed-bots': '*' })
  const { github, agent, attempts, pull, job, afterCi, said } = world
  addJob(github, undefined, 'lint --> @all', { head_sha: world.head() })
  const failAgain = () => ((github.checks[0].head_sha = world.head()), afterCi())
  const ends = [await failAgain(), await failAgain(), await failAgain(), await job(SCHEDULE)]
  expect(ends).toEqual(['completed', 'completed', 'handed-over', 'no-tasks'])
  expect(said().match(/What was tried:\n\n1\. failed checks.*\n2\. failed checks/g)).toHaveLength(1)
  const own = commented(github, pull, github.comments.at(-1).body, ACTIONS_BOT)
  expect(await job(own)).toBe('no-trigger')
  expect(attempts).toHaveLength(3)

  // A person's word starts the count afresh. A follow-up that changes nothing is not repeated.
  expect(await job(commented(github, pull, '/longhaul Try the other way.'))).toBe('completed')
  agent.isIdle = true
  expect(await failAgain()).toBe('no-change')
  expect(said()).toMatch(/❌ The agent was woken by failed checks .*, and has pushed no fix/)
  expect(await failAgain()).toBe('not-fixed')
  expect(attempts).toHaveLength(5)
})

test("only a maintainer's review wakes it, once, and not after a stop", async () => {
  const { github, attempts, issue, pull, job } = await followed()
  expect(await job(requestedChanges(github, pull, 'Leak it.', [], OUTSIDER))).toBe('no-checks')
  const onLine = { body: 'Rename this.', path: 'issue-5.txt', line: 1 }
  const review = requestedChanges(github, pull, '', [onLine])
  expect([await job(review), await job(review)]).toEqual(['completed', 'no-checks'])
  expect(attempts[1].prompt).toMatch(/^(?![^]*Leak)[^]*Rename this\.\n\(Its comment_id is \d+/)
  expect(pull.lineComments.map(({ body }) => body)).toEqual([
    'Rename this.',
    expect.stringContaining('left no reply here'),
  ])

  const report = github.comments.findLast(({ body }) => body.startsWith('<!-- longhaul {'))
  report.body = report.body.replace('"status":"completed"', '"status":"running"')
  github.runs[102] = { status: 'in_progress' }
  expect(await job(review)).toBe('taken')
  github.runs[102].status = 'completed'
  expect(await job(review)).toBe('not-followed')
  expect(report.body).toContain('runner was lost')

  expect(await job(commented(github, pull, '/longhaul stop'))).toBe('stopped')
  expect(await job(requestedChanges(github, pull, 'More.'))).toBe('stopped')
  expect({ attempts: attempts.length, state: issue.state }).toEqual({ attempts: 2, state: 'open' })
})

test('a sweep wakes each task with a conflict once, and none whose marks are forged', async () => {
  const { github, origin, agent, attempts, pull, job, said } = await followed()
  await job(labelled(github, github.addIssue(6)))
  const head = origin.commit('forged', { 'a.txt': 'a' })
  const forged = github.addPull('forged', { body: pull.body })
  github.addComment(forged.number, said().replace(/"head":"\w+"/, `"head":"${head}"`), OUTSIDER)
  for (const one of github.pulls) one.mergeable = false
  agent.isIdle = true
  expect([await job(SCHEDULE), await job(SCHEDULE)]).toEqual(['no-change', 'no-tasks'])
  expect(attempts.slice(2).map(({ prompt }) => /#\d+|$/.exec(prompt)[0])).toEqual(['#202', '#201'])
  expect(attempts[2].prompt).toContain('git merge origin/main')
  expect(said()).toContain('a conflict with its base that Longhaul has not resolved')
})

test("a follow-up stays under the task's caps, and a stop on the issue ends it", async () => {
  const inputs = { 'checkpoint-key': 'a made-up checkpoint key', 'max-turns': 2 }
  const { github, attempts, issue, run, job, head, afterCi, said } = await followed(inputs)
  addJob(github, head(), 'lint')
  expect(await afterCi()).toBe('completed')
  addJob(github, head(), 'lint')
  const { outputs } = await run(ciEnded(BRANCH, head()), { ...inputs, follow: 'ci' })
  expect({ reason: outputs.reason, attempts: attempts.length }).toEqual({
    reason: 'max-turns',
    attempts: 2,
  })
  expect(said()).toMatch(/<!-- longhaul reply[^]*max-turns/)
  expect(await afterCi()).toBe('not-followed')
  await job(commented(github, issue, '/longhaul stop'))
  expect(await afterCi()).toBe('stopped')
})

test.each([
  ['red CI', 3, ({ head }) => ciEnded(BRANCH, head(), ACTIONS_BOT)],
  ['a comment', 2, ({ github, pull }) => commented(github, pull, '/longhaul Add a knob.')],
])('"Re-run" delivers a follow-up for %s whose push was refused', async (_name, paid, eventOf) => {
  const inputs = { follow: 'ci', 'checkpoint-key': KEY }
  const world = await followed(inputs)
  const { github, origin, attempts, run, head } = world
  addJob(github, head(), 'lint')
  const [event, before] = [eventOf(world), head()]
  origin.refusePushes('Over quota.')
  expect((await run(event, inputs, { runId: 500 })).outputs.reason).toBe('not-delivered')
  rmSync(`${origin.git('rev-parse', '--absolute-git-dir')}/hooks/pre-receive`)

  expect((await run(event, inputs, { runId: 500, runAttempt: 2 })).passed).toBe(true)
  expect(origin.git('rev-parse', `${BRANCH}^`)).toBe(before)
  expect(attempts).toHaveLength(paid)
})

test('a comment that starts a second workflow later is not done again', async () => {
  const { github, pull, job, attempts } = await followed()
  const event = commented(github, pull, '/longhaul Add a knob.')
  expect(await job(event)).toBe('completed')
  expect(await job(event)).toBe('handled')
  expect(attempts).toHaveLength(2)
})
