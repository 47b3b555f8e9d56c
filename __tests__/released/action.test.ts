// What the action of release 1.0.0 left on GitHub: checkpoints of format 1, comments with marker 1,
// branches and pull requests. A later run finds them all again.
import { INPUTS, lastReport } from '../../testkit/checkpoints.js'
import { commented, SCHEDULE } from '../../testkit/events.js'
import { bash, say } from '../../testkit/model.js'
import { earlierTurns } from '../../testkit/world.js'
import { withRepository } from './fixtures.js'

const manifestOf = (github, task) => JSON.parse(lastReport(github)[`${task}/manifest.json`])
const saying = (words: string) => expect.stringContaining(words)

test('`continue-parked` finishes a suspended issue in its comment and its pull request', async () => {
  const { run, github, origin, model } = await withRepository('usage-limit', [
    bash('cat one.txt two.txt > three.txt'),
    say('Added three.'),
  ])
  const releasedTip = origin.tip('longhaul/issue-3')
  github.pulls[0].body += "\n\nA person's note."
  const inputs = { ...INPUTS, 'continue-parked': true, 'allowed-tools': '' }
  const { passed, outputs, warnings } = await run(SCHEDULE, inputs)

  expect({ passed, result: outputs.result, warnings }).toEqual({
    passed: true,
    result: 'issue-3: completed',
    warnings: [],
  })
  expect(earlierTurns(model.requests[0])).toContain('First job.')
  expect(manifestOf(github, 'issue-3')).toMatchObject({
    session_id: '7c64e983-e149-4ef6-b5f7-b47232b51c85',
    turns: 3,
    cost_usd: 0.009,
    attempts: [{ ended: 'limited' }, { ended: 'finished' }],
    checks: [{ passed: true }],
  })
  expect(lastReport(github)['issue-3/output.log']).toMatch(/First job\.[^]*Added three\./)
  expect({
    parent: origin.git('rev-parse', 'longhaul/issue-3^'),
    content: origin.read('longhaul/issue-3', 'three.txt'),
  }).toEqual({ parent: releasedTip, content: 'one\ntwo' })
  expect(github.comments).toMatchObject([
    { id: 1001, issue: 3, body: saying('> Added three.') },
    { id: 1002, issue: 201, body: saying('> Added three.') },
  ])
  expect(github.pulls).toMatchObject([{ number: 201, draft: false }])
  expect(github.pulls[0].body).toMatch(/Added three\.[^]*Closes #3[^]*A person's note\.$/)
  expect(github.pulls[0].body).not.toContain('unfinished')
})

test("a task that its batch's budget cut short goes on in the next run", async () => {
  const { run, github, origin, model } = await withRepository('batch-budget', [
    bash('echo two > two.txt'),
    say('Added two.'),
  ])
  expect(github.comments[0].body).toContain('The batch has spent its budget')
  const { passed, outputs, warnings } = await run(SCHEDULE, {
    ...INPUTS,
    'tasks-file': 'tasks.yml',
  })

  expect({ passed, result: outputs.result, warnings }).toEqual({
    passed: true,
    result: 'chore: completed',
    warnings: [],
  })
  expect(earlierTurns(model.requests[0])).toContain('First job.')
  expect(manifestOf(github, 'chore')).toMatchObject({
    session_id: '67844796-57a6-4a25-b944-30c29c10f673',
    turns: 4,
    cost_usd: 0.012,
    attempts: [{ ended: 'stopped' }, { ended: 'finished' }],
    checks: [{ passed: true }],
  })
  expect(origin.git('diff', '--name-only', 'main', 'longhaul/chore')).toBe('one.txt\ntwo.txt')
  expect(github.comments).toMatchObject([{ id: 1001, body: saying('> Added two.') }])
  expect(github.pulls).toMatchObject([{ number: 201, draft: false }])
})

test('an issue that was set aside stays so, until it is labelled again', async () => {
  const { run, github, model } = await withRepository('set-aside', [say('Nothing was needed.')])
  const released = github.comments[0].body
  expect(released).toContain('"failures":3')
  const { passed } = await run(SCHEDULE, { 'tasks-label': 'nightly' })

  expect({ passed, requests: model.requests }).toEqual({ passed: true, requests: [] })
  expect(manifestOf(github, 'issue-3')).toMatchObject({ status: 'skipped', reason: 'set-aside' })
  expect(github.comments).toMatchObject([{ id: 1001, body: released }])

  github.label(github.issues[0], 'nightly')
  const { outputs } = await run(SCHEDULE, { 'tasks-label': 'nightly' })
  expect(outputs.result).toBe('issue-3: completed (no-change)')
  expect(github.comments).toMatchObject([{ id: 1001, body: saying('> Nothing was needed.') }])
})

test('an issue that ran under a `name` goes on when it is asked to on its pull request', async () => {
  const { run, github, origin } = await withRepository('named-issue', [
    bash('cp one.txt two.txt'),
    say('Added two.'),
  ])
  const releasedTip = origin.tip('longhaul/helper')
  const { outputs } = await run(commented(github, github.pulls[0], '/longhaul Add two.'), {
    name: 'helper',
  })

  expect(outputs).toMatchObject({
    status: 'completed',
    branch: 'longhaul/helper',
    'pull-request-url': github.pulls[0].html_url,
  })
  expect({
    branches: origin.branches(),
    parent: origin.git('rev-parse', 'longhaul/helper^'),
    content: origin.read('longhaul/helper', 'two.txt'),
  }).toEqual({ branches: ['longhaul/helper', 'main'], parent: releasedTip, content: 'one' })
  expect(github.pulls).toMatchObject([{ number: 201, state: 'open', draft: false }])
})
