// `--detach` runs the same command again in a session of its own, and waits only until that has
// either refused its input or created its tasks.
import { spawn, type StdioOptions } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'

import { readTask } from '../record/directory/directory-format.js'
import { readManifest } from '../record/directory/manifest-file.js'
import { TaskDirectory } from '../record/directory/task-directory.js'
import { readBatch } from '../record/job.js'
import type { Environment } from '../system/environment.js'
import { hasPassed } from '../task/manifest.js'
import { statusLabel } from '../task/outcome.js'
import { type Invocation, isOn } from './command-line.js'
import { handlesOf, readFleet } from './fleet.js'
import { complain, print, printAside, printJson } from './terminal.js'

/** Tells the second process that the first waits for the path of its job. */
export const DETACHED_VARIABLE = 'LONGHAUL_DETACHED'

export async function detach(
  invocation: Invocation,
  args: readonly string[],
  environment: Environment,
): Promise<number> {
  const { flags } = invocation
  const isJson = isOn(invocation, 'json')
  // Tasks that run side by side need names, and branches, of their own.
  const stem = flags['tasks-file'] ? 'batch' : 'task'
  const isNameless = invocation.name === 'run' && !flags.name?.trim()
  const naming = isNameless ? [`--name=${stem}-${randomBytes(2).toString('hex')}`] : []
  const argv = [...process.execArgv, process.argv[1] ?? '', ...args, ...naming]
  const child = spawn(process.execPath, argv, {
    detached: true,
    env: { ...environment, [DETACHED_VARIABLE]: '1' },
    stdio: stdioFor(Object.values(flags)),
  })
  child.stderr?.pipe(process.stderr)
  const [path] = (await Promise.race([once(child, 'message'), once(child, 'close')])) as unknown[]
  if (typeof path !== 'string') return child.exitCode || 1
  // What the monitor has said so far is read before the pipe is closed.
  await new Promise(setImmediate)
  child.stderr?.destroy()
  if (child.connected) child.disconnect()
  child.unref()

  const batch = readBatch(path)
  const directory = new TaskDirectory(path)
  const manifest = batch ? undefined : readManifest(directory)
  const fleet = readFleet(environment)
  const handle = handlesOf(fleet).get(path) ?? path
  if (isJson) printJson(batch ?? manifest)
  else print(`${handle}\n`)
  if (fleet.some(({ id }) => id === handle))
    complain(`its name is in use already, so give its id to other commands: ${handle}`)
  if (
    manifest?.status === 'running' &&
    process.stderr.isTTY &&
    !readTask(directory).state.work.workspace?.own
  )
    printAside(
      'The task works in this checkout. What you change here before it ends counts as its work.\n',
    )
  if (!manifest || manifest.status === 'running' || hasPassed(manifest)) return 0
  complain(`${statusLabel(manifest.status, manifest.reason)}. ${manifest.message ?? ''}`)
  return 1
}

/** The child gets a descriptor of ours only if a flag names it, as `--prompt-file <(…)` does. */
function stdioFor(values: readonly (string | undefined)[]): StdioOptions {
  const named = values.flatMap((value) => {
    const number = /^\/dev\/(?:stdin|fd\/(\d+))$|^\/proc\/self\/fd\/(\d+)$/.exec(value ?? '')
    return number ? Number(number[1] ?? number[2] ?? 0) : []
  })
  const inherited = Array.from({ length: Math.max(2, ...named) + 1 }, (_unused, fd) =>
    named.includes(fd) ? fd : fd === 2 ? ('pipe' as const) : ('ignore' as const),
  )
  return [...inherited, 'ipc']
}
