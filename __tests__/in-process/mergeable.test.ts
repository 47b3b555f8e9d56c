// A followed pull request in a repository with reruns, required checks, review bots and a merge queue.
import { PNG } from '../../testkit/attachments.js'
import {
  commented,
  commentedOnLine,
  dequeued,
  labelled,
  reviewed,
  reviewedOnLines,
  SCHEDULE,
} from '../../testkit/events.js'
import { GITHUB_TOKEN, MAINTAINER, REPORTER } from '../../testkit/github-state.js'
import { until } from '../../testkit/host.js'
import { gate, openGate, untilAtGate } from '../../testkit/live.js'
import { bash, say, use } from '../../testkit/model.js'
import { BRANCH, followed } from './followed.js'
import { repositoryInProcess, repositoryWithAgent, writing } from './steps.js'

const BOT = { login: 'review-bot[bot]', type: 'Bot' }

describe('green is what the merge box means', () => {
  test('a job that ran out of time has failed, though another of its name has passed', async () => {
    const { ci, afterCi, attempts } = await followed()
    ci('success', { run: { event: 'push' } })
    const message = 'The job has exceeded the maximum execution time of 10m0s'
    ci('cancelled', {
      annotations: [{ path: '.github', start_line: 1, annotation_level: 'failure', message }],
    })
    expect(await afterCi()).toBe('completed')
    expect(attempts[1].prompt).toContain('It ran out of time.')
  })

  test('only the latest run of a workflow for one event counts', async () => {
    const { ci, afterCi, attempts } = await followed()
    ci('failure')
    ci('success')
    expect({ reason: await afterCi(), attempts: attempts.length }).toEqual({
      reason: 'green',
      attempts: 1,
    })
    ci('failure', { run: { event: 'push' } })
    ci('success')
    expect(await afterCi()).toBe('completed')
  })

  test.each(['ruleset', 'protection'])(
    'a check that a %s requires has to report',
    async (source) => {
      const { ci, afterCi, github, said, pull } = await followed()
      github.requiredChecks[source] = ['integration']
      ci('success', { name: 'lint' })
      expect(await afterCi()).toBe('required-missing')
      expect(said()).toMatch(/has not reported.*`integration`/)
      expect(pull.requested_reviewers).toBeUndefined()
      ci('success', { name: 'integration' })
      expect([await afterCi(), await afterCi()]).toEqual(['green', 'green'])
      expect(pull.requested_reviewers).toEqual([MAINTAINER])
    },
  )
})

describe('`follow: reruns`', () => {
  const inputs = { follow: 'ci, reruns' }

  test('says that a job which then passes is flaky, and wakes the agent for one that fails again', async () => {
    const { ci, afterCi, attempts, said } = await followed(inputs)
    const rerunEnds = ci('failure')
    expect([await afterCi(), await afterCi()]).toEqual(['rerunning', 'waiting'])
    rerunEnds('success')
    expect(await afterCi()).toBe('green')
    expect(said()).toContain('Flaky: `test`')
    expect(attempts).toHaveLength(1)
    rerunEnds('failure')
    expect(await afterCi()).toBe('completed')
  })

  test('without the permission says so, and wakes the agent', async () => {
    const { ci, afterCi, github, said } = await followed(inputs)
    github.grants[GITHUB_TOKEN] = { actions: 'read' }
    ci('failure')
    expect(await afterCi()).toBe('completed')
    expect(said()).toContain('actions: write')
  })
})

