/** @isolates */
// Tasks in the background, which are found, steered and stopped by name.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { flagsOf, LONGHAUL } from '../../testkit/command.js'
import { until } from '../../testkit/host.js'
import { heldBack } from '../../testkit/live.js'
import { bash, say, silence } from '../../testkit/model.js'
import { byTask, taskOf } from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'

async function setUpFleet(script) {
  const world = await commandWithAgent(script)
  const { command } = world
  return {
    ...world,
    detach: (inputs) =>
      command(['run', '--detach', ...flagsOf({ 'allowed-tools': 'Bash', ...inputs })]),
    listed: async () => JSON.parse((await command(['list', '--json'])).stdout),
  }
}

test('ten detached tasks in one repository are listed, steered, stopped and cleaned by name', async () => {
  const held = heldBack(bash('echo red > door.txt'))
  const script = byTask((task) =>
    task.includes('chore-0')
      ? [
          held.reply,
          ({ text }) => bash(`echo ${/--make it (\w+)/.exec(text)?.[1]} > door.txt`),
          say('Painted.'),
        ]
      : [bash(`echo ${/chore-\d/.exec(task)[0]} > work.txt`), silence()],
  )
  const { host, model, command, detach, listed } = await setUpFleet(script)
  const names = Array.from({ length: 10 }, (_unused, index) => `chore-${index}`)
  for (const name of names) {
    const deliver = name === 'chore-9' ? 'none' : 'branch'
    const out = name === 'chore-1' ? join(host.root, 'out') : undefined
    expect(await detach({ name, prompt: name, deliver, out })).toEqual({
      code: 0,
      stdout: `${name}\n`,
      stderr: '',
    })
  }
  await until(() => model.requests.length >= 19)
  expect((await listed()).map((task) => task.task_name)).toEqual(names.toReversed())
  const { stdout: table } = await command(['list'])
  expect(table).toMatch(/^chore-3 +running +\S+s +~?\$0\.\d+ +Bash: echo chore-3/m)
  expect(table).not.toContain('\x1b')
  expect((await command(['clean', '--force'])).stdout).toBe('0 tasks removed.\n')

  // Another private tmux server stands in for the user's terminal.
  const terminal = async (...args) => {
    const running = host.spawn('tmux', [
      '-S',
      join(host.temp, 'terminal'),
      '-f',
      '/dev/null',
      ...args,
    ])
    await running.exit
    return running.stdout
  }
  await terminal('new-session', '-d', 'node', LONGHAUL, 'attach', 'chore-2')
  await until(async () =>
    /^\S{8} tool +Bash: echo chore-2/m.test(await terminal('capture-pane', '-p')),
  )

  expect((await command(['say', 'chore-0', '--make', 'it', 'blue'])).code).toBe(0)
  await until(async () =>
    (await command(['tail', 'chore-0'])).stdout.includes('asks: --make it blue'),
  )
  const stops = await Promise.all(names.slice(1).map((name) => command(['stop', name])))
  expect(stops.map(({ stdout }) => stdout)).toEqual(
    names.slice(1).map((name) => `${name}: cancelled (stopped)\n`),
  )
  for (const name of names.slice(1, -1))
    expect(host.git('show', `longhaul/${name}:work.txt`)).toBe(`${name}\n`)
  held.release()
  expect((await command(['tail', '-f', 'chore-0'])).stdout).toMatch(
    /completed: [^]*the work is on longhaul\/chore-0/,
  )
  await until(() => host.processes().length === 0)
  expect(host.git('show', 'longhaul/chore-0:door.txt')).toBe('blue\n')
  expect(
    model.requests
      .filter(({ text }) => text.includes('make it blue'))
      .map(taskOf)
      .join(),
  ).not.toMatch(/chore-[1-9]/)
  expect(await command(['say', 'chore-0', 'More.'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('longhaul resume chore-0'),
  })

  expect((await command(['report'])).stdout).toMatch(/10 tasks[^]*\| Day \(UTC\) /)
  expect((await command(['clean', '--older-than', '30d'])).stdout).toBe('0 tasks removed.\n')
  expect((await command(['clean'])).stdout).toContain(
    'Kept chore-9: it has work that is on no branch.',
  )
  expect((await listed()).map((task) => task.task_name)).toEqual(['chore-9'])
  expect(existsSync(join(host.root, 'out/changes.patch'))).toBe(true)
  await command(['clean', '--force'])
  expect(await command(['status', 'chore-9'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('longhaul list'),
  })
})

test('a chain: a queued task is stopped at once, and a skipped dependant is resumed after its need', async () => {
  let isStuck = true
  const script = byTask((task) =>
    task.includes('first')
      ? [bash('echo 1 >> first.txt'), () => (isStuck ? silence() : say('Done.'))]
      : [bash('cp first.txt second.txt'), say('Done.')],
  )
  const { host, model, command, detach, listed } = await setUpFleet(script)
  const tasks = [
    { name: 'first', prompt: 'first' },
    ...['second', 'third'].map((name) => ({ name, prompt: name, needs: 'first' })),
  ]
  host.write('../tasks.json', JSON.stringify(tasks))
  expect(await detach({ 'tasks-file': '../nothing.json' })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('tasks-file'),
  })
  const batch = (await detach({ 'tasks-file': '../tasks.json' })).stdout.trim()
  await until(() => model.requests.length === 2)
  expect((await command(['stop', 'third'])).stdout).toBe('third: cancelled (stopped)\n')
  expect((await command(['status', batch])).stdout).toMatch(
    /^first +running[^]*^second +running +queued/m,
  )
  await command(['stop', 'first'])
  await until(() => host.processes().length === 0)
  expect((await listed()).find((task) => task.task_name === 'second').reason).toBe('need-failed')

  isStuck = false
  for (const name of ['first', 'second']) expect((await command(['resume', name])).code).toBe(0)
  expect(host.git('rev-parse', 'longhaul/second^')).toBe(host.git('rev-parse', 'longhaul/first'))
  expect(host.git('show', 'longhaul/second:second.txt')).toBe('1\n')

  // On a rerun, the dependant goes on from its own branch, with what its need has added since.
  const rerun = flagsOf({ 'tasks-file': '../tasks.json', only: 'second', 'allowed-tools': 'Bash' })
  expect((await command(['run', ...rerun])).code).toBe(0)
  expect(host.git('diff', 'longhaul/first...longhaul/second', '--name-only')).toBe('second.txt\n')
  expect(host.git('show', 'longhaul/second:second.txt')).toBe('1\n1\n')
})

test('a task that waits for its turn is queued though its log has a warning, and hears what it was told', async () => {
  const first = heldBack(say('One is done.'))
  const script = byTask((task) => [task.includes('Do one.') ? first.reply : say('Two is done.')])
  const { host, model, command, spawnCommand, listed } = await setUpFleet(script)
  const tasks = ['one', 'two'].map((name) => ({ name, prompt: `Do ${name}.` }))
  host.commit({ 'tasks.json': JSON.stringify({ tasks }) })
  // On this processor `auto` falls back, and says so in each log.
  const arch = host.write(
    '../arch.cjs',
    "Object.defineProperty(process, 'arch', { value: 's390x' })",
  )
  const flags = { 'tasks-file': 'tasks.json', concurrency: 1, isolation: 'auto' }
  const batch = spawnCommand(['run', ...flagsOf(flags)], { NODE_OPTIONS: `--require ${arch}` })
  await until(first.isAsked)

  expect((await command(['tail', 'two'])).stdout).toMatch(/isolat/i)
  expect((await command(['list'])).stdout).toMatch(/^two .* queued/m)
  expect((await command(['say', 'two', 'Use blue.'])).code).toBe(0)
  first.release()
  expect((await batch).code).toBe(0)
  expect(model.requests[1].text).toMatch(/Do two\..*Use blue\./s)
  expect(await listed()).toMatchObject([{ status: 'completed' }, { status: 'completed' }])
})
