import { spawn } from 'node:child_process'
import { closeSync, openSync } from 'node:fs'
import { constants } from 'node:os'
import type { AgentFiles } from './agent-files.js'
import { withTimeLimit } from './clock.js'
import { type Environment, without } from './environment.js'
import { processTable } from './process-table.js'
import { stopProcesses } from './stop-processes.js'

interface Process {
  readonly cwd: string
  readonly timeoutMs: number
  readonly input?: string | Buffer
  readonly signal?: AbortSignal
}

/** A well-behaved program, whose output is collected or sent to `stdoutPath`. */
export interface Program extends Process {
  readonly argv: readonly [string, ...string[]]
  /** The names of the variables that the program must not inherit. */
  readonly omit?: RegExp
  readonly variables?: Environment
  readonly stdoutPath?: string
}

/** A user's bash script, run as a workflow's `shell: bash` would. All its output goes to a file. */
export interface Script extends Process {
  readonly script: string
  readonly outputPath: string
  /** It works on what Longhaul has laid out for it, which an isolated agent does not see. */
  readonly isCheck?: boolean
}

export interface ProgramResult {
  /** Undefined when the time limit or the signal stopped the program. */
  readonly exitCode: number | undefined
  readonly stdout: Buffer
  readonly stderr: string
}

/** The right to start programs, in an environment that the holder does not choose. */
export interface Spawner {
  readonly spawn: (program: Program) => Promise<ProgramResult>
  /** Set where those programs see other files than this process does. */
  readonly files?: AgentFiles
}

/** How long the output of a program that has exited may stay open. A child of it may hold it for ever. */
const DRAIN_MS = 1000

export const shellExitCode = (code: number | null, signal: NodeJS.Signals | null): number =>
  code ?? 128 + (signal ? constants.signals[signal] : 0)

export const CUT_SHORT: ProgramResult = { exitCode: undefined, stdout: Buffer.alloc(0), stderr: '' }

export const environmentOf = ({ omit, variables }: Program, base: Environment): Environment => ({
  ...(omit ? without(base, omit) : base),
  ...variables,
})

export function runProgram(program: Program, environment: Environment): Promise<ProgramResult> {
  const { argv, stdoutPath } = program
  return withTimeLimit(program.timeoutMs, program.signal, (signal) => {
    if (signal.aborted) return Promise.resolve(CUT_SHORT)
    const file = stdoutPath ? openSync(stdoutPath, 'w', 0o600) : undefined
    // In a session of its own, so that Ctrl-C at the terminal reaches the monitor alone.
    const child = spawn(argv[0], argv.slice(1), {
      cwd: program.cwd,
      env: environmentOf(program, environment),
      stdio: [program.input === undefined ? 'ignore' : 'pipe', file ?? 'pipe', 'pipe'],
      detached: true,
    })
    if (file !== undefined) closeSync(file)
    const stdout: Buffer[] = []
    const stderr: Buffer[] = []
    child.stdout?.on('data', (chunk: Buffer) => stdout.push(chunk))
    child.stderr?.on('data', (chunk: Buffer) => stderr.push(chunk))
    child.stdin?.on('error', () => undefined).end(program.input)
    return new Promise((resolve, reject) => {
      let drain: NodeJS.Timeout | undefined
      const finish = (exitCode: number | undefined): void => {
        clearTimeout(drain)
        for (const stream of child.stdio) stream?.destroy()
        resolve({ exitCode, stdout: Buffer.concat(stdout), stderr: String(Buffer.concat(stderr)) })
      }
      signal.addEventListener('abort', () => {
        if (drain || child.pid === undefined) return
        try {
          // The program has not been reaped, so the id of its process group is still its own.
          process.kill(-child.pid, 'SIGKILL')
        } catch {
          // The group has ended meanwhile.
        }
      })
      child.on('error', reject)
      child.on('exit', (code, killedBy) => {
        const exitCode = signal.aborted && killedBy ? undefined : shellExitCode(code, killedBy)
        // Through setImmediate, so that a busy process first reads what is waiting in the pipes.
        drain = setTimeout(() => setImmediate(finish, exitCode), DRAIN_MS)
        child.on('close', () => finish(exitCode))
      })
    })
  })
}

export const shellCommand = (script: string): Program['argv'] => [
  'bash',
  ...['--noprofile', '--norc', '-eo', 'pipefail', '-c', script],
]

/** Runs a script, then stops every process that carries `tag`. `argv` is the command that starts it. */
export async function runScript(
  { script, cwd, timeoutMs, input, outputPath, signal: outer }: Script,
  environment: Environment,
  tag: string,
  argv = shellCommand(script),
): Promise<ProgramResult> {
  const exitCode = await withTimeLimit(timeoutMs, outer, async (signal) => {
    if (signal.aborted) return undefined
    // A file, because a pipe would stay open for as long as any child of the script lives.
    const output = openSync(outputPath, 'w', 0o600)
    const child = spawn(argv[0], argv.slice(1), {
      cwd,
      env: environment,
      stdio: ['pipe', output, output],
      detached: true,
    })
    closeSync(output)
    // A quick script has ended already, but its pid still names the session of what it left running.
    const { pid } = child
    const shell = pid && (processTable.find(pid) ?? { pid, started: '' })
    child.stdin?.on('error', () => undefined).end(input)
    try {
      return await new Promise<number | undefined>((resolve, reject) => {
        signal.addEventListener('abort', () => resolve(undefined))
        child
          .on('error', reject)
          .on('exit', (code, killedBy) => resolve(shellExitCode(code, killedBy)))
      })
    } finally {
      child.stdin?.destroy()
      await stopProcesses(tag, { known: shell ? [shell] : [] })
    }
  })
  return { ...CUT_SHORT, exitCode }
}

export interface Command {
  readonly argv: readonly string[]
  readonly cwd: string
  readonly environment: Environment
  /** The command is a launcher, and itself writes the pid of the program that it starts. */
  readonly writesPid?: boolean
}
