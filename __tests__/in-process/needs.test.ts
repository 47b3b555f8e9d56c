import { readdirSync } from 'node:fs'
import { report } from '../../src/cli/report.js'
import { isChosen } from '../../src/request/shard.js'
import { keyOfName } from '../../src/task/identity.js'
import { SCHEDULE } from '../../testkit/events.js'
import { block } from '../../testkit/routes-dependencies.js'
import { batchIn, endingsIn, fileOf } from '../batches.js'
import { commandInProcess, FAILS, finishes, repositoryInProcess, writing } from './steps.js'

const INPUTS = { 'tasks-file': 'tasks.json' }
const task = (name, needs?, more?) => ({ name, prompt: `Do ${name}.`, needs, ...more })
const DIAMOND = [
  task('top', ['left', 'right']),
  task('left', ['base']),
  task('right', 'base'),
  task('base'),
]
const pullOf = (github, name) =>
  github.pulls.findLast(({ head }) => head.ref === `longhaul/${name}`)
const shownBy = (origin, { base, head }) =>
  origin.git('diff', '--name-only', `${base.ref}...${head.ref}`).trim()

/** Each task writes a file of its name, unless `endings` has another ending for it. `found` is what it saw. */
async function chain(tasks, endings = {}, files = {}) {
  const found = {}
  const agent = async (running) => {
    const { identity, projectDir } = running.spec
    const ending = await (endings[identity.name] ?? writing())(running)
    found[identity.name] = readdirSync(projectDir)
      .filter((name) => name.endsWith('.txt'))
      .join(' ')
    return ending
  }
  return { ...(await repositoryInProcess([agent], { ...fileOf(tasks), ...files })), found }
}

