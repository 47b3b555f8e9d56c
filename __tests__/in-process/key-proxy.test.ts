import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as delay } from 'node:timers/promises'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { grantKey } from '../../src/sandbox/proxy/key-proxy.js'
import { directoryWith } from '../../testkit/directory.js'
import { API_KEY, until } from '../../testkit/host.js'
import { sendJson, serve } from '../../testkit/loopback.js'
import { begin, dial, secureTunnel, send, tunnel } from '../../testkit/tls-client.js'
import { startNetwork } from '../../testkit/tls-network.js'

const API = 'api.anthropic.com'
const MESSAGE = { id: 'msg', model: 'model', usage: { input_tokens: 5, output_tokens: 7 } }
const OPENING = `data: ${JSON.stringify({ type: 'message_start', message: MESSAGE })}\n\n`
const SSE = { 'content-type': 'text/event-stream' }
const STREAMING = { body: '{"stream":true}' }
const answer = (_request, response) => sendJson(response, 200, MESSAGE)

const closers = []
afterEach(() => Promise.all(closers.splice(0).map((close) => close())))

/** A grant whose only way out is a proxy on loopback, behind which `handle` plays every host. */
async function granted(handle = answer, { environment = {}, ...options } = {}) {
  const hosts = { [API]: handle, 'gateway.test': handle, 'other.test': handle }
  const network = await startNetwork(directoryWith({}), hosts)
  closers.push(network.close)
  const directory = directoryWith({})
  const usages = []
  const grant = await grantKey({
    environment: {
      ANTHROPIC_API_KEY: API_KEY,
      HTTPS_PROXY: network.url.replace('//', '//me:pass@'),
      NODE_EXTRA_CA_CERTS: network.certificatesFile,
      ...(typeof environment === 'function' ? environment(network) : environment),
    },
    directory,
    onUsage: (usage) => usages.push(usage),
    ...options,
  })
  closers.push(grant.revoke)
  const given = grant.environment
  const address = options.relay?.socketPath ?? grant.port
  const connect = (host = API) =>
    given.ANTHROPIC_BASE_URL
      ? dial(address)
      : secureTunnel(address, host, readFileSync(given.NODE_EXTRA_CA_CERTS))
  const message = ({ headers, ...sent } = {}) => ({
    method: 'POST',
    path: '/v1/messages?beta=true',
    body: '{}',
    headers: { 'x-api-key': given.ANTHROPIC_API_KEY, ...headers },
    ...sent,
  })
  const ask = async (sent) => send(await connect(), message(sent))
  const start = async (sent) => begin(await connect(), message(sent))
  return { grant, given, network, directory, usages, connect, message, ask, start }
}

test('every credential is swapped for a placeholder, and back on the way to the API', async () => {
  const { given, network, directory, ask } = await granted(answer, {
    environment: {
      ANTHROPIC_AUTH_TOKEN: 'made-up-token\n',
      ANTHROPIC_CUSTOM_HEADERS: 'X-Gateway: made-up: value\r\nanthropic-beta: b\nmade-up-stray',
      CLAUDE_CODE_OAUTH_TOKEN: 'made-up-subscription',
      SECOND_NAME: `Bearer ${API_KEY}`,
    },
  })
  const files = readdirSync(directory).map((name) => readFileSync(join(directory, name), 'utf8'))
  expect(JSON.stringify([given, files])).not.toMatch(/made-up|PRIVATE KEY/)

  const [, gateway] = /^X-Gateway: (\S+)\nanthropic-beta: b$/.exec(given.ANTHROPIC_CUSTOM_HEADERS)
  const headers = { authorization: `Bearer ${given.ANTHROPIC_AUTH_TOKEN}`, 'x-gateway': gateway }
  expect(JSON.parse((await ask({ headers })).body)).toEqual(MESSAGE)
  await ask({ headers: { 'x-copy': given.ANTHROPIC_API_KEY, authorization: 'Bearer own' } })

  const [first, second] = network.requests.map((request) => request.headers)
  expect(first).toMatchObject({
    'x-api-key': API_KEY,
    authorization: 'Bearer made-up-token',
    'x-gateway': 'made-up: value',
  })
  expect(second['x-copy']).toBe(given.ANTHROPIC_API_KEY)
  expect(second).not.toHaveProperty('authorization')
  // Both requests took one connection.
  expect(network.asked).toEqual([
    { target: `${API}:443`, authorization: `Basic ${btoa('me:pass')}` },
  ])
})

