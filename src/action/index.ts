// The steps of action.yml. Each loads only what it needs. The agent runs in `run` or in `live`.

import { setFlagsFromString } from 'node:v8'
import type { Environment } from '../system/environment.js'

export const prepare = async (): Promise<void> => nodeStep((await import('./prepare.js')).prepare)

export async function live(): Promise<void> {
  const [{ run }, { withForge }] = await Promise.all([import('./run.js'), import('./node-step.js')])
  await nodeStep((environment) => run(environment, withForge))
}

export const fetchBranch = async (): Promise<void> =>
  nodeStep((await import('./fetch.js')).fetchBranch)

export const publish = async (): Promise<void> => nodeStep((await import('./publish.js')).publish)

async function nodeStep(step: (environment: Environment) => Promise<void>): Promise<void> {
  // The HTTP parser behind `fetch` is WebAssembly. Optimising it costs more than all of a step's
  // requests, and the process would wait for that at its end. The flag is set after the imports,
  // as V8 refuses the precompiled code of Node's own modules once a flag has changed.
  setFlagsFromString('--liftoff-only')
  await step(process.env)
  // Work that ran out of time cannot be aborted in every library, and must not hold the step.
  setTimeout(() => process.stdout.write('', () => process.exit()), 1000).unref()
}

if (process.argv[2] === 'run') void import('./run.js').then(({ run }) => run(process.env))
