// A runner is lost at an awkward moment, and another job takes the task over.
import { checkpoints, holds, KEY, lastReport } from '../../testkit/checkpoints.js'
import { commented, labelled, SCHEDULE } from '../../testkit/events.js'
import { until } from '../../testkit/host.js'
import { heldBack } from '../../testkit/live.js'
import { bash, say } from '../../testkit/model.js'
import { repositoryWithAgent } from '../in-process/steps.js'
import { setUpRepository } from '../../testkit/world.js'

const INPUTS = { live: true, 'checkpoint-key': KEY, 'checkpoint-interval': '1s' }
const BRANCH = 'longhaul/issue-3'

async function lose(job, github, runId) {
  job.vanish()
  await job.done
  github.runs[runId] = { status: 'completed' }
}

test('a follow-up on a pull request goes on from its checkpoint', async () => {
  const never = heldBack(say('Too late.'))
  const { start, run, github, origin, model } = await repositoryWithAgent([
    bash('echo red > door.txt'),
    say('Painted.'),
    bash('echo brass > knob.txt', 'First the knob.'),
    never.reply,
    bash('echo oak > sill.txt'),
    say('Both are there.'),
  ])
  await run(labelled(github, github.addIssue(3)), INPUTS)
  const [pull] = github.pulls
  const job = start(commented(github, pull, '/longhaul Add a knob and a sill.'), INPUTS)
  await until(() => never.isAsked() && holds(github, /First the knob.*tool_result/s))
  await lose(job, github, 101)

  expect((await run(commented(github, pull, '/longhaul Go on.'), INPUTS)).passed).toBe(true)
  expect(model.requests[4].text).toMatch(/Add a knob and a sill.*First the knob.*Go on\./)
  expect(origin.files(BRANCH)).toEqual(['README.md', 'door.txt', 'knob.txt', 'sill.txt'])
  expect(github.pulls).toHaveLength(1)
})

test('a run whose setup fails replaces no checkpoint', async () => {
  const never = heldBack(say('Too late.'))
  const { start, run, github, origin, model } = await repositoryWithAgent([
    bash('echo red > door.txt', 'First the door.'),
    never.reply,
    say('Painted.'),
  ])
  const issue = github.addIssue(3)
  const job = start(labelled(github, issue), INPUTS)
  await until(() => never.isAsked() && holds(github, 'tool_result'))
  await lose(job, github, 100)

  // The setup outlasts the interval of the checkpoints.
  const broken = await run(labelled(github, issue), { ...INPUTS, setup: 'sleep 2; exit 1' })
  expect(broken.outputs).toMatchObject({ status: 'failed', reason: 'setup' })
  expect((await run(labelled(github, issue), INPUTS)).passed).toBe(true)
  expect(model.requests[2].text).toContain('First the door.')
  expect(origin.read(BRANCH, 'door.txt')).toBe('red')
})

test.each([
  ['its label', (github, issue) => [labelled(github, issue), INPUTS]],
  ['a sweep', () => [SCHEDULE, { ...INPUTS, 'continue-parked': true }]],
])('work that was pushed is delivered by %s, and not paid for again', async (_name, again) => {
  const last = heldBack(say('Painted.'))
  const { start, run, github, origin, model } = await setUpRepository([
    bash('echo red > door.txt'),
    last.reply,
  ])
  const issue = github.addIssue(3)
  const opening = github.faults.add({ kind: 'hang', on: /^POST .*\/pulls$/ })
  const job = start(labelled(github, issue), INPUTS)
  await until(() => holds(github, 'tool_result'))
  last.release()
  await until(() => opening.hits > 0)
  await lose(job, github, 100)
  const pushed = origin.tip(BRANCH)

  expect(await run(...again(github, issue))).toMatchObject({ passed: true, errors: [] })
  expect(model.requests).toHaveLength(2)
  expect(origin.branches()).toEqual([BRANCH, 'main'])
  expect(origin.tip(BRANCH)).toBe(pushed)
  expect(github.pulls).toMatchObject([{ draft: false }])
  const [, manifest] = Object.entries(lastReport(github)).find(([name]) => /manifest/.test(name))
  expect(JSON.parse(manifest)).toMatchObject({
    status: 'completed',
    delivery: { state: 'delivered', commit: pushed },
  })
  expect(checkpoints(github).at(-1).name).not.toContain('parked')
})
