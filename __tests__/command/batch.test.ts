/** @isolates */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { flagsOf, longhaul, LONGHAUL } from '../../testkit/command.js'
import { API_KEY, until } from '../../testkit/host.js'
import { bash, refuse, say, usageLimit } from '../../testkit/model.js'
import { byTask, setUp, taskOf } from '../../testkit/world.js'
import { scriptedCommand } from '../in-process/scripted-agent.js'
import { commandWithAgent } from '../in-process/steps.js'

const OAUTH = { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: 'made-up-oauth-token' }
const named = (...names) => names.map((name) => ({ name, prompt: name }))
const endings = ({ tasks }) =>
  tasks.map(
    ({ status, reason, message }) =>
      `${reason ?? status}${message?.startsWith('Never started') ? ', never started' : ''}`,
  )

async function setUpBatch(script, tasks, setUpWorld = commandWithAgent) {
  const world = await setUpWorld(script)
  world.host.write('../tasks.json', JSON.stringify(tasks))
  let runs = 0
  const argsFor = (inputs) => {
    const out = join(world.host.root, `out-${++runs}`)
    return [
      out,
      [
        'run',
        ...flagsOf({ 'tasks-file': '../tasks.json', 'allowed-tools': 'Bash', out, ...inputs }),
      ],
    ]
  }
  const run = async (inputs?, env?) => {
    const [out, args] = argsFor(inputs)
    const ending = await world.command(args, env)
    expect(world.host.processes()).toEqual([])
    return { ...ending, out, batch: JSON.parse(readFileSync(join(out, 'batch.json'), 'utf8')) }
  }
  return { ...world, run, argsFor }
}

test('each task gets a local branch, the checkout stays as it was, and a rerun builds on the branches', async () => {
  const script = byTask(() => [
    bash('echo more >> log.txt; git stash -qu; git stash pop -q; cp installed copy.txt'),
    say('Done.'),
  ])
  const tasks = [
    ...named('Déjà vu', 'Deja vu'),
    { name: 'broken', prompt: 'Never seen.', setup: 'echo No such package; exit 3' },
  ]
  const { run, host, command } = await setUpBatch(script, tasks, setUp)
  host.write('README.md', 'Not committed.')
  const { code, batch, stdout, out } = await run({ setup: 'echo ready > installed' })

  const branches = batch.tasks.slice(0, 2).map(({ delivery }) => delivery.branch)
  expect({ code, endings: endings(batch) }).toEqual({
    code: 1,
    endings: ['completed', 'completed', 'setup'],
  })
  expect(host.git('branch', '--format=%(refname:short)').trim().split('\n')).toEqual([
    ...branches.toSorted(),
    'main',
  ])
  for (const branch of branches)
    expect(host.git('diff', '--name-only', 'main', branch)).toBe('copy.txt\nlog.txt\n')
  expect(host.git('status', '--porcelain', '--branch')).toBe('## main\n M README.md\n')
  expect(stdout).toMatch(
    /^\[broken\] .*No such package$[^]*^Déjà vu +completed .* longhaul\/deja-vu-\w{6}$/m,
  )
  expect(stdout).toContain((await command(['status', out])).stdout)

  const again = await run({ only: 'Deja vu', json: true, setup: 'touch installed' })
  expect(again.code).toBe(0)
  expect(JSON.parse(again.stdout)).toEqual(again.batch)
  expect(branches.map((branch) => host.git('show', `${branch}:log.txt`))).toEqual([
    'more\n',
    'more\nmore\n',
  ])
})

test('one budget holds for all, with an overshoot of at most two requests for each running task', async () => {
  const { run } = await setUpBatch(
    [bash('true')],
    [{ name: 'a', prompt: 'a', 'max-cost-usd': 0.01 }, ...named('b', 'c', 'd', 'e')],
  )
  const { batch } = await run({ 'max-cost-usd': 0.09, concurrency: 2 })
  expect(endings(batch)).toEqual([
    'max-cost',
    'max-cost',
    expect.stringContaining('max-cost'),
    'max-cost, never started',
    'max-cost, never started',
  ])
  expect(batch.tasks[0].cost_usd).toBeLessThanOrEqual(0.012)
  expect(batch.cost_usd).toBeGreaterThanOrEqual(0.0899)
  expect(batch.cost_usd).toBeLessThanOrEqual(0.09 + 2 * 2 * 0.006)
})

test("one deadline holds for all, and a task's own counts from its start", async () => {
  const { run } = await setUpBatch(
    [bash('sleep 600')],
    [{ name: 'a', prompt: 'a', deadline: '1s' }, ...named('b', 'c')],
  )
  const { batch } = await run({ deadline: '8s', concurrency: 1 })
  expect(endings(batch)).toEqual(['deadline', 'deadline', 'deadline, never started'])
})