test('a diamond stays in one of three shards, and is finished on the second night', async () => {
  const endings = { right: writing({}, FAILS) }
  const { run, github, origin, found, attempts, host } = await chain(
    [...DIAMOND, task('alone')],
    endings,
  )
  const night = async (number) => {
    const shards = []
    for (const index of [1, 2, 3]) {
      await run(SCHEDULE, { ...INPUTS, shard: `${index}/3` }, { matrix: { index } })
      host.write(
        `../nights/${number}-${index}/batch.json`,
        github.artifacts.at(-1).files['batch.json'],
      )
      shards.push(github.artifacts.at(-1))
    }
    return shards
  }
  const shardOf = (name) =>
    [1, 2, 3].findIndex((index) => isChosen(keyOfName(name), { shard: { index, count: 3 } }))
  expect(new Set(DIAMOND.map(({ name }) => shardOf(name))).size).toBeGreaterThan(1)

  const first = await night(1)
  expect(endingsIn(first[shardOf('alone')]).alone).toBe('completed')
  expect(endingsIn(first[shardOf('base')])).toMatchObject({
    base: 'completed',
    left: 'completed',
    right: 'invalid-request',
    top: 'need-failed',
  })
  expect(
    batchIn(first[shardOf('base')]).tasks.find((one) => one.task_name === 'top').message,
  ).toContain('It needs right, which ended failed')

  delete endings.right
  const second = await night(2)
  expect(endingsIn(second[shardOf('base')])).toMatchObject({
    base: 'open-pull-request',
    left: 'open-pull-request',
    right: 'completed',
    top: 'completed',
  })
  expect(attempts).toHaveLength(6)
  expect(found).toMatchObject({
    left: 'base.txt left.txt',
    right: 'base.txt right.txt',
    top: 'base.txt left.txt right.txt top.txt',
  })
  const pulls = ['base', 'left', 'right', 'top'].map((name) => pullOf(github, name))
  expect(pulls.map(({ base }) => base.ref)).toEqual([
    'main',
    'longhaul/base',
    'longhaul/base',
    expect.stringMatching(/^longhaul\/top--needs-/),
  ])
  expect(pulls.map((pull) => shownBy(origin, pull))).toEqual([
    'base.txt',
    'left.txt',
    'right.txt',
    'top.txt',
  ])
  expect(origin.git('rev-list', '--count', '--no-merges', 'main..longhaul/top').trim()).toBe('4')
  expect(pulls[3].body).toContain('Stacked on the work of `left`, `right`.')
  expect(pulls[3].body).not.toContain('⚠️')

  const { stdout } = await commandInProcess(host, report, ['report', host.path('../nights')])
  expect(stdout).toContain('| **right** | 2 | $0.006 |')
  expect(stdout).toMatch(/Ready for review[^]*`top` \[#\d+\]\S+, after `left`, `right`/)
})

test('needs that clash, change nothing or cannot be pushed, and pull requests that clash', async () => {
  const secret = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`
  const lines = (changes) => ({
    'list.md': [...'abcdefgh'].map((line) => `${changes[line] ?? line}\n`).join(''),
  })
  const { run, github, origin } = await chain(
    [
      ...['one', 'two', 'far', 'leaky'].map((name) => task(name)),
      task('both', ['one', 'two']),
      task('audit', ['one']),
      task('after-audit', ['audit']),
      task('after-leak', ['leaky']),
    ],
    {
      one: writing(lines({ a: 'one' })),
      two: writing(lines({ b: 'two' })),
      far: writing(lines({ h: 'far' })),
      audit: writing({}, finishes('Found **three** dead links.')),
      leaky: writing({ 'key.txt': `${secret}\n` }),
    },
    lines({}),
  )
  const { summary } = await run(SCHEDULE, { ...INPUTS, mask: secret })

  expect(endingsIn(github.artifacts.at(-1))).toMatchObject({
    both: 'needs-clash',
    'after-audit': 'completed',
    leaky: 'not-delivered',
    'after-leak': 'not-delivered',
  })
  expect(pullOf(github, 'after-audit').base.ref).toBe('longhaul/one')
  expect(origin.git('log', '--all', '-p')).not.toContain(secret)
  expect(summary).toMatch(
    /^### .*\n\n.*campaign.*\n\n#### Needs you\n[^]*clashes in list\.md[^]*#### Tasks/,
  )
  expect(summary.match(/^- .* clash in .*/gm)).toEqual([
    expect.stringMatching(/`one` .* and `two` .* clash in `list\.md`\.$/),
  ])
  expect(summary).toContain('> Found **three** dead links.')
  expect(summary).toContain('```mermaid\n')
})

describe('with checkpoints', () => {
  const KEY = { 'checkpoint-key': 'made-up-checkpoint-key-0123456789abcdef' }
  const PARKS = {
    ...FAILS,
    outcome: { status: 'suspended', reason: 'deadline', message: 'Out of time.' },
  }

  test('a parked need holds its dependant, which starts once that has completed', async () => {
    const endings = { base: writing({ 'half.txt': 'half\n' }, PARKS) }
    const { run, github, origin, found } = await chain(
      [task('base'), task('next', 'base')],
      endings,
    )
    await run(SCHEDULE, { ...INPUTS, ...KEY })
    expect(endingsIn(github.artifacts.at(-1))).toEqual({ base: 'deadline', next: 'need-waiting' })

    delete endings.base
    await run(SCHEDULE, { ...INPUTS, ...KEY, only: 'next' })
    expect(found.next).toBe('base.txt half.txt next.txt')
    expect(shownBy(origin, pullOf(github, 'next'))).toBe('next.txt')
    expect(pullOf(github, 'base').body).toContain('Total cost of all runs: $0.006.')
  })

  test.each([
    ['continue-parked, before it has changed anything', { 'continue-parked': true }, {}],
    ['its tasks file, with work on its branch', INPUTS, { 'half.txt': 'half\n' }],
  ])('a parked dependant goes on through %s', async (_how, inputs, files) => {
    const endings = { top: writing(files, PARKS) }
    const { run, github, origin, found } = await chain(
      [task('left'), task('right'), task('top', ['left', 'right'])],
      endings,
    )
    await run(SCHEDULE, { ...INPUTS, ...KEY })
    origin.commit('main', { 'newer.md': 'newer\n' })
    delete endings.top
    await run(SCHEDULE, { ...inputs, ...KEY })

    expect(endingsIn(github.artifacts.at(-1)).top).toBe('completed')
    expect(found.top).toContain('left.txt right.txt')
    expect(shownBy(origin, pullOf(github, 'top'))).toBe(
      [...Object.keys(files), 'top.txt'].join('\n'),
    )
  })
})

test('a later run that only opens the pull requests still stacks them, signed commits too', async () => {
  const { run, github, origin, attempts } = await chain([task('base'), task('next', 'base')])
  github.intercept = ({ method, path }) =>
    method === 'POST' && path.endsWith('/pulls')
      ? [403, { message: 'Resource not accessible by integration' }]
      : undefined
  await run(SCHEDULE, { ...INPUTS, 'sign-commits': true })
  github.intercept = () => undefined
  await run(SCHEDULE, INPUTS)

  expect(attempts).toHaveLength(2)
  expect(github.pulls.map(({ base }) => base.ref)).toEqual(['main', 'longhaul/base'])
  expect(origin.git('rev-parse', 'longhaul/next^').trim()).toBe(origin.tip('longhaul/base'))
  expect(github.requests.filter(({ path }) => path.endsWith('/git/commits'))).toHaveLength(2)
})

test('tasks-label skips an issue that an open issue blocks', async () => {
  const { run, github } = await repositoryInProcess()
  github.addIssue(8)
  github.addIssue(9, { state: 'closed' })
  for (const [number, blocker, isSummarised] of [
    [1, 8, true],
    [2, 9, true],
    [3, 8, false],
    [4, 9, false],
  ]) {
    const issue = github.addIssue(number)
    github.label(issue, 'nightly')
    block(issue, [blocker], { isSummarised })
  }
  await run(SCHEDULE, { 'tasks-label': 'nightly' })

  expect(Object.values(endingsIn(github.artifacts[0]))).toEqual([
    'blocked',
    'no-change',
    'blocked',
    'no-change',
  ])
  expect(github.requests.filter(({ path }) => path.endsWith('/blocked_by'))).toHaveLength(2)
})
