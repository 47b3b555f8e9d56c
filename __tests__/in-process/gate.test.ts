import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { forwardLocalPort, openGate } from '../../src/sandbox/proxy/gate.js'
import { directoryWith } from '../../testkit/directory.js'
import { until } from '../../testkit/host.js'
import { sendJson, serve } from '../../testkit/loopback.js'
import { dial, secureTunnel, send, tunnel } from '../../testkit/tls-client.js'
import { startNetwork } from '../../testkit/tls-network.js'

const open = []
afterEach(() => Promise.all(open.splice(0).map((server) => server.close())))
const kept = (server) => (open.push(server), server)

/** Every name leads to loopback unless the test says otherwise, so nothing leaves this machine. */
async function gateFor(allowedHosts, options = {}) {
  const refusals = []
  const lookups = []
  const gate = await openGate({
    allowedHosts,
    environment: {},
    onRefused: (refusal) => refusals.push(refusal),
    resolve: async (name) => (lookups.push(name), ['127.0.0.1']),
    ...options,
  })
  return { ...kept(gate), refusals, lookups }
}

async function webServer() {
  const seen = []
  const server = await serve(({ url, headers }, response, body) => {
    seen.push({ url, headers, body: String(body) })
    sendJson(response, 200, 'hello')
  })
  return { port: Number(new URL(kept(server).url).port), seen }
}

/** Greets first, and answers only when its client has finished sending. */
async function tcpService() {
  const sockets = []
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    let received = ''
    sockets.push(socket)
    socket.on('error', () => {}).write('ready ')
    socket.on('data', (chunk) => (received += chunk)).on('end', () => socket.end(received))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { port: kept(server).address().port, sockets }
}

test('a listed host is reached by tunnel and by plain request, at the address that was checked', async () => {
  const { port, seen } = await webServer()
  const gate = await gateFor(['*.example.test', `localhost:${port}`])

  const socket = await tunnel(gate.port, `A.Example.test.:${port}`)
  expect(await send(socket, { path: '/a' })).toMatchObject({ status: 200, body: '"hello"' })
  const plain = await send(dial(gate.port), {
    method: 'DELETE',
    path: `http://b.example.test:${port}/b?c`,
    headers: { host: 'other.test', 'proxy-authorization': 'x', 'transfer-encoding': 'chunked' },
    body: 'data',
  })

  expect(plain.body).toBe('"hello"')
  expect(seen[1]).toMatchObject({ url: '/b?c', body: 'data' })
  expect(seen[1].headers.host).toBe(`b.example.test:${port}`)
  expect(seen[1].headers).not.toHaveProperty('proxy-authorization')
  expect(gate.lookups).toEqual(['a.example.test', 'b.example.test'])
  expect(gate.refusals).toEqual([])
})

test('an unlisted host is refused without a lookup, with the line that would allow it', async () => {
  const { port, seen } = await webServer()
  const gate = await gateFor(['example.test'])

  await expect(tunnel(gate.port, `other.test:${port}`)).rejects.toThrow(
    `403 other.test:${port} is not in allowed-hosts. To allow it, add the line: other.test:${port}`,
  )
  await expect(tunnel(gate.port, `2130706433:${port}`)).rejects.toThrow('403')
  const path = `http://example.test@other.test:${port}/`
  const plain = await send(dial(gate.port), { path, headers: { host: 'example.test' } })

  expect(plain.status).toBe(403)
  expect(gate.refusals.map((message) => message.split('add the line: ')[1])).toEqual([
    `other.test:${port}`,
    `localhost:${port}`,
    `other.test:${port}`,
  ])
  expect({ seen, lookups: gate.lookups }).toEqual({ seen: [], lookups: [] })
})

