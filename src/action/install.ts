import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import { getExecOutput } from '@actions/exec'
import type { FindClaude } from '../job/job.js'
import { scriptEnvironment } from '../sandbox/environment.js'
import { within } from '../system/clock.js'
import { type Environment, findProgram } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { Memo } from '../system/memo.js'
import { newTag, stopProcesses, tagVariable } from '../system/stop-processes.js'
import { oneLine } from '../task/text.js'
import { TMUX_REMEDY } from '../tmux/server.js'

const PACKAGE = '@anthropic-ai/claude-code'

/** The time limit for each command. `apt-get update` is known to hang on hosted runners. */
const LIMIT_MS = 4 * 60_000

export interface Installer {
  readonly environment: Environment
  readonly say: (text: string) => void
  readonly limitMs?: number
}

/** Installs tmux and each version of Claude Code when it is first wanted, side by side. */
export function installOnce(toolCache: string, installer: Installer): FindClaude {
  let tmux: Promise<void> | undefined
  const versions = new Memo<string>()
  const claude = (version: string): Promise<string> =>
    versions.get(version, () => ensureClaude(version, toolCache, installer))
  return async ({ claudePath, settings }) => {
    tmux ??= ensureTmux(installer)
    const path = claudePath === undefined ? claude(settings.claudeVersion) : undefined
    // If one fails, the other must not be left running.
    await Promise.allSettled([tmux, path])
    await tmux
    return path
  }
}

/** Runs an installer without any of the job's credentials, and returns what it printed. */
async function execute(
  { environment, limitMs = LIMIT_MS }: Installer,
  [program = '', ...args]: readonly string[],
  cwd?: string,
): Promise<string> {
  const tag = newTag()
  const variables = { ...scriptEnvironment(environment), [tagVariable(tag)]: '1' }
  const env = Object.fromEntries(
    Object.entries(variables).filter((entry): entry is [string, string] => entry[1] !== undefined),
  )
  const path = findProgram(program, environment)
  if (!path) throw new Error(`${program} is not on PATH`)
  try {
    const options = { cwd, env, silent: true, ignoreReturnCode: true }
    const running = getExecOutput(`"${path}"`, args, options)
    const { exitCode, stdout, stderr } = await within(limitMs, running)
    if (exitCode === 0) return stdout
    throw new Error(oneLine(stderr || stdout, 500) || `exit code ${exitCode}`)
  } catch (cause) {
    await stopProcesses(tag)
    const installer = args.find((arg) => /^(?:apt-get|brew)$/.test(arg)) ?? basename(program)
    throw new Error(`${installer} failed: ${errorMessage(cause)}`, { cause })
  }
}

export async function ensureTmux(installer: Installer): Promise<void> {
  const has = (program: string): boolean =>
    findProgram(program, installer.environment) !== undefined
  if (has('tmux')) return
  installer.say('Installing tmux')
  try {
    if (has('apt-get')) await installWithApt(installer)
    else if (has('brew'))
      await execute(installer, ['env', 'HOMEBREW_NO_AUTO_UPDATE=1', 'brew', 'install', 'tmux'])
    else throw new Error('there is neither apt-get nor brew')
    if (!has('tmux')) throw new Error('it is still not on PATH')
  } catch (cause) {
    throw new Error(`tmux could not be installed (${errorMessage(cause)}). ${TMUX_REMEDY}`, {
      cause,
    })
  }
}

async function installWithApt(installer: Installer): Promise<void> {
  // Longhaul may not signal a process that sudo starts, so `timeout` limits its time.
  const seconds = String(Math.ceil((installer.limitMs ?? LIMIT_MS) / 1000))
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n', 'timeout', '-k', '5', seconds]
  const apt = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get']
  const aptGet = (...args: string[]): Promise<string> =>
    execute(installer, [...apt, '-qq', '-o', 'DPkg::Lock::Timeout=60', ...args])
  const install = (): Promise<string> => aptGet('install', '-y', '--no-install-recommends', 'tmux')
  // The package lists are often good enough as they are, and updating them is the slow part.
  await install().catch(() => aptGet('update').then(install))
}

/** Returns the path of that version of Claude Code in the runner's tool cache. */
export async function ensureClaude(
  wanted: string,
  toolCache: string,
  runner: Installer,
): Promise<string> {
  // The runner's own Node comes with an npm, for machines that have no other.
  const PATH = [runner.environment.PATH, dirname(process.execPath)].join(delimiter)
  const installer = { ...runner, environment: { ...runner.environment, PATH } }
  const root = join(toolCache, 'claude-code')
  try {
    mkdirSync(root, { recursive: true })
    const isExact = /^\d/.test(wanted)
    const version = isExact
      ? wanted
      : (await execute(installer, ['npm', 'view', `${PACKAGE}@${wanted}`, 'version'], root)).trim()
    const home = join(root, version, process.arch)
    if (!existsSync(programIn(home))) await installClaude(version, home, installer)
    return programIn(home)
  } catch (cause) {
    throw new Error(
      `Claude Code ${wanted} could not be installed (${errorMessage(cause)}). Check \`claude-version\` and the runner's access to npm, or install it yourself and set \`claude-path\`.`,
      { cause },
    )
  }
}

const programIn = (directory: string): string => join(directory, 'node_modules', '.bin', 'claude')

/** Installs into a temporary folder and renames it, so that jobs which share a cache never see half an installation. */
async function installClaude(version: string, home: string, installer: Installer): Promise<void> {
  installer.say(`Installing Claude Code ${version}`)
  mkdirSync(dirname(home), { recursive: true })
  const staging = mkdtempSync(`${home}.`)
  try {
    writeFileSync(join(staging, 'package.json'), '{}')
    const quiet = ['--no-audit', '--no-fund', '--loglevel=error']
    const flags = ['--ignore-scripts', '--include=optional', ...quiet]
    await execute(installer, ['npm', 'install', ...flags, `${PACKAGE}@${version}`], staging)
    // postinstall links the native program into place. Run by name, it does not depend on npm's script policy.
    const installed = join(staging, 'node_modules', PACKAGE)
    await execute(installer, ['npm', 'run', 'postinstall', '--if-present'], installed)
    await execute(installer, [programIn(staging), '-p', '--version'], staging)
    renameSync(staging, home)
  } catch (error) {
    if (!existsSync(programIn(home))) throw error
  } finally {
    rmSync(staging, { recursive: true, force: true })
  }
}
