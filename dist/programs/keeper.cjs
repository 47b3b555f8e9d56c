// Keeps a task's namespaces alive, and runs short programs and file operations in them for the
// monitor. It is started with `node -e`. src/sandbox/keeper.ts is its other end.
const { spawn } = require('node:child_process')
const files = require('node:fs/promises')
const net = require('node:net')
const { createInterface } = require('node:readline')

/** @typedef {import('../sandbox/keeper.js').KeeperRequest} Request */

/** @type {Map<number, number | undefined>} The process group of each program that runs, by its request's id. */
const groups = new Map()

/** @type {(reply: object) => boolean} */
const send = (reply) => process.stdout.write(`${JSON.stringify(reply)}\n`)

/** @type {(id: number, request: Request & { kind: 'run' }) => Promise<unknown>} */
const run = (id, request) =>
  new Promise((resolve, reject) => {
    const { argv, cwd, environment: env, input } = request
    const child = spawn(argv[0], argv.slice(1), { cwd, env, detached: true })
    groups.set(id, child.pid)
    for (const name of /** @type {const} */ (['stdout', 'stderr'])) {
      child[name].on('data', (chunk) => {
        if (send({ id, [name]: chunk.toString('base64') })) return
        child[name].pause()
        process.stdout.once('drain', () => child[name].resume())
      })
    }
    child.stdin.on('error', () => undefined).end(Buffer.from(input, 'base64'))
    child.on('error', reject).on('exit', (code, signal) => {
      groups.delete(id)
      const finish = () => {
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

/** @type {(port: number, socket: string) => Promise<unknown>} */
const relay = (port, socket) =>
  new Promise((resolve, reject) => {
    const server = net.createServer({ allowHalfOpen: true, noDelay: true }, (inner) => {
      const outer = net.connect({ path: socket, allowHalfOpen: true })
      inner.on('error', () => outer.destroy()).pipe(outer)
      outer.on('error', () => inner.destroy()).pipe(inner)
    })
    server.on('error', reject).listen(port, () => {
      resolve(/** @type {net.AddressInfo} */ (server.address()).port)
    })
  })

/** @type {(id: number, request: Request) => Promise<unknown>} */
const answer = async (id, request) => {
  if (request.kind === 'run') return run(id, request)
  if (request.kind === 'relay') return relay(request.port, request.socket)
  if (request.kind === 'file') return Reflect.apply(files[request.name], files, request.args)
  return undefined
}

process.stdout.setMaxListeners(0)
createInterface({ input: process.stdin })
  .on('close', () => process.exit())
  .on('line', (line) => {
    const { id, ...request } = JSON.parse(line)
    const group = groups.get(id)
    if (request.kind === 'kill') {
      if (group) process.kill(-group, 'SIGKILL')
      return
    }
    answer(id, request).then(
      (value) => send({ id, value }),
      ({ message, code }) => send({ id, error: { message, code } }),
    )
  })
