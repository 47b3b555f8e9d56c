import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { until } from '../../testkit/host.js'
import { silence } from '../../testkit/model.js'
import { present } from '../../testkit/present.js'
import { type Row, withRig } from './rig.js'

const SPAN_MS = 30_000

/** Over all of its threads. */
export const cpuMs = (pid: number): number =>
  readdirSync(`/proc/${pid}/task`).reduce(
    (sum, thread) =>
      sum + parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8')) / 1e6,
    0,
  )

export const idle = (): Promise<Row[]> =>
  withRig([silence()], async ({ model, longhaul }) => {
    const run = longhaul({ prompt: 'Wait.' })
    const pid = present(run.pid, "the monitor's pid")
    await until(() => model.requests.length > 0)
    await delay(2000)
    const before = cpuMs(pid)
    await delay(SPAN_MS)
    const percent = (100 * (cpuMs(pid) - before)) / SPAN_MS
    run.kill('SIGTERM')
    await run.exit
    return [
      [
        'The monitor while the agent is quiet',
        `${percent.toFixed(2)}% of a core`,
        '0.5%',
        percent > 0 && percent < 0.5,
      ],
    ]
  })