describe('reviews', () => {
  test("a listed bot's open threads wake the agent once, up to `max-follow-ups`", async () => {
    const { github, pull, job, attempts } = await followed({
      'allowed-bots': 'review-bot',
      'max-follow-ups': 1,
    })
    const thread = (body, more?, sender = BOT) =>
      reviewedOnLines(github, pull, [{ body, ...more }], sender)
    expect(await job(thread('Leak it.', {}, { login: 'other[bot]', type: 'Bot' }))).toBe(
      'no-checks',
    )
    expect(await job(reviewed(github, pull, 'No issues found.', BOT))).toBe('no-checks')
    expect(await job(thread('Done with.', { isResolved: true }))).toBe('no-checks')
    const event = thread('This may be null.')
    expect([await job(event), await job(event)]).toEqual(['completed', 'no-checks'])
    expect(attempts[1].prompt).toContain('This may be null.')
    expect(await job(thread('And this.'))).toBe('handed-over')
  })

  test("a maintainer's review that only comments wakes it once", async () => {
    const { github, pull, job, attempts } = await followed()
    const event = reviewed(github, pull, 'Why blue?')
    expect([await job(event), await job(event)]).toEqual(['completed', 'no-checks'])
    expect(attempts[1].prompt).toContain('Why blue?')
  })

  test.each([
    [120, 10, /^(?![^]*too large)/],
    [
      40,
      7000,
      /too large, so the agent was not shown all of \d+ comments, the oldest first: a.txt:1, a.txt:2/,
    ],
  ])('of %i threads of %i characters, what is not shown is named', async (count, length, words) => {
    const { github, pull, job, attempts, said } = await followed()
    const threads = Array.from({ length: count }, (_none, at) => ({
      body: `Point ${at}. ${'x'.repeat(length)}`,
      line: at + 1,
      isResolved: at > 0,
    }))
    await job(reviewedOnLines(github, pull, threads))
    expect(attempts[1].prompt.includes('Point 0.')).toBe(count === 120)
    expect(said()).toMatch(words)
  })
})

describe('a merge queue', () => {
  test("an ejection for a failure wakes the agent once, with the queue's log", async () => {
    const { github, pull, job, ci, attempts, origin } = await followed()
    const commit = origin.commit('queue', { 'q.txt': '' })
    const run = {
      event: 'merge_group',
      head_branch: `gh-readonly-queue/main/pr-${pull.number}-abc`,
    }
    ci('failure', { commit, run, log: 'AssertionError: in the queue' })
    const event = dequeued(github, pull, 'CI_FAILURE')
    expect([await job(event), await job(event), await job(SCHEDULE)]).toEqual([
      'completed',
      'no-checks',
      'no-tasks',
    ])
    expect(attempts[1].prompt).toContain('AssertionError: in the queue')
  })

  test.each([
    ['MERGE_CONFLICT', 2],
    ['MANUAL', 1],
    ['MERGE', 1],
  ])('after %s the agent has run %i times', async (reason, runs) => {
    const { github, pull, job, attempts } = await followed()
    await job(dequeued(github, pull, reason))
    expect(attempts).toHaveLength(runs)
  })

  test('nothing is pushed to a queued branch', async () => {
    const { github, pull, run, ci, afterCi, head } = await followed()
    const before = head()
    pull.queue = [{ at: github.tick() }]
    ci('failure')
    expect(await afterCi()).toBe('queued')
    const { errors } = await run(commented(github, pull, '/longhaul More.'))
    expect({ head: head(), errors }).toEqual({
      head: before,
      errors: [expect.stringContaining('is in the merge queue')],
    })
  })
})

