import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { namesIn, replaceFile } from '../system/files.js'
import { type Program, runProgram } from '../system/program.js'
import { readProgram } from '../system/programs.js'
import type { Privilege } from '../task/machine-state.js'
import type { CoveredPaths } from './agent-paths.js'
import { HELD_PREFIX } from './environment.js'
import type { Mount } from './mounts.js'

/** Programs that run outside the sandbox are taken from here, and never from the job's PATH. */
export const SYSTEM_PATH = '/usr/bin:/bin:/usr/sbin:/sbin'

const LAUNCHER_SCRIPT = readProgram('launcher.pl')

export interface Launcher {
  readonly privilege: Privilege
  /** A private folder, for the script and the layers. */
  readonly home: string
}

export interface LaunchOptions {
  readonly cwd: string
  /** With a network of its own, the program has only a loopback device. */
  readonly hasOwnNetwork?: boolean
  /** The program is killed when this process ends. */
  readonly endsWithCaller?: boolean
  /** Only the program itself can write to its stdout, and not the programs that it starts. */
  readonly guardsOutput?: boolean
  /** Gets the program's pid, as the host knows it. */
  readonly pidPath?: string
  /** The address of a keeper, whose network the program gets, and whose view unless it has `mounts`. */
  readonly join?: string
  readonly mounts?: readonly Mount[]
  /** What is taken out of the keeper's view. */
  readonly unmount?: readonly string[]
  /** What this program alone cannot read or write of the keeper's view. */
  readonly covered?: CoveredPaths
  /** The first line on stdout is the address by which others can join. */
  readonly announces?: boolean
}

/** The shell holds the environment, and killing it ends all. Other signals are for the program. */
const SHELL = `trap : TERM INT HUP; PATH=${SYSTEM_PATH}; script=$1; shift`

function command({ privilege, home }: Launcher, words: readonly string[]): Program['argv'] {
  const script = join(home, 'launcher.pl')
  mkdirSync(home, { recursive: true, mode: 0o700 })
  replaceFile(script, LAUNCHER_SCRIPT)
  // With -n sudo never asks for a password, and with -k it uses none that was given earlier, which
  // would expire in mid-task. Without a terminal it puts no pty of its own in between.
  const sudo = privilege === 'sudo' ? 'setsid -w env -i sudo -n -k -- ' : ''
  const run = `${SHELL}; ${sudo}/usr/bin/env -i /usr/bin/perl "$script" shell=$$ "$@"; exit $?`
  const ids = [`uid=${process.getuid?.() ?? 0}`, `gid=${process.getgid?.() ?? 0}`]
  return ['/bin/sh', '-c', run, 'longhaul', script, `arch=${process.arch}`, ...ids, ...words]
}

/** The command that runs `argv` in the sandbox, with the environment that the command is given. */
export const launchCommand = (
  launcher: Launcher,
  options: LaunchOptions,
  argv: readonly string[],
): Program['argv'] =>
  command(launcher, [
    `cwd=${options.cwd}`,
    `held-prefix=${HELD_PREFIX}`,
    ...(options.hasOwnNetwork ? ['network=1'] : []),
    ...(options.endsWithCaller ? [`owner=${process.pid}`] : []),
    ...(options.guardsOutput ? ['relay-output=1'] : []),
    ...(options.pidPath === undefined ? [] : [`pid-file=${options.pidPath}`]),
    ...(options.announces ? ['announce=1'] : []),
    ...(options.join === undefined ? [] : [`join=${options.join}`]),
    ...(options.unmount ?? []).map((path) => `unmount=${path}`),
    ...(options.covered?.readOnly ?? []).map((path) => `read-only=${path}`),
    ...(options.covered?.hidden ?? []).map((path) => `hide=${path}`),
    ...(options.mounts ?? []).flatMap(({ kind, target, source = target }) => [
      `mount=${kind}:${target}`,
      `source=${source}`,
    ]),
    '--',
    ...argv,
  ])

/** Removes what overlays have left, part of which belongs to root or has no permissions. */
export async function removeLayers(launcher: Launcher, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return
  const argv = command(launcher, [...paths.map((path) => `remove=${path}`), '--'])
  await runProgram({ argv, cwd: '/', timeoutMs: 10 * 60_000 }, {})
}

/**
 * Gives the layers in `to` hard links to all that is in those of `from`. That takes the launcher's
 * privilege, as an overlay marks removed files in ways that only root can copy. Files that are newer
 * than `mark` are first removed from `from`.
 */
export async function linkLayers(
  launcher: Launcher,
  from: string,
  to: string,
  mark?: string,
): Promise<void> {
  const parts = namesIn(from).map((name) =>
    name.startsWith('overlay-') ? join(name, 'upper') : name,
  )
  mkdirSync(to, { recursive: true })
  for (const part of parts) mkdirSync(dirname(join(to, part)), { recursive: true })
  const argv = command(launcher, [
    ...[`link-from=${from}`, `link-to=${to}`, ...parts.map((part) => `link=${part}`)],
    ...(mark === undefined ? [] : [`drop-newer=${mark}`]),
    '--',
  ])
  await runProgram({ argv, cwd: '/', timeoutMs: 10 * 60_000 }, {})
}
