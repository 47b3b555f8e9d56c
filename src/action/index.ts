// The steps of action.yml. Each loads only what it needs. The agent runs in `run` or in `live`.

import { useCodeCache } from '../system/code-cache.js'
import type { Environment } from '../system/environment.js'
import { skipWasmOptimiser } from '../system/v8-flags.js'

useCodeCache(process.env.GITHUB_WORKSPACE ?? process.cwd())

// Node would otherwise take its heap apart before it ends.
process.once('beforeExit', () => process.exit())

export const prepare = async (): Promise<void> => nodeStep((await import('./prepare.js')).prepare)

export async function live(): Promise<void> {
  const [{ run }, { withForge }] = await Promise.all([import('./run.js'), import('./node-step.js')])
  await nodeStep((environment) => run(environment, withForge))
}

export const fetchBranch = async (): Promise<void> =>
  nodeStep((await import('./fetch.js')).fetchBranch)

export const publish = async (): Promise<void> => nodeStep((await import('./publish.js')).publish)

async function nodeStep(step: (environment: Environment) => Promise<void>): Promise<void> {
  skipWasmOptimiser()
  await step(process.env)
  // Work that ran out of time cannot be aborted in every library, and must not hold the step.
  setTimeout(() => process.stdout.write('', () => process.exit()), 1000).unref()
}

if (process.argv[2] === 'run') void import('./run.js').then(({ run }) => run(process.env))