test('a placeholder serves its own grant alone, and revoking ends it and its streams', async () => {
  const hang = (_request, response) => response.writeHead(200, SSE).write(OPENING)
  const [one, other] = [await granted(hang), await granted()]
  const headers = { 'x-api-key': one.given.ANTHROPIC_API_KEY }
  expect((await other.ask({ headers })).status).toBe(401)
  expect(other.network.requests).toEqual([])

  const reply = await one.start(STREAMING)
  await until(() => reply.readableLength > 0)
  const cut = expect(text(reply)).rejects.toThrow()
  await one.grant.revoke()
  expect(one.usages).toMatchObject([{ isCounted: false, usage: { input: 5 } }])
  await cut
  await expect(tunnel(one.grant.port, `${API}:443`)).rejects.toThrow('ECONNREFUSED')
  expect(readdirSync(one.directory)).toEqual([])
})

describe.each([
  ['Anthropic', undefined, API, ''],
  ['an https gateway', 'https://gateway.test/llm/', 'gateway.test', '/llm'],
  ['an http gateway', 'http://gateway.test/llm', 'gateway.test', 'http://gateway.test/llm'],
])('with %s', (_name, ANTHROPIC_BASE_URL, host, prefix) => {
  const environment = { ANTHROPIC_BASE_URL }

  test('the key goes to the listed paths of that host alone', async () => {
    const { network, ask } = await granted(answer, { environment })
    for (const path of [
      '/v1/files',
      '/v1/messages/batches',
      '/v1/messages/../files',
      '/v1/messages/%2e%2e/files',
      '/api/../v1/files',
      '/v1/messages;x',
      '/v1/messages#/../files',
      '//other.test/v1/messages',
      'https://other.test/v1/messages',
    ]) {
      expect({ path, status: (await ask({ path })).status }).toEqual({ path, status: 404 })
    }
    expect((await ask({ method: 'PUT' })).status).toBe(404)
    expect(network.requests).toEqual([])

    await ask({ headers: { host: 'other.test', 'x-forwarded-host': 'other.test' } })
    expect(network.requests).toMatchObject([
      { host, url: `${prefix}/v1/messages?beta=true`, headers: { host, 'x-api-key': API_KEY } },
    ])
    expect(JSON.stringify(network.requests)).not.toContain('other.test')
  })

  test('a redirect is neither followed nor passed on', async () => {
    const redirect = (_request, response) =>
      response.writeHead(307, { location: 'https://other.test/v1/messages' }).end()
    const { network, ask } = await granted(redirect, { environment })
    expect(await ask()).toMatchObject({ status: 502, body: expect.stringContaining('redirect') })
    expect(network.requests).toHaveLength(1)
  })
})

test("Anthropic's other paths get no key, not even the client's own, and a gateway's are closed", async () => {
  const path = '/api/web/domain_info?domain=example.test'
  const sent = { method: 'GET', path, body: undefined, headers: { authorization: 'Bearer own' } }
  const { network, ask } = await granted()
  expect((await ask(sent)).status).toBe(200)
  expect(JSON.stringify(network.requests)).not.toMatch(/x-api-key|authorization/)
  const environment = { ANTHROPIC_BASE_URL: 'https://gateway.test' }
  expect((await (await granted(answer, { environment })).ask(sent)).status).toBe(404)
})

test.each([200, 401])('a reply with status %d never echoes the key', async (status) => {
  const echo = ({ headers }, response) =>
    response
      .writeHead(status, { 'content-encoding': 'gzip', 'x-seen': headers['x-api-key'], 'x-id': 1 })
      .end(gzipSync(`${headers['x-api-key']} of platform-engineering`))
  const environment = { ANTHROPIC_CUSTOM_HEADERS: 'x-team: platform-engineering' }
  const reply = await (await granted(echo, { environment })).ask()
  expect(reply).toMatchObject({
    status,
    headers: { 'x-id': '1' },
    body: `[redacted] of ${status === 200 ? 'platform-engineering' : '[redacted]'}`,
  })
  expect(JSON.stringify(reply)).not.toContain(API_KEY)
})

test.each([
  ['gzip', gzipSync, {}, JSON.stringify(MESSAGE)],
  ['br', brotliCompressSync, SSE, OPENING],
])('usage is read from a reply in %s', async (encoding, compress, headers, body) => {
  const { ask, usages } = await granted((_request, response) =>
    response.writeHead(200, { ...headers, 'content-encoding': encoding }).end(compress(body)),
  )
  expect((await ask()).body).toBe(body)
  expect(usages).toMatchObject([{ id: 'msg', model: 'model', usage: { input: 5, output: 7 } }])
})

test('a reply without streaming is counted even if its client has gone', async () => {
  let waiting
  const { connect, message, usages } = await granted((_request, response) => (waiting = response))
  const socket = await connect()
  const gone = expect(send(socket, message())).rejects.toThrow()
  await until(() => waiting)
  socket.destroy()
  await gone
  await connect()
  answer(undefined, waiting)
  expect(await until(() => usages[0])).toMatchObject({ isCounted: true, usage: { output: 7 } })
})

