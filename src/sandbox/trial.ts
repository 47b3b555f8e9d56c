import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type Environment, findProgram } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { runProgram } from '../system/program.js'
import type { Privilege } from '../task/machine-state.js'
import { oneLine } from '../task/text.js'
import { launchCommand, removeLayers, SYSTEM_PATH } from './launcher.js'
import { planMounts } from './mounts.js'

export type Trial = { readonly privilege: Privilege } | { readonly cause: string }

const LIMIT_MS = 30_000

const WAYS: Readonly<Record<Privilege, string>> = {
  root: 'as root',
  sudo: 'with sudo',
  'user-namespace': 'in a user namespace',
}

/**
 * Finds out whether this machine can isolate, by launching a program as a task would. `prefix`
 * starts the path of a temporary folder, which has to be on the file system of the tasks' files.
 */
export async function trialLaunch(
  environment: Environment,
  prefix: string,
  hasOwnNetwork: boolean,
): Promise<Trial> {
  if (process.platform !== 'linux' || !['x64', 'arm64'].includes(process.arch)) {
    return {
      cause: `namespaces take Linux on x64 or arm64, and this is ${process.platform} on ${process.arch}`,
    }
  }
  if (!findProgram('/usr/bin/perl', {})) return { cause: '/usr/bin/perl is not installed' }
  const causes = []
  for (const privilege of privilegesToTry(environment)) {
    const cause = await tryOne(privilege, environment, prefix, hasOwnNetwork)
    if (cause === undefined) return { privilege }
    causes.push(`${WAYS[privilege]}: ${cause}`)
  }
  return { cause: causes.join('; ') }
}

/** On a runner, sudo is there to be used. On a person's machine it is the last resort. */
function privilegesToTry({ GITHUB_ACTIONS }: Environment): Privilege[] {
  if (process.getuid?.() === 0) return ['root']
  if (!findProgram('sudo', { PATH: SYSTEM_PATH })) return ['user-namespace']
  return GITHUB_ACTIONS ? ['sudo', 'user-namespace'] : ['user-namespace', 'sudo']
}

/** Returns why the launch failed, if it did. */
async function tryOne(
  privilege: Privilege,
  environment: Environment,
  prefix: string,
  hasOwnNetwork: boolean,
): Promise<string | undefined> {
  const home = mkdtempSync(prefix)
  const [launcher, layers] = [{ privilege, home }, join(home, 'layers')]
  try {
    const view = { environment, privilege, layers, writable: [], hidden: [], more: [] }
    const options = { mounts: planMounts(view), cwd: '/', hasOwnNetwork, endsWithCaller: true }
    const argv = launchCommand(launcher, options, [
      '/bin/sh',
      '-c',
      ': >/dev/null && : >/tmp/.longhaul-trial',
    ])
    const { exitCode, stderr } = await runProgram({ argv, cwd: '/', timeoutMs: LIMIT_MS }, {})
    if (exitCode === 0) return undefined
    return oneLine(stderr.replace(/^isolation: /, ''), 200) || 'the launch did not finish'
  } catch (error) {
    return errorMessage(error)
  } finally {
    // The task does not wait for this clean-up, which at worst leaves an empty folder.
    removeLayers(launcher, [layers])
      .then(() => rm(home, { recursive: true, force: true }))
      .catch(() => undefined)
  }
}
