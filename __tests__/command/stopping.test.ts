import { spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { LONGHAUL, longhaul } from '../../testkit/command.js'
import { bash, refuse, say } from '../../testkit/model.js'
import { API_KEY, until } from '../../testkit/host.js'
import { isAlive } from '../../testkit/processes.js'
import {
  earlierTurns,
  endings,
  expectOrderlyEnd,
  fakeClaude,
  GATE,
  LONG_COMMAND,
  SAVED,
  setUp,
  toolPid,
} from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'

const WORK = bash('echo one > one.txt', 'First step.')

describe('cancel', () => {
  test.each(['SIGINT', 'SIGTERM'])(
    'by %s keeps the log, the manifest and the patch',
    async (signal) => {
      const { start, host } = await setUp([WORK, bash(LONG_COMMAND)])
      const task = start()
      await until(() => toolPid(host))
      task.monitor.kill(signal)
      const { manifest, patch, log } = await task.end()

      expect({ status: manifest.status, endings: endings(manifest) }).toEqual({
        status: 'cancelled',
        endings: ['stopped'],
      })
      expect(patch()).toContain('one.txt')
      expect(log()).toContain('longhaul cancelled')
    },
  )

  test('gets past a process that ignores TERM, a second signal and a notify that hangs', async () => {
    const { start, host } = await setUp([])
    const deaf = fakeClaude(host, "trap '' TERM HUP; touch ../deaf; while :; do sleep 1; done")
    const task = start({ 'claude-path': deaf, notify: 'sleep 600' })
    await until(() => host.has('../deaf'))
    task.monitor.kill('SIGINT')
    await until(() => task.log().includes('stopping attempt 1'))
    task.monitor.kill('SIGTERM')
    expect((await task.end()).manifest).toMatchObject({ status: 'cancelled', exit_code: 137 })
  })

  test('between attempts starts no other', async () => {
    const { start } = await setUp([refuse(500, 'api_error', 'down')])
    const task = start()
    await until(() => task.log().includes('in 5s'))
    task.monitor.kill('SIGINT')
    const { manifest } = await task.end()
    expect({ status: manifest.status, endings: endings(manifest) }).toEqual({
      status: 'cancelled',
      endings: ['api-error'],
    })
  })
})

test('a terminal that closes does not end the task', async () => {
  const { start, host } = await setUp([bash(GATE), say('Done.')])
  const task = start()
  await until(() => host.has('../waiting'))
  task.monitor.kill('SIGHUP')
  host.write('../go', '')
  expect((await task.end()).manifest.status).toBe('completed')
})

test('the deadline stops the agent in order and keeps the work', async () => {
  const { run } = await commandWithAgent([WORK, bash(LONG_COMMAND)])
  const { manifest, patch } = await run({ deadline: '8s' })
  expect(manifest).toMatchObject({
    status: 'abandoned',
    reason: 'deadline',
    message: expect.stringContaining('Raise `deadline`'),
  })
  expect(patch()).toContain('one.txt')
})

describe('a killed monitor', () => {
  async function orphan(script, inputs?) {
    const world = await commandWithAgent([
      WORK,
      bash(`${SAVED}; echo $$ > ../tool.pid; until [ -e ../go ]; do sleep 0.05; done`),
      ...script,
    ])
    const task = world.start(inputs)
    await until(() => toolPid(world.host) && task.log().includes('one.txt → ok'))
    const pid = await task.claudePid()
    task.monitor.kill('SIGKILL')
    await task.done
    return { ...world, task, pid }
  }

  test('is taken over by resume while the agent still runs', async () => {
    const { host, model, task, pid, command } = await orphan([say('Done.')])
    expect((await command(['status', task.directory])).stderr).toContain('longhaul resume')
    const successor = longhaul(host, model, ['resume', task.directory])
    await until(() => task.log().includes('taken up again'))
    expect(isAlive(pid)).toBe(true)
    host.write('../go', '')

    expect(await successor.exit).toBe(0)
    expect(task.manifest()).toMatchObject({
      status: 'completed',
      retry_count: 0,
      turns: 3,
      cost_usd: 0.018,
    })
    expect(task.log().match(/First step\.|Done\./g)).toEqual(['First step.', 'Done.'])
    expectOrderlyEnd(host, task.manifest())
  })

  test('loses nothing that the agent did unwatched', async () => {
    const { host, task, command, model } = await orphan(
      [bash('echo two > two.txt'), say('Done alone.')],
      { verify: 'test -e two.txt' },
    )
    host.write('../go', '')
    await until(() => task.read('attempts/1/done') !== undefined)

    expect((await command(['resume', task.directory])).code).toBe(0)
    expect(task.manifest()).toMatchObject({ result: 'Done alone.', checks: [{ passed: true }] })
    expect(task.patch()).toMatch(/one\.txt[^]*two\.txt/)
    expect(model.requests).toHaveLength(4)
  })

  test('is followed by a restart when the agent died too, and masks stay', async () => {
    const { host, task, pid, command, model } = await orphan([say('Done with swordfish.')], {
      mask: 'swordfish',
    })
    process.kill(pid, 'SIGKILL')

    expect((await command(['resume', task.directory])).code).toBe(0)
    expect(task.manifest()).toMatchObject({ retry_count: 1, result: 'Done with ***.' })
    expect(earlierTurns(model.requests[2])).toContain('First step.')
    expectOrderlyEnd(host, task.manifest())
  })

  test('is replaced by one monitor, however many try', async () => {
    const { host, model, task } = await orphan([say('Done.')])
    const codes = []
    const rivals = [1, 2, 3].map(() =>
      longhaul(host, model, ['resume', task.directory]).exit.then((code) => codes.push(code)),
    )
    await until(() => codes.length === 2)
    host.write('../go', '')
    await Promise.all(rivals)
    expect({ codes, requests: model.requests.length }).toEqual({ codes: [2, 2, 0], requests: 3 })
  })
})

test('resume refuses a task whose monitor lives', async () => {
  const { start, command } = await commandWithAgent([bash(LONG_COMMAND)])
  const task = start()
  await task.claudePid()
  expect(await command(['resume', task.directory])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`pid ${task.monitor.pid}`),
  })
  task.monitor.kill('SIGINT')
  expect((await task.end()).manifest.attempts).toHaveLength(1)
})

const canMount =
  spawnSync('unshare', ['-rm', 'true'], { env: { PATH: '/usr/bin:/bin' } }).status === 0

// The small disk is mounted in a namespace of the test's own, which not every system allows.
;(canMount ? test : test.skip)('a full disk gives a clear failure', async () => {
  const { host, model } = await setUp([
    WORK,
    bash(`cat /dev/zero > ../disk/filler; ${LONG_COMMAND}`),
  ])
  const disk = join(host.root, 'disk')
  mkdirSync(disk)
  const script = `mount -t tmpfs -o size=4m none "$1" && node "$0" run --prompt Go --allowed-tools Bash --out "$1/out"; echo "exit $?"; cp "$1/out/manifest.json" ..`
  const env = { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: API_KEY }
  const running = host.spawn('unshare', ['-rm', 'bash', '-c', script, LONGHAUL, disk], { env })
  await running.exit
  const manifest = JSON.parse(host.read('../manifest.json'))

  expect(running.stdout).toMatch(/is full\. Free some space[^]*exit 1/)
  expect({ status: manifest.status, reason: manifest.reason }).toEqual({
    status: 'failed',
    reason: 'disk-full',
  })
  expectOrderlyEnd(host, manifest)
})
