import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SCHEDULE } from '../../testkit/events.js'
import { until } from '../../testkit/host.js'
import { bash, say, stall } from '../../testkit/model.js'
import { byTask, SAVED } from '../../testkit/world.js'
import { batchIn, fileOf, nameIn, NAMES, rowsIn, tasksOf } from '../batches.js'
import { repositoryWithAgent } from '../in-process/steps.js'

test('20 tasks, 4 at a time, with a crash, a hang and a failure; a second run adds nothing', async () => {
  const running = new Set()
  let [hasHung, most] = [false, 0]
  const script = byTask((task) => {
    const name = nameIn(task)
    const work = () => (
      (most = Math.max(most, running.add(name).size)),
      bash(`cp installed ${name}.txt`)
    )
    const end = () => (running.delete(name), say(`Did ${name}.`))
    if (name === 'chore-2') return [work, bash(`${SAVED}; kill -9 $PPID`), end]
    if (name === 'chore-3') return [work, () => (hasHung ? end() : ((hasHung = true), stall()))]
    return [work, end]
  })
  const special = {
    'chore-3': { 'stall-timeout': '8s' },
    'chore-5': { verify: 'false', 'max-rounds': 0 },
  }
  const { run, github, origin, model, host } = await repositoryWithAgent(
    script,
    fileOf(tasksOf(NAMES, special), { verify: 'test $(ls *.txt | wc -l) = 1' }),
  )
  const machine = origin.checkOut()
  writeFileSync(join(machine.workspace, 'README.md'), 'Not committed.')
  const state = () =>
    [
      'status --porcelain --ignored',
      'rev-parse HEAD',
      'for-each-ref',
      'worktree list',
      'count-objects',
    ].map((command) => machine.git(...command.split(' ')))
  const before = state()
  const inputs = {
    'tasks-file': 'tasks.json',
    concurrency: 4,
    setup: 'echo ready > installed',
    notify: `cat >> ${host.root}/notified`,
  }
  const { passed, outputs, summary, steps } = await run(SCHEDULE, inputs, { machine })

  expect({ passed, status: outputs.status, reason: outputs.reason, state: state() }).toEqual({
    passed: false,
    status: 'failed',
    reason: 'verify',
    state: before,
  })
  expect(most).toBeGreaterThan(1)
  expect(most).toBeLessThanOrEqual(4)
  expect(origin.branches().sort()).toEqual(
    [...NAMES.map((name) => `longhaul/${name}`), 'main'].sort(),
  )
  for (const name of NAMES)
    expect(origin.git('diff', '--name-only', 'main', `longhaul/${name}`)).toBe(`${name}.txt`)
  expect(github.pulls.map(({ title, draft }) => [title, draft])).toEqual(
    NAMES.map((name) => [`Do ${name}`, name === 'chore-5']),
  )
  expect(summary).toContain('| Task | Status | Reason | Time | Restarts | Rounds | Cost | PR |')
  expect(rowsIn(summary)).toEqual(
    NAMES.map((name, index) => [
      name,
      ...(name === 'chore-5' ? ['❌ failed', 'verify'] : ['✅ completed', '']),
      expect.stringMatching(/\ds$/),
      ['chore-2', 'chore-3'].includes(name) ? '1' : '0',
      '0',
      expect.stringContaining('$0.0'),
      expect.stringContaining(github.pulls[index].html_url),
    ]),
  )
  const [artifact] = github.artifacts
  const { tasks, cost_usd: cost } = batchIn(artifact)
  expect(Object.keys(artifact.files).sort()).toEqual(
    [
      'batch.json',
      ...NAMES.flatMap((name) =>
        ['changes.patch', 'manifest.json', 'output.log', 'prompt.md'].map(
          (file) => `${name}/${file}`,
        ),
      ),
    ].sort(),
  )
  expect(tasks.slice(1, 3).map(({ attempts }) => attempts[0].ended)).toEqual(['crashed', 'hung'])
  for (const field of ['session_id', 'tmux_socket', 'project_dir'])
    expect(new Set(tasks.map((task) => task[field])).size).toBe(20)
  expect(Number(outputs['cost-usd'])).toBe(cost)
  expect(steps.run.stdout.split('\n').filter((line) => !/^\[chore-\d+\] /.test(line))).toEqual([''])
  expect(
    host
      .read('../notified')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).delivery.branch.replace('longhaul/', ''))
      .sort(),
  ).toEqual(NAMES.toSorted())
  expect(readdirSync(tasks[0].project_dir)).toEqual(['.git'])
  expect(host.processes()).toEqual([])

  const counts = () => [
    model.requests.length,
    github.pulls.length,
    JSON.stringify(github.comments),
    origin.git('for-each-ref'),
  ]
  const once = counts()
  const second = await run(SCHEDULE, inputs)
  expect({ passed: second.passed, status: second.outputs.status, counts: counts() }).toEqual({
    passed: true,
    status: 'skipped',
    counts: once,
  })
  expect(rowsIn(second.summary)[0]).toEqual(
    expect.arrayContaining(['open-pull-request', expect.stringContaining('/pull/')]),
  )
}, 240_000)

test('after a cancel every task is reported, and work so far becomes a draft', async () => {
  const { start, github, host } = await repositoryWithAgent(
    () => bash(`echo half > half.txt; touch ${host.root}/begun; sleep 600`),
    fileOf(tasksOf(NAMES.slice(0, 2))),
  )
  const run = start(SCHEDULE, { 'tasks-file': 'tasks.json', concurrency: 1 })
  await until(() => existsSync(join(host.root, 'begun')))
  run.cancel()
  const { outputs, summary } = await run.done
  expect(outputs.status).toBe('cancelled')
  expect(github.pulls.map(({ draft }) => draft)).toEqual([true])
  expect(host.processes()).toEqual([])
  expect(rowsIn(summary).map((row) => row.slice(1, 3))).toEqual([
    ['🚫 cancelled', ''],
    ['🚫 cancelled', 'never started'],
  ])
})

test('a partial clone is refused, not worked on with files missing', async () => {
  const { run, origin, model } = await repositoryWithAgent([say('Done.')], {
    ...fileOf(tasksOf(['chore-1'])),
    'big/file': 'x',
  })
  origin.git('config', 'uploadpack.allowFilter', 'true')
  const machine = origin.checkOut({ flags: ['--filter=blob:none', '--sparse'] })
  const { outputs } = await run(SCHEDULE, { 'tasks-file': 'tasks.json' }, { machine })
  expect(outputs).toMatchObject({ status: 'failed', reason: 'setup' })
  expect(model.requests).toEqual([])
})

test('tasks-label turns each issue into a pull request that closes it, and comments on both', async () => {
  const { run, github } = await repositoryWithAgent(
    byTask(() => [bash('touch done.txt'), say('Done.')]),
  )
  for (const number of [1, 120]) github.label(github.addIssue(number), 'nightly')
  const { passed } = await run(SCHEDULE, { 'tasks-label': 'nightly', concurrency: 1 })

  expect(passed).toBe(true)
  expect(github.pulls.map(({ body }) => /Closes #\d+/.exec(body)[0])).toEqual([
    'Closes #1',
    'Closes #120',
  ])
  expect(github.comments.map(({ issue }) => issue)).toEqual([1, 120, 201, 202])
})
