import { procTable, psTable } from '../../src/system/process-table.js'
import { signalProcess, stopProcesses, tagVariable } from '../../src/system/stop-processes.js'
import { until } from '../../testkit/host.js'
import { isAlive } from '../../testkit/processes.js'
import { scratch } from '../../testkit/world.js'

// The table for macOS is tried on Linux too, through the ps that is there.
const TABLES = process.platform === 'linux' ? { procTable, psTable } : { psTable }

describe.each(Object.entries(TABLES))('with %s', (name, table) => {
  const tag = `${name}${process.pid}`

  test('tagged processes are stopped, whatever they do, and no others', async () => {
    const host = scratch({ repository: false })
    const script = `
      (trap '' TERM; exec sleep 600) & echo $!
      env -i /bin/sleep 600 & echo $!
      sleep 600 & kill -STOP $!; echo $!
      wait`
    const tagged = host.spawn('bash', ['-c', script], { env: { [tagVariable(tag)]: '1' } })
    const other = host.spawn('sleep', ['600'], { env: { [tagVariable(`${tag}0`)]: '1' } })
    const pids = await until(
      () => tagged.stdout.split('\n').length > 3 && tagged.stdout.trim().split('\n').map(Number),
    )
    await until(() => table.find(pids[2]).isStopped)

    expect(await stopProcesses(tag, { graceMs: 100, table })).toEqual([])
    expect([tagged.pid, ...pids, other.pid].map(isAlive)).toEqual([
      false,
      false,
      false,
      false,
      true,
    ])
  })

  test('a pid that has gone to another process is not signalled', async () => {
    const sleeper = scratch({ repository: false }).spawn('sleep', ['600'])
    const stale = { pid: sleeper.pid, started: 'earlier' }
    signalProcess(stale, 'SIGKILL', table)
    await stopProcesses(tag, { known: [stale], table })
    signalProcess(table.find(sleeper.pid), 'SIGINT', table)
    expect(await sleeper.exit).toBe('SIGINT')
  })
})
