// The commands that take a task's result, and tasks that share a checkout or a name.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { flagsOf } from '../../testkit/command.js'
import { until } from '../../testkit/host.js'
import { bash, say, silence } from '../../testkit/model.js'
import { byTask } from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'

const DONE = say('Done.')

async function withDetach(script) {
  const world = await commandWithAgent(script)
  const detach = (inputs) =>
    world.command([
      'run',
      '--detach',
      ...flagsOf({ prompt: 'Go.', 'allowed-tools': 'Bash', ...inputs }),
    ])
  return { ...world, detach }
}

test('a task is waited for, shown, applied and removed', async () => {
  const { command, detach, host } = await withDetach([
    bash('echo one > a.txt; echo two > b.txt'),
    DONE,
  ])
  host.git('branch', 'older')
  host.commit({ 'newer.txt': '' })
  await detach({ name: 'one', base: 'older' })
  expect(await command(['wait', 'one'])).toMatchObject({ code: 0, stdout: 'one: completed\n' })
  expect((await command(['diff', 'one'])).stdout).toMatch(/^diff --git a\/a.txt[^]*\+two/)
  expect(await command(['clean', 'one'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('on no branch'),
  })

  host.commit({ 'b.txt': 'mine\n' })
  expect(await command(['apply', 'one'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('does not fit'),
  })
  expect(host.has('a.txt')).toBe(false)
  host.git('reset', '--hard', 'HEAD^')
  expect((await command(['apply', 'one'])).code).toBe(0)
  expect(host.read('a.txt')).toBe('one\n')
  expect((await command(['apply', 'one'])).stdout).toContain('already')
  expect((await command(['clean', 'one'])).stdout).toContain('1 task removed')
})

test("a task has neither another's changes nor another repository's name", async () => {
  const { command, detach, host, model } = await withDetach(
    byTask((task) =>
      task.includes('Go.') ? [bash('touch slow.txt'), silence()] : [bash('touch quick.txt'), DONE],
    ),
  )
  const other = join(host.root, 'other')
  mkdirSync(other)
  host.git('init', '--quiet', other)
  await detach({ name: 'slow' })
  await detach({ name: 'elsewhere', 'working-directory': other })
  await until(() => model.requests.length === 4)
  const { stdout } = await command([
    'run',
    '--json',
    '--name',
    'quick',
    '--prompt',
    'Be quick.',
    '--allowed-tools',
    'Bash',
  ])
  expect(JSON.parse(stdout).changes.files).toMatchObject([{ path: 'quick.txt' }])
  expect(await command(['apply', 'quick'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('a task is at work in this checkout'),
  })
  expect(host.has('quick.txt')).toBe(false)

  const refusal = await command(['stop', 'elsewhere'])
  expect(refusal).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no task of this repository'),
  })
  expect((await command(['stop', /elsewhere-[\w-]+/.exec(refusal.stderr)[0]])).stdout).toContain(
    'cancelled',
  )
  await command(['stop', 'slow'])
  expect((await command(['diff', 'slow'])).stdout.match(/^diff .*/gm)).toEqual([
    'diff --git a/slow.txt b/slow.txt',
  ])
})

test.each(['task', 'batch'])(
  'a second %s under the name of a running one is told apart by its id',
  async (kind) => {
    const { command, detach, host } = await withDetach([silence()])
    const tasks = host.write('../tasks.json', '[{"name": "a", "prompt": "Go."}]')
    const inputs = {
      name: 'twin',
      ...(kind === 'batch' && { prompt: undefined, 'tasks-file': tasks }),
    }
    expect(await detach(inputs)).toEqual({ code: 0, stdout: 'twin\n', stderr: '' })
    const { stderr } = await detach({ ...inputs, json: true })
    const [, id] = /give its id to other commands: (.*)/.exec(stderr)
    for (const handle of [id, 'twin'])
      expect((await command(['stop', handle])).stdout).toContain('cancelled')
  },
)

test.each(['find . -name gen.sh -exec sh {} +', 'node -v & sh gen.sh'])(
  'the advice for a denied `%s` permits it',
  async (call) => {
    const { run, host } = await commandWithAgent(byTask(() => [bash(call), DONE]))
    host.commit({ 'gen.sh': 'touch made.txt' })
    const { manifest } = await run({ 'allowed-tools': 'Read' })
    await run({
      'allowed-tools': manifest.permission_denials[0].allowed_tools.join(),
      out: join(host.root, 'again'),
    })
    expect(host.has('made.txt')).toBe(true)
  },
)
