import type * as ChildProcesses from 'node:child_process'
import type * as FileSystem from 'node:fs/promises'
import type * as Net from 'node:net'
import type * as Readline from 'node:readline'
import type { AgentFiles } from '../system/agent-files.js'
import type { Environment } from '../system/environment.js'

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

/** The keeper. It is started from its own source text, so it may use nothing else in this file. */
function keep(load: (name: string) => unknown): void {
  const { spawn } = load('node:child_process') as typeof ChildProcesses
  const files = load('node:fs/promises') as typeof FileSystem
  const net = load('node:net') as typeof Net
  const { createInterface } = load('node:readline') as typeof Readline
  const groups = new Map<number, number | undefined>()
  const send = (reply: object): boolean => process.stdout.write(`${JSON.stringify(reply)}\n`)

  const run = (id: number, request: KeeperRequest & { kind: 'run' }): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const { argv, cwd, environment: env, input } = request
      const child = spawn(argv[0], argv.slice(1), { cwd, env, detached: true })
      groups.set(id, child.pid)
      for (const name of ['stdout', 'stderr'] as const) {
        child[name].on('data', (chunk: Buffer) => {
          if (send({ id, [name]: chunk.toString('base64') })) return
          child[name].pause()
          process.stdout.once('drain', () => child[name].resume())
        })
      }
      child.stdin.on('error', () => undefined).end(Buffer.from(input, 'base64'))
      child.on('error', reject).on('exit', (code, signal) => {
        groups.delete(id)
        const finish = (): void => {
          if (process.stdout.writableNeedDrain && !child.stdout.closed) return void drain.refresh()
          clearTimeout(drain)
          for (const stream of child.stdio) stream?.destroy()
          resolve({ code, signal })
        }
        // A child of the program may hold its output open for ever.
        const drain = setTimeout(() => setImmediate(finish), 1000)
        child.on('close', finish)
      })
    })

  const relay = (port: number, socket: string): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const server = net.createServer({ allowHalfOpen: true, noDelay: true }, (inner) => {
        const outer = net.connect({ path: socket, allowHalfOpen: true })
        inner.on('error', () => outer.destroy()).pipe(outer)
        outer.on('error', () => inner.destroy()).pipe(inner)
      })
      server.on('error', reject).listen(port, () => {
        resolve((server.address() as Net.AddressInfo).port)
      })
    })

  const answer = async (id: number, request: KeeperRequest): Promise<unknown> => {
    if (request.kind === 'run') return run(id, request)
    if (request.kind === 'relay') return relay(request.port, request.socket)
    if (request.kind === 'file') return Reflect.apply(files[request.name], files, request.args)
    return undefined
  }

  process.stdout.setMaxListeners(0)
  createInterface({ input: process.stdin })
    .on('close', () => process.exit())
    .on('line', (line) => {
      const { id, ...request } = JSON.parse(line) as KeeperRequest & { id: number }
      const group = groups.get(id)
      if (request.kind === 'kill') {
        if (group) process.kill(-group, 'SIGKILL')
        return
      }
      answer(id, request).then(
        (value) => send({ id, value }),
        (error: unknown) => {
          const { message, code } = error as NodeJS.ErrnoException
          send({ id, error: { message, code } })
        },
      )
    })
}

export const KEEPER_SCRIPT = `(${String(keep)})(require)`
