/** @isolates */
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { readCheckpoint } from '../../src/record/checkpoint/format.js'
import { bash, say } from '../../testkit/model.js'
import { earlierTurns, lastTold } from '../../testkit/world.js'
import { cloneRepository, ENV, FORMAT_1, isUntouched, KEY } from '../checkpoint-format-1.js'
import { commandWithAgent } from '../in-process/steps.js'

/** A clone of the fixture's repository, on a machine that has never seen the task. */
async function laptop(script = [say('Done.')]) {
  const world = await commandWithAgent(script, { repository: false })
  cloneRepository(world.host)
  const resume = (file, flags = [], env = ENV) => world.command(['resume', file, ...flags], env)
  return { ...world, resume }
}

test('a format-1 checkpoint opens whole, and its conversation goes on', async () => {
  const { resume, host, model } = await laptop([bash('echo blue > colour.txt'), say('It is blue.')])
  const { code, stdout, stderr } = await resume(FORMAT_1, [
    '--prompt',
    'Blue.',
    '--out',
    '../out',
    '--json',
  ])

  const manifest = JSON.parse(stdout)
  expect({
    code,
    task_name: manifest.task_name,
    turns: manifest.turns,
    cost_usd: manifest.cost_usd,
  }).toEqual({ code: 0, task_name: 'paint', turns: 4, cost_usd: 0.024 })
  expect(manifest.checks).toMatchObject([{ passed: true }])
  expect(manifest.changes.files.map(({ path }) => path)).toEqual([
    'colour.txt',
    'one.txt',
    'two.txt',
  ])
  expect(host.read('two.txt')).toBe('two\n')
  expect(host.git('log', '--format=%s')).toBe('Add one\nAdd files\n')
  expect(host.git('log', '--format=%s', 'main')).toBe('Add files\n')
  expect(earlierTurns(model.requests[0])).toContain('Red or blue?')
  expect(lastTold(model.requests[0])).toContain('Blue.')
  expect(stderr).toContain(`cd ${host.workspace} && claude --resume ${manifest.session_id}`)
  expect(readCheckpoint(readFileSync(host.path('../out/checkpoint.bin')), KEY).manifest).toEqual(
    manifest,
  )
})

test('without an answer it is only restored, and the printed line takes it over', async () => {
  const { resume, host, model } = await laptop()
  const { code, stderr } = await resume(FORMAT_1)
  expect(code).toBe(1)
  expect(host.read('two.txt')).toBe('two\n')
  expect(model.requests).toEqual([])

  const [, id] = /claude --resume (\S+)/.exec(stderr)
  const env = { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: 'made-up' }
  expect(await host.spawn('claude', ['-p', 'Blue.', '--resume', id], { env }).exit).toBe(0)
  expect(earlierTurns(model.requests[0])).toContain('Red or blue?')
})

test("it is taken as GitHub's download gives it", async () => {
  const file = readFileSync(FORMAT_1)
  const zip = zipSync({ 'checkpoint.bin': file })
  for (const [name, bytes, path] of [
    ['a.zip', zip, 'a.zip'],
    ['a/checkpoint.bin', file, 'a'],
  ]) {
    const { resume, host, model } = await laptop()
    host.write(`../${name}`, bytes)
    host.write('../short', bytes.subarray(0, -200))
    expect((await resume(host.path('../short'))).stderr).toContain('cut short')
    await resume(host.path(`../${path}`), ['--prompt', 'Blue.'])
    expect(earlierTurns(model.requests[0])).toContain('Red or blue?')
  }
})

test('a local file where the task made a folder is kept, and the refusal leaves no task behind', async () => {
  const first = await commandWithAgent([bash('mkdir notes; touch notes/a.md'), say('Done.')])
  const { directory } = await first.run({}, ENV)
  const { host, command } = await commandWithAgent([say('Done.')], { repository: false })
  host.git('clone', '--quiet', first.host.workspace, '.')
  host.write('notes', 'Mine.')
  const resume = (...flags) => command(['resume', join(directory, 'checkpoint.bin'), ...flags], ENV)
  host.write('../kept/mine.txt', '')

  for (const flags of [[], ['--out', '../kept']]) expect((await resume(...flags)).code).toBe(2)
  expect(host.read('notes')).toBe('Mine.')
  expect(readdirSync(host.path('../kept'))).toEqual(['mine.txt'])
  expect(readdirSync(join(host.home, '.local/state/longhaul'))).toEqual([])

  rmSync(host.path('notes'))
  expect((await resume('--out', '../kept')).code).toBe(0)
  expect(host.has('notes/a.md')).toBe(true)
})

test('a checkpoint that cannot be used ends the command with exit code 2', async () => {
  const { resume, host } = await laptop()
  const env = { LONGHAUL_CHECKPOINT_KEY: 'another made-up key' }
  expect(await resume(FORMAT_1, ['--prompt', 'Blue.'], env)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('another key'),
  })
  expect(isUntouched(host)).toBe(true)
})

test('outside a repository, changed files leave no checkpoint that would pretend to hold them', async () => {
  const { run } = await commandWithAgent([bash('touch one.txt'), say('Done.')], {
    repository: false,
  })
  const { read, stderr } = await run({}, ENV)
  expect(read('checkpoint.bin')).toBeUndefined()
  expect(stderr).toMatch(/no checkpoint was written.*not in a git repository/)
})
