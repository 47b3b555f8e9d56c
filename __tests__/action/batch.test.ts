import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { longhaul } from '../../testkit/command.js'
import { SCHEDULE } from '../../testkit/events.js'
import { MAINTAINER, OUTSIDER, REPORTER } from '../../testkit/github.js'
import { bash, refuse, say, stall } from '../../testkit/model.js'
import { until } from '../../testkit/host.js'
import { byTask, SAVED, setUpRepository, taskOf } from '../../testkit/world.js'

const NAMES = Array.from({ length: 20 }, (_unused, index) => `chore-${index + 1}`)
const nameIn = (task) => /chore-\d+/.exec(task)[0]
const tasksOf = (names, more = {}) =>
  names.map((name) => ({ name, prompt: `Do ${name}.`, ...more[name] }))
const fileOf = (tasks, defaults?) => ({ 'tasks.json': JSON.stringify({ defaults, tasks }) })
const batchIn = ({ files }) => JSON.parse(files['batch.json'])
const endingsIn = (artifact) =>
  Object.fromEntries(
    batchIn(artifact).tasks.map((task) => [task.task_name, task.reason ?? task.status]),
  )
const rowsIn = (summary) =>
  summary.match(/^\| chore.*/gm).map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )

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
  const { run, github, origin, model, host } = await setUpRepository(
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

  expect([passed, outputs.status, outputs.reason, state()]).toEqual([
    false,
    'failed',
    'verify',
    before,
  ])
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
        ['changes.patch', 'manifest.json', 'output.log'].map((file) => `${name}/${file}`),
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
  expect([readdirSync(tasks[0].project_dir), host.processes()]).toEqual([['.git'], []])

  const counts = () => [
    model.requests.length,
    github.pulls.length,
    JSON.stringify(github.comments),
    origin.git('for-each-ref'),
  ]
  const once = counts()
  const second = await run(SCHEDULE, inputs)
  expect([second.passed, second.outputs.status, counts()]).toEqual([true, 'skipped', once])
  expect(rowsIn(second.summary)[0]).toEqual(
    expect.arrayContaining(['open-pull-request', expect.stringContaining('/pull/')]),
  )
}, 240_000)

test('three shards cover the list exactly once, even if it changes, and their reports merge', async () => {
  const names = NAMES.slice(0, 7)
  const { run, github, origin, model, host } = await setUpRepository(
    [say('Done.')],
    fileOf(tasksOf(names)),
  )
  for (const index of [1, 2, 3]) {
    const inputs = { 'tasks-file': 'tasks.json', shard: `${index}/3`, concurrency: 4 }
    expect((await run(SCHEDULE, inputs, { matrix: { index } })).passed).toBe(true)
    host.write(`../shards/${index}/batch.json`, github.artifacts.at(-1).files['batch.json'])
    origin.commit('main', fileOf(tasksOf([...names.slice(index), ...names.slice(0, index)])))
  }
  expect(model.requests.map((request) => nameIn(taskOf(request))).sort()).toEqual(names)
  expect(
    github.artifacts.filter((artifact) => batchIn(artifact).tasks.length > 0).length,
  ).toBeGreaterThan(1)

  host.write('../shards/again/batch.json', host.read('../shards/1/batch.json'))
  const merge = (shards) => longhaul(host, model, ['report', '../shards', '--shards', shards])
  const [whole, partial] = [merge('3'), merge('4')]
  expect([await whole.exit, await partial.exit]).toEqual([0, 1])
  expect(rowsIn(whole.stdout).map(([name]) => name)).toEqual(names)
  expect(partial.stdout).toContain('Only 3 of 4 shards have reported.')
})

test('after a cancel every task is reported, and work so far becomes a draft', async () => {
  const { start, github, host } = await setUpRepository(
    () => bash(`echo half > half.txt; touch ${host.root}/begun; sleep 600`),
    fileOf(tasksOf(NAMES.slice(0, 2))),
  )
  const run = start(SCHEDULE, { 'tasks-file': 'tasks.json', concurrency: 1 })
  await until(() => existsSync(join(host.root, 'begun')))
  run.cancel()
  const { outputs, summary } = await run.done
  expect([outputs.status, github.pulls.map(({ draft }) => draft), host.processes()]).toEqual([
    'cancelled',
    [true],
    [],
  ])
  expect(rowsIn(summary).map((row) => row.slice(1, 3))).toEqual([
    ['🚫 cancelled', ''],
    ['🚫 cancelled', 'never started'],
  ])
})