test('a usage limit pauses the whole pool', async () => {
  let resetsAtMs
  const limitOnce = () => (resetsAtMs ? say('Done.') : usageLimit((resetsAtMs = Date.now() + 6000)))
  const afterTheLimit = async () => {
    await until(() => host.read('../out-1/a/output.log').includes('hit a usage limit'))
    return say('Done.')
  }
  const script = byTask((task) => [{ a: limitOnce, b: afterTheLimit }[task] ?? say('Done.')])
  const { run, model, host } = await setUpBatch(script, named('a', 'b', 'c'))
  expect((await run({}, OAUTH)).code).toBe(0)
  expect(model.requests.find((request) => taskOf(request) === 'c').atMs).toBeGreaterThanOrEqual(
    resetsAtMs,
  )
})

test('a limit that lasts too long suspends the rest', async () => {
  const { run, model } = await setUpBatch([usageLimit(Date.now() + 7_200_000)], named('a', 'b'))
  const { batch } = await run({ concurrency: 1 }, OAUTH)
  expect({ endings: endings(batch), requests: model.requests.length }).toEqual({
    endings: ['usage-limit', 'usage-limit, never started'],
    requests: 1,
  })
  expect(batch.tasks[1]).toMatchObject({ status: 'suspended', resume_at: batch.tasks[0].resume_at })
})

test('bad credentials end the pool at once', async () => {
  const script = byTask((task) => [
    task === 'a' ? bash('sleep 600') : refuse(401, 'authentication_error', 'invalid x-api-key'),
  ])
  const { run } = await setUpBatch(script, named('a', 'b', 'c'))
  expect(endings((await run()).batch)).toEqual([
    'authentication',
    'authentication',
    'authentication, never started',
  ])
})

test('a terminal shows a running line for each running task', async () => {
  const script = byTask((task) => [
    bash('until [ -e ../../../go ]; do sleep 0.05; done', `Busy with ${task}.`),
    say('Done.'),
  ])
  const { argsFor, host, model } = await setUpBatch(script, named('a', 'b'))
  const env = { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: API_KEY }
  const tmux = async (...args) => {
    const client = host.spawn(
      'tmux',
      ['-S', join(host.temp, 'screen'), '-f', '/dev/null', ...args],
      { env },
    )
    await client.exit
    return client.stdout
  }
  await tmux(
    'new-session',
    '-d',
    'sh',
    '-c',
    '"$@"; sleep 600',
    'sh',
    'node',
    LONGHAUL,
    ...argsFor()[1],
    '--isolation',
    'off',
  )
  const lines = async () => (await tmux('capture-pane', '-p')).match(/^\[.*/gm)?.sort() ?? []
  await until(
    async () => (await lines()).filter((line) => line.includes('Bash: until')).length === 2,
  )
  expect(await lines()).toHaveLength(2)
  host.write('../go', '')
  await until(async () => (await tmux('capture-pane', '-p')).includes('2 tasks'))
  expect(await lines()).toEqual(['[a] completed (no-change)', '[b] completed (no-change)'])
})

test('the tasks of a batch whose monitor was killed are named, and can be taken up', async () => {
  const script = byTask(() => [bash('until [ -e ../../../go ]; do sleep 0.05; done'), say('Done.')])
  const { argsFor, host, model, command } = await setUpBatch(script, named('a', 'b'))
  const [out, args] = argsFor({ concurrency: 1 })
  const pool = longhaul(host, model, args)
  await until(() => model.requests.length > 0)
  expect(await command(['status', out])).toMatchObject({
    stdout: expect.stringMatching(/^b +running +queued/m),
    stderr: '',
  })
  pool.kill('SIGKILL')
  await pool.exit
  host.write('../go', '')

  const left = (await command(['status', out])).stderr.match(/(?<=longhaul resume ).*/g)
  expect(left).toEqual([join(out, 'a'), join(out, 'b')])
  for (const folder of left) expect((await command(['resume', folder])).code).toBe(0)
  expect(endings(JSON.parse(readFileSync(join(out, 'batch.json'), 'utf8')))).toEqual([
    'no-change',
    'no-change',
  ])
})

test('a mistake in the file stops everything before it starts', async () => {
  const { argsFor, command, host, model } = await setUpBatch(
    [say('Done.')],
    [...named('a'), { name: 'b', promt: 'b' }],
  )
  const { code, stderr } = await command(argsFor({ deliver: 'pull-request' })[1])
  expect(code).toBe(2)
  expect(model.requests).toEqual([])
  expect(host.has('../out-1')).toBe(false)
  expect(stderr).toMatch(
    /only the action opens pull requests[^]*line 1: the key "promt" is unknown. Did you mean `prompt`\?/,
  )
})

test('a single task goes to a local branch, and a follow-up goes on top', async () => {
  const { run, command, host } = await scriptedCommand([
    bash('echo one > a.txt'),
    say('Done.'),
    bash('echo two > a.txt'),
    say('Done.'),
  ])
  host.write('mine.txt', 'Not committed.')
  const { directory, manifest } = await run({ deliver: 'branch', name: 'chore' })
  expect((await command(['resume', directory, '--prompt', 'Make it two.'])).code).toBe(0)
  expect(host.git('rev-parse', 'longhaul/chore^').trim()).toBe(manifest.delivery.commit)
  expect(host.git('diff', 'main', 'longhaul/chore')).toMatch(/^(?![^]*mine)[^]*\+two\n$/)
  expect(host.git('status', '--porcelain', '--branch')).toBe('## main\n?? a.txt\n?? mine.txt\n')
})
