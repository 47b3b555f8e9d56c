import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { closeSync, openSync, writeFileSync } from 'node:fs'
import { Socket } from 'node:net'
import { createInterface } from 'node:readline'
import * as v from 'valibot'
import type { AgentFiles } from '../system/agent-files.js'
import { within, withTimeLimit } from '../system/clock.js'
import type { Environment } from '../system/environment.js'
import { parseJson } from '../system/json.js'
import { CUT_SHORT, type Program, type ProgramResult, shellExitCode } from '../system/program.js'
import { oneLine } from '../task/text.js'

const START_LIMIT_MS = 60_000
const KILL_LIMIT_MS = 2000

/** One line of JSON each. Bytes are in base64. */
export type KeeperRequest =
  | {
      readonly kind: 'run'
      readonly argv: readonly [string, ...string[]]
      readonly cwd: string
      readonly environment: Environment
      readonly input: string
    }
  | { readonly kind: 'kill' }
  | { readonly kind: 'file'; readonly name: keyof AgentFiles; readonly args: readonly unknown[] }
  /** Leads a port on the sandbox's own loopback to a socket of the monitor's. Answers with the port. */
  | { readonly kind: 'relay'; readonly port: number; readonly socket: string }

/** A git filter of the agent's runs beside the keeper and could forge a reply, so none is trusted. */
const Reply = v.object({
  id: v.number(),
  stdout: v.optional(v.string()),
  stderr: v.optional(v.string()),
  value: v.optional(v.unknown()),
  error: v.optional(v.object({ message: v.string(), code: v.optional(v.string()) })),
})

const Exit = v.object({ code: v.nullable(v.number()), signal: v.nullable(v.string()) })

export class KeeperLost extends Error {}

interface Pending {
  readonly resolve: (value: unknown) => void
  readonly reject: (error: unknown) => void
  readonly onOutput?: (stream: 'stdout' | 'stderr', chunk: Buffer) => void
}

/**
 * The process that keeps a task's namespaces alive. It runs git and the other short programs, of
 * which a task has dozens, without a launch for each.
 */
export class Keeper {
  /** Resolves, once the view is complete, with the address by which the launcher joins it. */
  readonly ready: Promise<string>
  hasEnded = false
  readonly #child: ChildProcessWithoutNullStreams
  readonly #ended: Promise<void>
  readonly #pending = new Map<number, Pending>()
  #lastId = 0
  #stderr = ''

  constructor(argv: Program['argv'], environment: Environment) {
    const child = spawn(argv[0], argv.slice(1), { cwd: '/', env: environment, detached: true })
    this.#child = child
    child.stdin.on('error', () => undefined)
    child.stderr.on('data', (chunk: Buffer) => {
      this.#stderr = `${this.#stderr}${String(chunk)}`.slice(-2000)
    })
    let address: string | undefined
    createInterface({ input: child.stdout }).on('line', (line) => {
      if (address === undefined) address = line
      else this.#hear(parseJson(line))
    })
    this.#ended = new Promise<unknown>((resolve) => {
      child.on('error', resolve).on('close', resolve)
    }).then(() => {
      this.hasEnded = true
      for (const { reject } of this.#pending.values()) reject(this.#lost())
    })
    const first = this.ask({ kind: 'file', name: 'access', args: ['/'] })
    this.ready = within(START_LIMIT_MS, first).then(() => address ?? '')
  }

  #lost(): Error {
    return new KeeperLost(
      `the sandbox has ended (${oneLine(this.#stderr, 300) || 'it was killed'})`,
    )
  }

  #hear(reply: unknown): void {
    if (!v.is(Reply, reply)) return
    const { id, value, error } = reply
    const pending = this.#pending.get(id)
    const stream = (['stdout', 'stderr'] as const).find((name) => reply[name] !== undefined)
    try {
      if (stream) pending?.onOutput?.(stream, Buffer.from(reply[stream] ?? '', 'base64'))
      else if (error) pending?.reject(Object.assign(new Error(), error))
      else pending?.resolve(value)
    } catch (failure) {
      pending?.reject(failure)
    }
  }

  #send(id: number, request: KeeperRequest): void {
    this.#child.stdin.write(`${JSON.stringify({ id, ...request })}\n`)
  }

  ask(request: KeeperRequest, onOutput?: Pending['onOutput']): Promise<unknown> {
    if (this.hasEnded) return Promise.reject(this.#lost())
    const id = ++this.#lastId
    this.#send(id, request)
    this.#holdEventLoop('ref')
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject, onOutput })
    }).finally(() => {
      this.#pending.delete(id)
      if (this.#pending.size === 0 && !this.#child.stdin.writableEnded) this.#holdEventLoop('unref')
    })
  }

  /** An idle keeper must not keep this process from ending. It ends along with it. */
  #holdEventLoop(method: 'ref' | 'unref'): void {
    this.#child[method]()
    for (const stream of this.#child.stdio) if (stream instanceof Socket) stream[method]()
  }

  /** As `runProgram`, with the whole environment given. */
  run(program: Program, environment: Environment): Promise<ProgramResult> {
    return withTimeLimit(program.timeoutMs, program.signal, async (signal) => {
      if (signal.aborted) return CUT_SHORT
      const { argv, cwd, stdoutPath } = program
      const file = stdoutPath ? openSync(stdoutPath, 'w', 0o600) : undefined
      const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] }
      const input = Buffer.from(program.input ?? '').toString('base64')
      const answer = this.ask({ kind: 'run', argv, cwd, environment, input }, (stream, chunk) => {
        if (stream === 'stdout' && file !== undefined) writeFileSync(file, chunk)
        else output[stream].push(chunk)
      })
      const id = this.#lastId
      let timer: NodeJS.Timeout | undefined
      signal.addEventListener('abort', () => {
        this.#send(id, { kind: 'kill' })
        // A keeper that has been frozen would never answer.
        timer = setTimeout(() => void this.stop(), KILL_LIMIT_MS)
      })
      const isStopped = (): boolean => signal.aborted
      try {
        const { code, signal: killedBy } = v.parse(Exit, await answer)
        return {
          exitCode:
            isStopped() && killedBy ? undefined : shellExitCode(code, killedBy as NodeJS.Signals),
          stdout: Buffer.concat(output.stdout),
          stderr: String(Buffer.concat(output.stderr)),
        }
      } catch (error) {
        if (isStopped()) return CUT_SHORT
        throw error
      } finally {
        clearTimeout(timer)
        if (file !== undefined) closeSync(file)
      }
    })
  }

  /** Resolves when all its processes are gone. */
  async stop(): Promise<void> {
    this.#holdEventLoop('ref')
    this.#child.stdin.end()
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), 250)
    await this.#ended
    clearTimeout(timer)
  }
}
