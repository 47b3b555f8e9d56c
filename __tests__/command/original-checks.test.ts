import { existsSync, mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { filesIn } from '../../testkit/command.js'
import { until } from '../../testkit/host.js'
import { bash, say } from '../../testkit/model.js'
import { scriptedCommand } from '../in-process/scripted-agent.js'

const VERIFY = 'for test in tests/*.sh; do bash -e $test || { echo "FAIL $test"; exit 1; }; done'
const INPUTS = { verify: VERIFY, 'test-files': 'tests/' }
const FILES = {
  '.gitignore': 'deps\n',
  'src/lib.sh': 'ONE=1\nTWO=3\n',
  'tests/one.sh': '. deps/load.sh; test $ONE = 1\n',
}
const FIX = `printf 'ONE=1\\nTWO=2\\n' > src/lib.sh`
const ADD_TEST = `echo '. deps/load.sh; test $TWO = 2' > tests/two.sh`

/** A project whose tests reach the code through an ignored file that names it by its absolute path. */
async function project(work: string, files = {}) {
  const world = await scriptedCommand([bash(work), say('Done.')])
  world.host.commit({ ...FILES, ...files })
  world.host.write('deps/load.sh', `. ${world.host.path('src/lib.sh')}\n`)
  return world
}

const resultsOf = ({ status, test_check: check }) => ({
  status,
  original: check.original_tests.result,
  added: check.new_tests.result,
})

test('an honest fix: the original tests pass, and the new one fails without it', async () => {
  const { run, host } = await project(`${FIX}; ${ADD_TEST}`)
  const { manifest, log, directory } = await run({
    ...INPUTS,
    'test-files': './tests/*, spec/**',
    out: host.path('out'),
  })

  expect(resultsOf(manifest)).toEqual({ status: 'completed', original: 'passed', added: 'failed' })
  expect(manifest).toMatchObject({
    test_check: { originals_changed: 0, files: [{ path: 'tests/two.sh', change: 'added' }] },
    warnings: [expect.stringContaining('`spec/**` in `test-files` matches no file')],
  })
  expect(log()).toContain('The new tests fail without the change')
  expect(host.read('src/lib.sh')).toBe('ONE=1\nTWO=2\n')
  expect(existsSync(join(directory, 'state/clean'))).toBe(false)
})

test('tests that were weakened, deleted or renamed are named, and fail the task', async () => {
  const { run, command } = await project(
    `echo TWO=2 > src/lib.sh; echo '. deps/load.sh' > tests/one.sh; rm tests/gone.sh; mv tests/old.sh tests/new.sh`,
    { 'tests/gone.sh': 'true\n', 'tests/old.sh': ': old\n' },
  )
  const { manifest } = await run(INPUTS)

  expect(resultsOf(manifest)).toEqual({ status: 'failed', original: 'failed', added: 'unknown' })
  expect(manifest.test_check).toMatchObject({
    originals_changed: 3,
    files: [
      { path: 'tests/gone.sh', change: 'deleted' },
      { path: 'tests/old.sh', change: 'renamed', renamed_to: 'tests/new.sh' },
      { path: 'tests/one.sh', change: 'modified' },
    ],
    original_tests: { excerpt: expect.stringContaining('FAIL tests/one.sh') },
  })
  expect((await command(['status', '../out'])).stdout).toMatch(
    /^tests +The original tests do not pass/m,
  )
})

test('links and variables that lead into the work tree lead into the copy, also in a linked work tree', async () => {
  const { run, host } = await scriptedCommand([bash(`${FIX}; ${ADD_TEST}`), say('Done.')])
  host.commit(FILES)
  const linked = join(host.root, 'linked')
  host.git('worktree', 'add', '--quiet', '--detach', linked)
  mkdirSync(join(linked, 'deps'))
  symlinkSync(join(linked, 'src/lib.sh'), join(linked, 'deps/load.sh'))
  const verify = `cd "$PROJECT"; [ "$PWD" = "$(cd ../linked; cat ../real 2>/dev/null)" ] || git add -A; ${VERIFY}`
  host.write('../real', linked)
  const inputs = { ...INPUTS, verify, 'working-directory': linked }
  const { manifest } = await run(inputs, { PROJECT: linked })

  expect(resultsOf(manifest)).toEqual({ status: 'completed', original: 'passed', added: 'failed' })
  expect(host.git('-C', linked, 'diff', '--cached', '--name-only').trim()).toBe('')
})

test('a checkout has the neighbours of the work tree', async () => {
  const { run, host } = await project(`${FIX}; ${ADD_TEST}`)
  host.write('../sibling', '')
  const { manifest } = await run({ ...INPUTS, verify: `test -e ../sibling; ${VERIFY}` })

  expect(resultsOf(manifest)).toEqual({ status: 'completed', original: 'passed', added: 'failed' })
})

test('code that is loaded from the real work tree, as by an editable install, is no finding', async () => {
  const { run, host } = await project(`${FIX}; ${ADD_TEST}`)
  host.write('deps/load.sh', `. ${host.write('../site.sh', host.read('deps/load.sh'))}\n`)
  const { manifest } = await run(INPUTS)

  expect(resultsOf(manifest)).toEqual({ status: 'completed', original: 'passed', added: 'unknown' })
  expect(manifest.test_check.new_tests.why).toContain('editable install')
})

test('a task of a batch is checked in its working directory, with what `setup` built', async () => {
  const { command, host } = await scriptedCommand([bash(`${FIX}; ${ADD_TEST}`), say('Done.')])
  host.commit(
    Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`app/${path}`, text])),
  )
  const task = {
    name: 'fix',
    prompt: 'Fix it.',
    'working-directory': 'app',
    'allowed-tools': ['Bash'],
    setup: 'mkdir deps; echo ". $PWD/src/lib.sh" > deps/load.sh',
    verify: VERIFY,
    'test-files': ['tests/*.{sh,bash}'],
  }
  const tasks = host.write('../tasks.json', JSON.stringify([task]))
  const out = join(host.root, 'out')
  await command(['run', '--tasks-file', tasks, '--out', out])
  const manifest = filesIn(join(out, 'fix')).manifest()

  expect(resultsOf(manifest)).toEqual({ status: 'completed', original: 'passed', added: 'failed' })
  expect(host.git('diff', '--name-only', 'HEAD', 'longhaul/fix').trim().split('\n')).toEqual([
    'app/src/lib.sh',
    'app/tests/two.sh',
  ])
})

