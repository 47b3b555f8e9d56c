import { spawn } from 'node:child_process'
import { closeSync, openSync } from 'node:fs'
import { constants } from 'node:os'
import { withTimeLimit } from './clock.js'
import type { Environment } from './environment.js'
import { processTable } from './process-table.js'
import { stopProcesses, tagVariable } from './stop-processes.js'

export interface ProgramOptions {
  readonly cwd: string
  readonly environment: Environment
  readonly limitMs: number
  readonly input?: string | Buffer
  readonly signal?: AbortSignal
}

export interface ProgramResult {
  /** Undefined when the time limit or the signal stopped it. */
  readonly exitCode: number | undefined
  readonly stdout: Buffer
  readonly stderr: string
}

const shellExitCode = (code: number | null, signal: NodeJS.Signals | null): number =>
  code ?? 128 + (signal ? constants.signals[signal] : 0)

/** Runs a well-behaved program and collects its output, or sends that to `stdoutPath`. */
export function runProgram(
  program: string,
  args: readonly string[],
  options: ProgramOptions & { readonly stdoutPath?: string },
): Promise<ProgramResult> {
  return withTimeLimit(options.limitMs, options.signal, (signal) => {
    const file = options.stdoutPath ? openSync(options.stdoutPath, 'w', 0o600) : undefined
    // In a session of its own, so that Ctrl-C at the terminal reaches the monitor alone.
    const child = spawn(program, args, {
      cwd: options.cwd,
      env: options.environment,
      stdio: ['pipe', file ?? 'pipe', 'pipe'],
      detached: true,
      signal,
      killSignal: 'SIGKILL',
    })
    if (file !== undefined) closeSync(file)
    const stdout: Buffer[] = []
    const stderr: Buffer[] = []
    child.stdout?.on('data', (chunk: Buffer) => stdout.push(chunk))
    child.stderr?.on('data', (chunk: Buffer) => stderr.push(chunk))
    child.stdin?.on('error', () => undefined).end(options.input)
    return new Promise((resolve, reject) => {
      const finish = (exitCode: number | undefined): void => {
        for (const stream of child.stdio) stream?.destroy()
        resolve({ exitCode, stdout: Buffer.concat(stdout), stderr: String(Buffer.concat(stderr)) })
      }
      child.on('close', (code, killedBy) => {
        finish(shellExitCode(code, killedBy))
      })
      child.on('error', (error) => {
        if (signal.aborted) finish(undefined)
        else reject(error)
      })
    })
  })
}

/**
 * Runs a user's bash script as a workflow's `shell: bash` would, then stops everything tagged.
 * Returns the exit code, or undefined when the time limit or the signal stopped it.
 */
export function runScript(
  script: string,
  options: ProgramOptions & { readonly tag: string; readonly outputPath: string },
): Promise<number | undefined> {
  return withTimeLimit(options.limitMs, options.signal, async (signal) => {
    if (signal.aborted) return undefined
    // A file, because a pipe would stay open for as long as any child of the script lives.
    const output = openSync(options.outputPath, 'w', 0o600)
    const child = spawn('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', script], {
      cwd: options.cwd,
      env: { ...options.environment, [tagVariable(options.tag)]: '1' },
      stdio: ['pipe', output, output],
      detached: true,
    })
    closeSync(output)
    // A quick script has ended already, but its pid still names the session of what it left running.
    const { pid } = child
    const shell = pid && (processTable.find(pid) ?? { pid, started: '' })
    child.stdin?.on('error', () => undefined).end(options.input)
    try {
      return await new Promise<number | undefined>((resolve, reject) => {
        signal.addEventListener('abort', () => {
          resolve(undefined)
        })
        child.on('error', reject).on('exit', (code, killedBy) => {
          resolve(shellExitCode(code, killedBy))
        })
      })
    } finally {
      child.stdin?.destroy()
      await stopProcesses(options.tag, { known: shell ? [shell] : [] })
    }
  })
}
