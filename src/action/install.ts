import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import { getExecOutput } from '@actions/exec'
import { scriptEnvironment } from '../claude/environment.js'
import { within } from '../system/clock.js'
import { findProgram, type Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { stopProcesses, tagVariable } from '../system/stop-processes.js'
import { brief } from '../task/text.js'
import { TMUX_REMEDY } from '../tmux/server.js'

const PACKAGE = '@anthropic-ai/claude-code'

/** For each command. `apt-get update` is known to hang on hosted runners. */
const LIMIT_MS = 4 * 60_000

export interface Machine {
  readonly environment: Environment
  readonly say: (text: string) => void
  readonly limitMs?: number
}

/** Runs an installer without any of the job's credentials, and returns what it printed. */
async function execute(
  { environment, limitMs = LIMIT_MS }: Machine,
  [program = '', ...args]: readonly string[],
  cwd?: string,
): Promise<string> {
  const tag = randomBytes(6).toString('hex')
  const variables = { ...scriptEnvironment(environment), [tagVariable(tag)]: '1' }
  const env = Object.fromEntries(
    Object.entries(variables).filter((entry): entry is [string, string] => entry[1] !== undefined),
  )
  const path = findProgram(program, environment)
  if (!path) throw new Error(`${program} is not on PATH`)
  try {
    const options = { cwd, env, silent: true, ignoreReturnCode: true }
    const { exitCode, stdout, stderr } = await within(
      limitMs,
      getExecOutput(`"${path}"`, args, options),
    )
    if (exitCode === 0) return stdout
    throw new Error(brief(stderr || stdout, 500) || `exit code ${exitCode}`)
  } catch (cause) {
    await stopProcesses(tag)
    const installer = args.find((arg) => /^(?:apt-get|brew)$/.test(arg)) ?? basename(program)
    throw new Error(`${installer} failed: ${errorMessage(cause)}`, { cause })
  }
}

export async function ensureTmux(machine: Machine): Promise<void> {
  const has = (program: string): boolean => findProgram(program, machine.environment) !== undefined
  if (has('tmux')) return
  machine.say('Installing tmux')
  try {
    if (has('apt-get')) await installWithApt(machine)
    else if (has('brew'))
      await execute(machine, ['env', 'HOMEBREW_NO_AUTO_UPDATE=1', 'brew', 'install', 'tmux'])
    else throw new Error('there is neither apt-get nor brew')
    if (!has('tmux')) throw new Error('it is still not on PATH')
  } catch (cause) {
    throw new Error(`tmux could not be installed (${errorMessage(cause)}). ${TMUX_REMEDY}`, {
      cause,
    })
  }
}

async function installWithApt(machine: Machine): Promise<void> {
  // What sudo starts, we may not signal, so it brings a time limit of its own.
  const seconds = String(Math.ceil((machine.limitMs ?? LIMIT_MS) / 1000))
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n', 'timeout', '-k', '5', seconds]
  const apt = [
    ...asRoot,
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    '-qq',
    '-o',
    'DPkg::Lock::Timeout=60',
  ]
  const install = (): Promise<string> =>
    execute(machine, [...apt, 'install', '-y', '--no-install-recommends', 'tmux'])
  // The package lists are often good enough as they are, and updating them is the slow part.
  await install().catch(async () => {
    await execute(machine, [...apt, 'update'])
    await install()
  })
}

/** Returns the path of that version of Claude Code in the runner's tool cache. */
export async function ensureClaude(
  wanted: string,
  toolCache: string,
  runner: Machine,
): Promise<string> {
  // The runner's own Node comes with an npm, for machines that have no other.
  const PATH = [runner.environment.PATH, dirname(process.execPath)].join(delimiter)
  const machine = { ...runner, environment: { ...runner.environment, PATH } }
  const root = join(toolCache, 'claude-code')
  try {
    mkdirSync(root, { recursive: true })
    const isExact = /^\d/.test(wanted)
    const version = isExact
      ? wanted
      : (await execute(machine, ['npm', 'view', `${PACKAGE}@${wanted}`, 'version'], root)).trim()
    const home = join(root, version, process.arch)
    if (!existsSync(programIn(home))) await installClaude(version, home, machine)
    return programIn(home)
  } catch (cause) {
    throw new Error(
      `Claude Code ${wanted} could not be installed (${errorMessage(cause)}). Check \`claude-version\` and the runner's access to npm, or install it yourself and set \`claude-path\`.`,
      { cause },
    )
  }
}

const programIn = (directory: string): string => join(directory, 'node_modules', '.bin', 'claude')

/** Built aside and renamed, so that jobs which share a cache never see half an installation. */
async function installClaude(version: string, home: string, machine: Machine): Promise<void> {
  machine.say(`Installing Claude Code ${version}`)
  mkdirSync(dirname(home), { recursive: true })
  const staging = mkdtempSync(`${home}.`)
  try {
    writeFileSync(join(staging, 'package.json'), '{}')
    const flags = [
      '--ignore-scripts',
      '--include=optional',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ]
    await execute(machine, ['npm', 'install', ...flags, `${PACKAGE}@${version}`], staging)
    // It links the native program into place. Run by name, it does not hang on npm's script policy.
    await execute(
      machine,
      ['npm', 'run', 'postinstall', '--if-present'],
      join(staging, 'node_modules', PACKAGE),
    )
    await execute(machine, [programIn(staging), '-p', '--version'], staging)
    renameSync(staging, home)
  } catch (error) {
    if (!existsSync(programIn(home))) throw error
  } finally {
    rmSync(staging, { recursive: true, force: true })
  }
}
