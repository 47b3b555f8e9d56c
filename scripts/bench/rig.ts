import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { filesIn, flagsOf, type Inputs, LONGHAUL, type TaskFiles } from '../../testkit/command.js'
import { API_KEY, createHost, type Env, type Host, type Running } from '../../testkit/host.js'
import { type Model, type Script, startModel } from '../../testkit/model.js'
import { present } from '../../testkit/present.js'

/** A row of the table of results. */
export type Row = [measure: string, result: string, target?: string, isMet?: boolean]

interface Run extends Running, TaskFiles {
  /** Known once a run with `watchesMemory` has ended. */
  peakMb: () => number
  remove: () => void
}

export interface Rig {
  host: Host
  model: Model
  env: Env
  longhaul: (inputs: Inputs, options?: { watchesMemory?: boolean }) => Run
}

type Timeable = Pick<Running, 'exit' | 'stdout' | 'stderr'>

export const median = (values: number[]): number =>
  present(values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)], 'a sample')

/** The program that `start` starts, and the milliseconds from now until it has ended well. */
export async function timed<T extends Timeable>(start: () => T): Promise<{ run: T; ms: number }> {
  const begin = performance.now()
  const run = start()
  if ((await run.exit) !== 0) throw new Error(`A run failed:\n${run.stdout}${run.stderr}`)
  return { run, ms: performance.now() - begin }
}

/** Lends `use` a host, a scripted model, and a way to start the command there. */
export async function withRig<T>(script: Script, use: (rig: Rig) => Promise<T>): Promise<T> {
  const host = createHost()
  const model = await startModel(script)
  const env = { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: API_KEY }
  const peakFile = join(host.root, 'peak')
  const probe = `import fs from 'node:fs'; process.on('exit', () => fs.writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)))`
  let runs = 0

  function longhaul(inputs: Inputs, { watchesMemory = false } = {}): Run {
    const out = join(host.root, `out-${++runs}`)
    const options = watchesMemory
      ? ['--import', `data:text/javascript,${encodeURIComponent(probe)}`]
      : []
    const args = [...options, LONGHAUL, 'run', ...flagsOf({ out, isolation: 'off', ...inputs })]
    return Object.assign(host.spawn(process.execPath, args, { env }), filesIn(out), {
      peakMb: () => (Number(readFileSync(peakFile, 'utf8')) * 1024) / 1e6,
      remove: () => {
        rmSync(out, { recursive: true })
      },
    })
  }
  try {
    return await use({ host, model, env, longhaul })
  } finally {
    host.remove()
    await model.close()
  }
}
