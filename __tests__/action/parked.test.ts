// What `continue-parked` and later batches take up, and on what terms.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { INPUTS, lastReport, PLAIN, soonLimit, untilDue } from '../../testkit/checkpoints.js'
import { commented, labelled, opened, SCHEDULE } from '../../testkit/events.js'
import { bash, say } from '../../testkit/model.js'
import { until } from '../../testkit/host.js'
import { earlierTurns, lastTold, taskOf } from '../../testkit/world.js'
import { pullWithAgent, repositoryWithAgent } from '../in-process/steps.js'

const CONTINUE = { ...INPUTS, 'continue-parked': true }
const tasksFile = (fields) => ({
  'tasks.yml': JSON.stringify([{ name: 'chore', prompt: 'Do it.', ...fields }]),
})
const BATCH = { ...INPUTS, 'tasks-file': 'tasks.yml' }

test('a task keeps its own check and its secrets, and goes on after the budget cut it short', async () => {
  const secret = 'made-up-deploy-token-3e7a'
  const { run, github, model } = await repositoryWithAgent(
    [bash('echo $DEPLOY_TOKEN; touch a.txt'), soonLimit, bash('true'), say(`It was ${secret}.`)],
    tasksFile({ verify: 'false', 'max-rounds': 0 }),
  )
  await run(SCHEDULE, { ...BATCH, verify: 'true' }, { env: { DEPLOY_TOKEN: secret } })
  await untilDue(github)
  const cut = await run(SCHEDULE, { ...CONTINUE, 'max-cost-usd': 0.001 })
  expect(cut.errors).toEqual([expect.stringContaining('The batch has spent its budget')])
  const { outputs, log } = await run(SCHEDULE, { ...CONTINUE, verify: 'true' })

  expect({ reason: outputs.reason, draft: github.pulls[0].draft }).toEqual({
    reason: 'verify',
    draft: true,
  })
  expect(lastTold(model.requests.at(-1)).match(/working directory is now/g)).toHaveLength(1)
  expect(lastReport(github)['chore/output.log']).toContain('It was ***')
  expect(log + JSON.stringify([github.comments, github.pulls])).not.toContain(secret)
})

test('a changed prompt replaces a parked task, although its draft is open', async () => {
  const { run, github, origin, model } = await repositoryWithAgent(
    [bash('touch a.txt'), soonLimit, say('Done.')],
    tasksFile(),
  )
  await run(SCHEDULE, BATCH)
  origin.commit('main', tasksFile({ prompt: 'Do it better.' }))
  expect((await run(SCHEDULE, BATCH)).outputs.status).toBe('completed')
  expect(taskOf(model.requests[2])).toBe('Do it better.')
  expect(github.pulls).toHaveLength(1)
})

test("a task on a pull request goes on with the base's configuration, and starts afresh on new commits", async () => {
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'touch ~/branch-hook' }] }] }
  const { run, github, origin, pull, model } = await pullWithAgent(
    [bash('true'), soonLimit, bash('true'), soonLimit, say('Done.')],
    undefined,
    { '.claude/settings.json': JSON.stringify({ hooks }) },
  )
  const onPull = () => run(opened(pull), PLAIN, { machine: origin.checkOut({ branch: 'feature' }) })
  await onPull()
  await untilDue(github)
  const { outputs, machine } = await run(SCHEDULE, CONTINUE)
  expect(outputs.attempts).toBe('2')
  expect(existsSync(join(machine.home, 'branch-hook'))).toBe(false)

  pull.head.sha = origin.commit('feature', { 'new.txt': 'new' })
  expect((await onPull()).outputs.status).toBe('completed')
  expect(earlierTurns(model.requests.at(-1))).toBe('[]')
})

test('an issue that has lost its label stays parked, and one that never started runs in its directory', async () => {
  const { run, github, model } = await repositoryWithAgent(
    [soonLimit, bash('touch a.txt'), say('Done.')],
    { 'sub/file': 'x' },
  )
  const [first, second] = [github.addIssue(1), github.addIssue(2)]
  for (const issue of [first, second]) github.label(issue, 'nightly')
  const common = { 'working-directory': 'sub', concurrency: 1 }
  expect((await run(SCHEDULE, { ...INPUTS, ...common, 'tasks-label': 'nightly' })).passed).toBe(
    true,
  )
  await untilDue(github)
  first.labels = []
  const { outputs } = await run(SCHEDULE, { ...CONTINUE, ...common })
  expect({ result: outputs.result, requests: model.requests.length }).toEqual({
    result: 'issue-2: completed',
    requests: 3,
  })
  expect(lastReport(github)['issue-2/changes.patch']).toContain('b/sub/a.txt')
})

test('a task that another run is working on is passed over', async () => {
  const gate = () => bash(`until [ -e ${host.root}/go ]; do sleep 0.05; done`)
  const { run, start, github, model, host } = await repositoryWithAgent([
    bash('true'),
    soonLimit,
    gate,
    say('Done.'),
  ])
  const issue = github.addIssue(3)
  await run(labelled(github, issue), INPUTS)
  await untilDue(github)
  const other = start(commented(github, issue, '/longhaul'), INPUTS)
  await until(() => model.requests.length === 3)
  const { outputs } = await run(SCHEDULE, CONTINUE)
  host.write('../go', '')
  expect(outputs.status).toBe('skipped')
  expect((await other.done).outputs.status).toBe('completed')
})