test.each(['127.0.0.1', '::ffff:127.0.0.1', '0.0.0.0'])(
  'a listed name does not open %s',
  async (address) => {
    const { port, seen } = await webServer()
    const gate = await gateFor(['example.test'], { resolve: async () => [address] })
    await expect(tunnel(gate.port, `example.test:${port}`)).rejects.toThrow(/^403 .* local address/)
    const plain = await send(dial(gate.port), { path: `http://example.test:${port}/` })
    expect(plain.status).toBe(403)
    expect(gate.refusals).toEqual(
      Array(2).fill(expect.stringContaining('leads to the local address')),
    )
    expect(seen).toEqual([])
  },
)

test('a bad request and a host that is down get an answer, and the gate lives on', async () => {
  const closed = await serve(() => {})
  await closed.close()
  const { port } = new URL(closed.url)
  const gate = await gateFor([`localhost:${port}`])
  await expect(tunnel(gate.port, 'example.test')).rejects.toThrow('400')
  expect((await send(dial(gate.port), { path: '/' })).status).toBe(400)
  await expect(tunnel(gate.port, `localhost:${port}`)).rejects.toThrow(/^502 .*localhost: E[A-Z]+/)
  expect((await send(dial(gate.port), { path: closed.url })).status).toBe(502)
})

test("the gate goes through the user's proxy, but for NO_PROXY", async () => {
  const { port, seen } = await webServer()
  const hosts = { 'far.test': (_request, response) => response.end('far') }
  const network = kept(await startNetwork(directoryWith({}), hosts))
  const proxy = network.url.replace('//', '//me:p%40ss@')
  const gate = await gateFor(['*.test', `localhost:${port}`], {
    environment: { https_proxy: proxy, HTTP_PROXY: proxy, NO_PROXY: 'near.test' },
    resolve: async (name) => (/near|loop/.test(name) ? ['127.0.0.1'] : Promise.reject(new Error())),
  })

  const secure = await secureTunnel(gate.port, 'far.test', readFileSync(network.certificatesFile))
  expect((await send(secure, { path: '/' })).body).toBe('far')
  expect((await send(dial(gate.port), { path: 'http://far.test/a' })).body).toBe('far')
  await send(dial(gate.port), { path: `http://near.test:${port}/` })
  await expect(tunnel(gate.port, 'loop.test:443')).rejects.toThrow(/^403 .* local address/)
  await expect(tunnel(gate.port, 'none.test:443')).rejects.toThrow(/^502 .* answered 502\n$/)

  expect(seen).toHaveLength(1)
  expect(network.asked).toEqual(
    ['far.test:443', 'http://far.test/a', 'none.test:443'].map((target) => ({
      target,
      authorization: `Basic ${btoa('me:p@ss')}`,
    })),
  )
})

test('the gate and a forwarded port listen on sockets, and closing ends their connections', async () => {
  const directory = directoryWith({})
  const [gatePath, portPath] = [join(directory, 'gate'), join(directory, 'port')]
  const { port, sockets } = await tcpService()
  const gate = await gateFor([`localhost:${port}`], { relay: { socketPath: gatePath, port: 3128 } })
  const forwarder = kept(await forwardLocalPort(port, { socketPath: portPath, port }))
  const connections = async () => [await tunnel(gatePath, `localhost:${port}`), dial(portPath)]
  expect(gate.variables).toMatchObject({ https_proxy: 'http://127.0.0.1:3128' })

  const large = 'x'.repeat(2 ** 21)
  for (const socket of await connections()) {
    expect((await text(socket.end(large))).length).toBe(`ready ${large}`.length)
  }

  const idle = (await connections()).map((socket) => socket.on('error', () => {}).resume())
  await until(() => sockets.length === 4)
  await Promise.all([gate.close(), forwarder.close()])
  await until(() => [...idle, ...sockets].every((socket) => socket.destroyed))
  expect([gatePath, portPath].filter(existsSync)).toEqual([])
})

test('a socket path that would be cut short is refused', async () => {
  const socketPath = join(directoryWith({}), 'x'.repeat(100))
  await expect(gateFor([], { relay: { socketPath, port: 1 } })).rejects.toThrow(/shorter directory/)
})