test('a partial clone is refused, not worked on with files missing', async () => {
  const { run, origin, model } = await setUpRepository([say('Done.')], {
    ...fileOf(tasksOf(['chore-1'])),
    'big/file': 'x',
  })
  origin.git('config', 'uploadpack.allowFilter', 'true')
  const machine = origin.checkOut({ flags: ['--filter=blob:none', '--sparse'] })
  const { outputs } = await run(SCHEDULE, { 'tasks-file': 'tasks.json' }, { machine })
  expect([outputs.status, outputs.reason, model.requests]).toEqual(['failed', 'setup', []])
})

describe('tasks-label', () => {
  const INPUTS = { 'tasks-label': 'nightly', concurrency: 1 }

  test('takes the trusted issues, oldest first and over all pages, and comments on each', async () => {
    const { run, github, model } = await setUpRepository(
      byTask(() => [bash('touch done.txt'), say('Done.')]),
    )
    const add = (number, actor = MAINTAINER, fields = {}) => {
      const issue = github.addIssue(number, fields)
      github.label(issue, 'nightly', actor)
      return issue
    }
    const editedBefore = github.addIssue(1)
    github.edit(editedBefore, 'Said better.', REPORTER)
    github.label(editedBefore, 'nightly')
    github.edit(editedBefore, 'Said by a maintainer.', MAINTAINER)
    github.addComment(1, 'A later hint.', MAINTAINER)
    github.addComment(1, 'Slipped in.', REPORTER)
    add(2, OUTSIDER)
    const covered = add(3)
    github.edit(covered, 'Slipped in.', REPORTER)
    github.edit(covered, 'Slipped in, and a typo fixed.', MAINTAINER)
    add(4).events.push({ event: 'renamed', actor: REPORTER, created_at: github.tick() })
    add(5, MAINTAINER, { state: 'closed' })
    for (let number = 10; number < 110; number++) add(number, MAINTAINER, { pull_request: {} })
    add(120)
    add(121)
    const { passed } = await run(SCHEDULE, { ...INPUTS, 'max-tasks': 2 })

    expect(passed).toBe(true)
    expect(Object.entries(endingsIn(github.artifacts[0]))).toEqual([
      ['issue-1', 'completed'],
      ['issue-2', 'untrusted-sender'],
      ['issue-3', 'edited'],
      ['issue-4', 'edited'],
      ['issue-120', 'completed'],
      ['issue-121', 'max-tasks'],
    ])
    expect(taskOf(model.requests[0])).toMatch(
      /^(?![^]*Slipped)[^]*Said by a maintainer[^]*A later hint/,
    )
    expect(github.pulls.map(({ body }) => /Closes #\d+/.exec(body)[0])).toEqual([
      'Closes #1',
      'Closes #120',
    ])
    expect(github.comments.slice(2).map(({ issue }) => issue)).toEqual([1, 120, 201, 202])
  })

  test('sets an issue aside after three failed runs, until it is labelled again', async () => {
    const { run, github, model } = await setUpRepository([
      refuse(400, 'invalid_request_error', 'No.'),
    ])
    const issue = github.addIssue(1)
    github.label(issue, 'nightly')
    const night = async () => {
      const asked = model.requests.length
      const { passed } = await run(SCHEDULE, INPUTS)
      return [passed, model.requests.length > asked, github.comments[0].body.includes('Set aside')]
    }
    expect([await night(), await night(), await night(), await night()]).toEqual([
      [false, true, false],
      [false, true, false],
      [false, true, true],
      [true, false, true],
    ])
    github.label(issue, 'nightly')
    expect([await night(), github.comments.length]).toEqual([[false, true, false], 1])
  })
})
