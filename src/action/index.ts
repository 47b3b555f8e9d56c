// The steps of action.yml. Each loads only what it needs. The agent runs in `run` or in `live`.

import { setFlagsFromString } from 'node:v8'

// The HTTP parser behind `fetch` is WebAssembly. Optimising it costs more than all of a step's
// requests, and the process would wait for that at its end.
setFlagsFromString('--liftoff-only')

export async function prepare(): Promise<void> {
  await (await import('./prepare.js')).prepare(process.env)
  exitSoon()
}

export async function live(): Promise<void> {
  await (await import('./live.js')).live(process.env)
  exitSoon()
}

export async function publish(): Promise<void> {
  await (await import('./publish.js')).publish(process.env)
  exitSoon()
}

/** Work that ran out of time cannot be aborted in every library, and must not hold the step. */
function exitSoon(): void {
  setTimeout(() => process.stdout.write('', () => process.exit()), 1000).unref()
}

if (process.argv[2] === 'run') await (await import('./run.js')).run(process.env)
