// The key proxy with the real Claude Code. Its only way out is a proxy of the test's own.
import { grantKey } from '../../src/sandbox/proxy/key-proxy.js'
import { API_KEY, createHost, until } from '../../testkit/host.js'
import { sendJson } from '../../testkit/loopback.js'
import { bash, say, stall, startModel, use } from '../../testkit/model.js'
import { servedBy, startNetwork } from '../../testkit/tls-network.js'

const MANAGED = { uuid: 'u', checksum: 'c', settings: { permissions: { deny: ['Bash(touch:*)'] } } }

const closers = []
afterEach(async () => {
  for (const close of closers.splice(0).reverse()) await close()
})

async function claudeBehindProxy(script, { environment = {}, ...options } = {}) {
  const host = createHost({ repository: false })
  const model = await startModel(script)
  const network = await startNetwork(host.root, {
    'api.anthropic.com': (request, response) => {
      if (request.url === '/api/claude_code/settings') sendJson(response, 200, MANAGED)
      else if (request.url.startsWith('/api/web/')) sendJson(response, 200, { can_fetch: true })
      else servedBy(model)(request, response)
    },
    'gateway.test': (request, response) => {
      request.url = request.url.replace(/^\/llm/, '')
      servedBy(model)(request, response)
    },
  })
  const usages = []
  const grant = await grantKey({
    environment: {
      ...host.env,
      CLAUDE_CODE_MAX_RETRIES: '2',
      ANTHROPIC_API_KEY: API_KEY,
      HTTPS_PROXY: network.url,
      NODE_EXTRA_CA_CERTS: network.certificatesFile,
      CLAUDE_ENV_FILE: host.write('own.sh', 'export OWN=kept'),
      ...environment,
    },
    directory: host.temp,
    onUsage: (usage) => usages.push(usage),
    ...options,
  })
  closers.push(host.remove, model.close, network.close, grant.revoke)
  const flags = '--output-format stream-json --verbose --include-partial-messages'
  const args = ['-p', 'Go.', ...flags.split(' '), '--allowedTools', 'Bash,WebFetch']
  const claude = host.spawn('claude', args, { env: grant.environment })
  const events = () => claude.stdout.trim().split('\n').map(JSON.parse)
  return { host, model, network, grant, usages, claude, events }
}

test('the API sees the key, the agent a placeholder, and managed settings and the host list apply', async () => {
  const refused = []
  const policy = {
    allowedHosts: [],
    onRefused: (message) => refused.push(message.split('add the line: ')[1]),
  }
  const { host, network, grant, usages, claude } = await claudeBehindProxy(
    [
      bash('env > env.txt'),
      bash('touch denied'),
      use('WebFetch', { url: 'https://docs.example.test/', prompt: 'Read it.' }),
      say('Done.'),
    ],
    { gate: { policy, variables: {} } },
  )
  expect(await claude.exit).toBe(0)

  const keys = new Map(network.requests.map(({ url, headers }) => [url, headers['x-api-key']]))
  expect(Object.fromEntries(keys)).toEqual({
    '/api/claude_code/settings': API_KEY,
    '/api/claude_code/policy_limits': API_KEY,
    '/v1/messages?beta=true': API_KEY,
    '/api/web/domain_info?domain=docs.example.test': undefined,
  })
  expect(host.read('env.txt').split('\n')).toEqual(
    expect.arrayContaining([
      `ANTHROPIC_API_KEY=${grant.environment.ANTHROPIC_API_KEY}`,
      `HTTPS_PROXY=${network.url}`,
      `NODE_EXTRA_CA_CERTS=${network.certificatesFile}`,
      'OWN=kept',
    ]),
  )
  expect(host.read('env.txt') + claude.stdout).not.toContain(API_KEY)
  expect(host.has('denied')).toBe(false)
  expect([...new Set(refused)]).toEqual(['docs.example.test'])
  expect(usages.map(({ usage }) => usage.output)).toEqual([100, 100, 100, 100])
})

test("a gateway gets its token and headers, and usage is known after Claude Code's death", async () => {
  const { model, network, usages, claude } = await claudeBehindProxy([bash('true'), stall()], {
    environment: {
      ANTHROPIC_BASE_URL: 'https://gateway.test/llm',
      ANTHROPIC_API_KEY: undefined,
      ANTHROPIC_AUTH_TOKEN: 'made-up-token',
      ANTHROPIC_CUSTOM_HEADERS: 'X-Gateway-Key: made-up-header',
    },
  })
  await until(() => claude.stdout.includes('Let me thi'))
  claude.kill('SIGKILL')
  await until(() => usages.length === 2)

  expect(usages).toMatchObject([
    { isCounted: true, usage: { input: 1000, output: 100 } },
    { isCounted: false, usage: { input: 1000 }, characters: 10 },
  ])
  expect(network.requests[0].url).toBe('/llm/v1/messages?beta=true')
  expect(model.requests[0].headers).toMatchObject({
    authorization: 'Bearer made-up-token',
    'x-gateway-key': 'made-up-header',
  })
})

test('a cut stream is retried in place, and a spent budget ends Claude Code without a retry', async () => {
  let asked = 0
  const { model, claude, events } = await claudeBehindProxy([stall(), bash('true')], {
    silenceMs: () => 1000,
    mayStart: () => (asked += 1) <= 2,
  })
  expect(await claude.exit).toBe(1)

  expect({ asked, sent: model.requests.length }).toEqual({ asked: 3, sent: 2 })
  expect(events().filter(({ subtype }) => subtype === 'api_retry')).toHaveLength(1)
  expect(events().at(-1)).toMatchObject({
    type: 'result',
    is_error: true,
    terminal_reason: 'api_error',
    api_error_status: 402,
    result: 'API Error: 402 The task has spent its budget (max-cost-usd).',
  })
})