test('past the budget only requests that cost nothing go on', async () => {
  const proxy = await granted(answer, { mayStart: () => proxy.usages.length === 0 })
  expect((await proxy.ask()).status).toBe(200)
  expect(await proxy.ask()).toMatchObject({ status: 402, headers: { 'x-should-retry': 'false' } })
  expect((await proxy.ask({ path: '/v1/messages/count_tokens' })).status).toBe(200)
  expect({ requests: proxy.network.requests.length, usages: proxy.usages.length }).toEqual({
    requests: 2,
    usages: 1,
  })
})

test('a silent stream is cut, but not one with pings, nor a slow reply without streaming', async () => {
  const silenceMs = 600
  let cuts = 0
  const { ask } = await granted(
    async ({ headers: { 'x-case': name } }, response) => {
      if (name === 'stalls' || name === 'pings') response.writeHead(200, SSE).write(OPENING)
      if (name === 'stalls' || name === 'mute') return
      for (let count = 0; count < 20; count += 1) {
        await delay(silenceMs / 12)
        if (name === 'pings') response.write(': ping\n\n')
      }
      response.end()
    },
    { silenceMs: () => silenceMs, onSilence: () => (cuts += 1) },
  )
  const gzipped = { body: gzipSync(STREAMING.body) }
  const ends = await Promise.allSettled([
    ask({ ...STREAMING, headers: { 'x-case': 'stalls' } }),
    ask({ ...gzipped, headers: { 'x-case': 'mute', 'content-encoding': 'gzip' } }),
    ask({ ...STREAMING, headers: { 'x-case': 'pings' } }),
    ask({ headers: { 'x-case': 'slow' } }),
  ])
  expect(ends.map(({ status }) => status)).toEqual([
    'rejected',
    'rejected',
    'fulfilled',
    'fulfilled',
  ])
  expect(cuts).toBe(2)
})

test("an API that is not trusted gets no key, and the system's authorities count", async () => {
  const distrusting = await granted(answer, { environment: { NODE_EXTRA_CA_CERTS: undefined } })
  expect(await distrusting.ask()).toMatchObject({
    status: 502,
    body: expect.stringMatching(/could not reach api\.anthropic\.com: .*certificate/),
  })
  expect(distrusting.network.requests).toEqual([])

  const trusting = await granted(answer, {
    environment: (network) => ({
      NODE_EXTRA_CA_CERTS: '',
      SSL_CERT_FILE: network.certificatesFile,
    }),
  })
  expect((await trusting.ask()).status).toBe(200)
})

test('a connection that the API has closed is not used again', async () => {
  const sockets = []
  const server = await serve((request, response) => {
    sockets.push(request.socket)
    answer(request, response)
  })
  closers.push(server.close)
  const { ask } = await granted(answer, { environment: { ANTHROPIC_BASE_URL: server.url } })
  await ask()
  sockets[0].end()
  await until(() => sockets[0].destroyed)
  expect((await ask()).status).toBe(200)
})

test("other hosts are under the gate's policy, on a socket too, and the API needs no entry", async () => {
  const refused = []
  const policy = {
    allowedHosts: ['other.test'],
    onRefused: (message) => refused.push(message.split('add the line: ')[1]),
    resolve: async () => [],
  }
  const relay = { socketPath: join(directoryWith({}), 'key'), port: 3129 }
  const gate = { policy, variables: { HTTPS_PROXY: 'http://127.0.0.1:3128' } }
  const { given, network, connect, ask } = await granted(answer, { gate, relay })

  expect(given.HTTPS_PROXY).toBe('http://127.0.0.1:3129')
  expect(readFileSync(given.CLAUDE_ENV_FILE, 'utf8')).toContain('HTTPS_PROXY=http://127.0.0.1:3128')
  expect((await ask()).status).toBe(200)
  expect((await send(await connect('other.test'), { path: '/' })).status).toBe(200)
  await expect(connect('gateway.test')).rejects.toThrow('403')
  await expect(tunnel(relay.socketPath, `${API}:8443`)).rejects.toThrow('403')
  const plain = await send(dial(relay.socketPath), { path: `http://${API}/v1/messages` })
  expect(plain.status).toBe(403)
  expect(refused).toEqual(['gateway.test', `${API}:8443`, API])
  expect(network.requests.map(({ host }) => host)).toEqual([API, 'other.test'])
})

test("Bash commands get the user's variables back, and then the user's own file", async () => {
  const own = join(directoryWith({ "it's mine": 'export OWN="$NO_PROXY!"' }), "it's mine")
  const NO_PROXY = "* $(a) 'b'"
  const { given, network } = await granted(answer, {
    environment: { NO_PROXY, CLAUDE_ENV_FILE: own },
  })
  const script = '. "$CLAUDE_ENV_FILE"; echo "$OWN|${https_proxy-unset}|$NODE_EXTRA_CA_CERTS"'
  expect(execFileSync('/bin/sh', ['-c', script], { env: given, encoding: 'utf8' })).toBe(
    `${NO_PROXY}!|unset|${network.certificatesFile}\n`,
  )
})
