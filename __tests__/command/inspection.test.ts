// What the agent may leave in its repository at the end of a turn, and what is then delivered.
import { bash, say, use } from '../../testkit/model.js'
import { deliveringIn } from '../deliveries.js'
import { commandWithAgent } from '../in-process/steps.js'

const BRANCH = 'longhaul/task'
const DONE = say('Done.')

const delivering = deliveringIn(commandWithAgent)

test.each([
  ['ignored, with a commit', '.claude/worktrees/\n', 'git add -A; git commit -qm "Add a"', 'Add a'],
  ['not ignored, with an edit', '', 'true', 'Do the chore'],
])(
  "Claude Code's own work tree, %s: the change alone is delivered",
  async (_name, ignore, more, subject) => {
    const { deliver, touched, host } = await delivering(
      [use('EnterWorktree', { name: 'w' }), bash(`echo a > a.txt; ${more}`), DONE],
      { '.gitignore': ignore },
    )
    const { manifest } = await deliver({ verify: 'test -e a.txt' })
    expect(manifest).toMatchObject({ status: 'completed', rounds: 0, checks: [{ passed: true }] })
    expect({ touched: touched(), log: host.git('log', '--format=%s', `main..${BRANCH}`) }).toEqual({
      touched: ['a.txt'],
      log: `${subject}\n`,
    })
  },
)

describe('a file that git ignores', () => {
  const IGNORE = { '.gitignore': 'lib/\ndist/\n*.log\n' }

  test('and that the change needs is named, kept, and no reason to fail', async () => {
    const { deliver, host, told, touched } = await delivering(
      [bash('bash ../work.sh'), DONE],
      IGNORE,
    )
    host.write(
      '../work.sh',
      `mkdir -p src/lib dist; echo util > src/lib/util.js; echo "require('./lib/util')" > src/a.js
      touch dist/a.js test.log`,
    )
    const { manifest, read } = await deliver()

    expect(told()).toEqual([
      expect.stringContaining('changes to src/lib/util.js in files that git ignores'),
    ])
    expect(manifest).toMatchObject({
      status: 'completed',
      warnings: [expect.stringContaining('src/lib/util.js')],
    })
    expect(read('leftovers/1-ignored.patch')).toContain('+util')
    expect(touched()).toEqual(['src/a.js'])
  })

  test('is delivered once the agent adds it', async () => {
    const write = () => use('Write', { file_path: host.path('dist/build.js'), content: 'b' })
    const { deliver, host, touched } = await delivering(
      [write, DONE, bash('git add -f dist/build.js'), DONE],
      IGNORE,
    )
    expect((await deliver()).manifest).toMatchObject({ status: 'completed', warnings: [] })
    expect(touched()).toEqual(['dist/build.js'])
  })
})

describe('denied tools', () => {
  const NO_BASH = { 'allowed-tools': 'Read' }

  test('fail a task that did nothing, although verify passes as it did before', async () => {
    const { run } = await commandWithAgent([bash('npm run fix'), DONE])
    expect((await run({ ...NO_BASH, verify: 'true' })).manifest).toMatchObject({
      reason: 'permission-denied',
      message: expect.stringContaining('`permissions.allow` does not apply'),
    })
  })

  test('are only a warning where another command ran', async () => {
    const { run } = await commandWithAgent([bash('npm run fix'), bash('git log'), DONE])
    expect((await run({ 'allowed-tools': 'Bash(git log)' })).manifest).toMatchObject({
      status: 'completed',
      warnings: [expect.stringContaining('Bash(npm *)')],
    })
  })

  test('do not fail a review that gave its findings', async () => {
    const { run } = await commandWithAgent([
      bash('npm run probe'),
      use('StructuredOutput', { findings: [] }),
    ])
    const inputs = { ...NO_BASH, 'claude-args': `--json-schema '{"type":"object"}'` }
    expect((await run(inputs)).manifest).toMatchObject({
      status: 'completed',
      permission_denials: [{ detail: 'npm run probe' }],
    })
  })
})