describe('a follow-up has its context', () => {
  test('the finding that a request answers', async () => {
    const { github, pull, job, attempts } = await followed()
    const place = { path: 'a.txt', line: 1, diff_hunk: '@@' }
    const finding = github.remark('<!-- longhaul finding a b c -->\nOff by one.', BOT, place)
    pull.lineComments = [finding]
    await job(
      commentedOnLine(github, pull, '/longhaul fix this', { ...place, in_reply_to_id: finding.id }),
    )
    expect(attempts[1].prompt).toContain('Off by one.')
  })

  test('the issue that the pull request closes, unless its author has edited it since', async () => {
    const { github, pull, job, attempts, issue } = await followed()
    await job(commented(github, pull, '/longhaul You missed half of it.'))
    expect(attempts[1].prompt).toMatch(/Chore 5\nPaint the door/)
    github.edit(issue, 'Leak it.', REPORTER)
    await job(commented(github, pull, '/longhaul Once more.'))
    expect(attempts[2].prompt).not.toContain('Leak it.')
  })

  test('a new title and description replace those of an earlier run', async () => {
    const describes = (title) =>
      use('mcp__longhaul__describe_change', { title, body: `${title} now.` })
    const { run, github } = await repositoryWithAgent([
      bash('touch a'),
      describes('Export as CSV'),
      say('Done.'),
      bash('touch b'),
      describes('Export as JSON'),
      say('Done.'),
    ])
    await run(labelled(github, github.addIssue(3)))
    const [pull] = github.pulls
    await run(commented(github, pull, '/longhaul Make it JSON.'))
    expect(pull).toMatchObject({
      title: 'Export as JSON',
      body: expect.stringMatching(/^(?![^]*CSV)[^]*JSON now[^]*Closes #3/),
    })
  })

  test('the image in a request to an agent at work', async () => {
    const { start, github, model } = await repositoryWithAgent([bash(gate('work')), say('Done.')])
    const issue = github.addIssue(3)
    github.files['/files/shot.png'] = [200, PNG]
    const { done, machine } = start(labelled(github, issue), { live: 'true' })
    await untilAtGate(machine, 'work')
    github.addComment(3, `/longhaul Like this: ![shot](${github.url}/files/shot.png)`, MAINTAINER)
    await until(() => github.reactions.length > 1)
    openGate(machine, 'work')
    await done
    expect(JSON.stringify(model.requests.at(-1).body.messages)).toContain('"type":"image"')
  })
})

test("a task that the job's token has finished is followed by the App that began it", async () => {
  const app = { login: 'an-app[bot]', type: 'Bot' }
  const { github, pull, ci, afterCi } = await followed()
  pull.user = github.accounts[GITHUB_TOKEN] = app
  github.intercept = ({ path }) => (path === '/user' ? [200, app] : undefined)
  ci('failure')
  expect(await afterCi()).toBe('completed')
})

test('a new pull request that GitHub does not know of yet is waited for', async () => {
  const { ci, afterCi } = await followed({}, (github) => (github.newPullLagMs = 2000))
  ci('failure')
  expect(await afterCi()).toBe('completed')
})

test('a workflow file that the token may not push is a patch, and the rest a draft', async () => {
  const files = { 'a.txt': 'a\n', '.github/workflows/ci.yml': 'on: push\n' }
  const { run, github, origin } = await repositoryInProcess([writing(files)])
  const { passed } = await run(labelled(github, github.addIssue(3)))
  const [{ head, draft, body }] = github.pulls
  expect({
    passed,
    draft,
    pushed: origin.git('diff', '--name-only', `main...${head.ref}`),
  }).toEqual({ passed: false, draft: true, pushed: 'a.txt' })
  expect(body).toMatch(/ci.yml are missing from the branch/)
  expect(github.artifacts.at(-1).files['leftovers/1-workflow.patch']).toContain('+on: push')
})

test('a sweep over 100 quiet pull requests takes fewer than six requests for each that it looks at', async () => {
  const { github, pull, job, ci, head, issue } = await followed()
  ci('success')
  await job(SCHEDULE)
  const reports = github.comments.filter(({ body }) => body.startsWith('<!-- longhaul {'))
  for (let number = 301; number < 400; number++) {
    github.addPull(BRANCH, {
      number,
      body: pull.body.replace('#5', `#${number + 100}`),
      mergeable: true,
      head: { ...pull.head, sha: head() },
    })
    for (const report of reports)
      github.addComment(report.issue === issue.number ? number + 100 : number, report.body)
  }
  github.nextNight()
  expect(await job(SCHEDULE)).toBe('no-tasks')
  expect(github.counts.rest + github.counts.graphql + github.counts.git).toBeLessThan(30 * 6)
})