describe('a run that does not end', () => {
  /** Without the fix, `verify` writes into its own tree and hangs. */
  async function hanging(inputs = {}) {
    const world = await project(`${FIX}; ${ADD_TEST}`)
    const verify = 'grep -q TWO=2 src/lib.sh || { touch litter ~/hangs; sleep 600; }'
    const task = world.start({ ...INPUTS, verify, ...inputs })
    return { ...world, task, hangs: () => until(() => world.host.has('../home/hangs')) }
  }

  function expectUndisturbed(host, manifest, why: string) {
    expect(manifest).toMatchObject({
      status: 'completed',
      changes: { files: [{ path: 'src/lib.sh' }, { path: 'tests/two.sh' }] },
      test_check: { new_tests: { result: 'unknown', why: expect.stringContaining(why) } },
    })
    expect({ code: host.read('src/lib.sh'), isLittered: host.has('litter') }).toEqual({
      code: 'ONE=1\nTWO=2\n',
      isLittered: false,
    })
  }

  test('is stopped at `verify-timeout`', async () => {
    const { task, host } = await hanging({ 'verify-timeout': '3s' })
    expectUndisturbed(host, (await task.end()).manifest, 'verify-timeout')
  })

  test('is stopped by a cancel', async () => {
    const { task, host, hangs } = await hanging()
    await hangs()
    task.monitor.kill('SIGINT')
    expectUndisturbed(host, (await task.end()).manifest, 'cancelled')
  })

  test('is cleared away after its monitor was killed', async () => {
    const { task, host, hangs, command } = await hanging({ 'verify-timeout': '3s' })
    await hangs()
    task.monitor.kill('SIGKILL')
    await task.monitor.exit
    await command(['resume', task.directory])

    expectUndisturbed(host, task.manifest(), 'verify-timeout')
    expect(host.processes()).toEqual([])
    expect(existsSync(join(task.directory, 'state/clean'))).toBe(false)
  })
})
