import { X509Certificate } from 'node:crypto'
import { text } from 'node:stream/consumers'
import { estimateUsd } from '../../src/claude/prices.js'
import { makeCertificate } from '../../src/sandbox/proxy/certificate.js'
import { whyNotProxied } from '../../src/sandbox/proxy/credentials.js'
import { maskedChunks } from '../../src/sandbox/proxy/reply-filter.js'
import { readUsage } from '../../src/sandbox/proxy/usage.js'

test.each([
  [{ ANTHROPIC_API_KEY: 'k' }, undefined],
  [{ ANTHROPIC_AUTH_TOKEN: 't', ANTHROPIC_BASE_URL: 'http://a.test/b' }, undefined],
  [
    { ANTHROPIC_API_KEY: 'k', CLAUDE_CODE_OAUTH_TOKEN: 't', CLAUDE_CODE_USE_VERTEX: '0' },
    undefined,
  ],
  [{ ANTHROPIC_API_KEY: 'k', CLAUDE_CODE_USE_BEDROCK: 'true' }, 'cloud'],
  [{ ANTHROPIC_API_KEY: ' ', CLAUDE_CODE_OAUTH_TOKEN: 't' }, 'subscription'],
  [{ ANTHROPIC_AUTH_TOKEN: 'sk-ant-oat01-made-up' }, 'subscription'],
  [{ ANTHROPIC_CUSTOM_HEADERS: 'x-key: k' }, 'no-key'],
  [{ ANTHROPIC_API_KEY: 'k', ANTHROPIC_BASE_URL: 'gateway.test:4000' }, 'base-url'],
])('%j is not proxied because of: %s', (environment, cause) => {
  expect(whyNotProxied(environment)?.cause).toBe(cause)
})

test('the certificate is for one host, and is no authority', () => {
  const certificate = new X509Certificate(makeCertificate('api.example.test').cert)
  expect(certificate.subjectAltName).toBe('DNS:api.example.test')
  expect(certificate.ca).toBe(false)
  expect(certificate.verify(certificate.publicKey)).toBe(true)
})

test('a secret is masked wherever the chunks are cut, and all else is kept', async () => {
  const bytes = Buffer.from('é abcabd-abc abcabcabd-abcabd é abca')
  for (let cut = 0; cut <= bytes.length; cut += 1) {
    const chunks = [bytes.subarray(0, cut), bytes.subarray(cut)]
    expect(await text(maskedChunks(chunks, ['abcabd']))).toBe(
      'é [redacted]-abc abc[redacted]-[redacted] é abca',
    )
  }
})

function usageIn(events) {
  const reports = []
  const reader = readUsage({ isStream: true, model: 'asked' }, (usage) => reports.push(usage))
  const stream = events.map((event) => `event: x\r\ndata: ${JSON.stringify(event)}\r\n\r\n`)
  for (const byte of Buffer.from(stream.join(''))) reader.push(Buffer.of(byte))
  reader.end()
  return reports
}

const START = {
  type: 'message_start',
  message: {
    id: 'msg',
    model: 'claude-opus-5-6',
    usage: {
      input_tokens: 10,
      output_tokens: 1,
      cache_read_input_tokens: 1000,
      cache_creation_input_tokens: 300,
      cache_creation: { ephemeral_5m_input_tokens: 100, ephemeral_1h_input_tokens: 200 },
      speed: 'fast',
    },
  },
}
const WORDS = { type: 'content_block_delta', delta: { type: 'text_delta', text: 'héllo' } }

test("a stream's last figures count, with those that its totals leave out", () => {
  const usage = {
    input_tokens: 20,
    output_tokens: 50,
    cache_read_input_tokens: null,
    server_tool_use: { web_search_requests: 2, web_fetch_requests: 1 },
    iterations: [
      { type: 'message', input_tokens: 20, output_tokens: 50 },
      { type: 'advisor_message', model: 'adviser', input_tokens: 7, output_tokens: 8 },
    ],
  }
  const [main, ...extras] = usageIn([
    START,
    WORDS,
    { type: 'message_delta', usage },
    { type: 'message_stop' },
  ])
  expect(main).toMatchObject({ id: 'msg', isCounted: true, webSearches: 2 })
  expect(estimateUsd(main.model, main.usage)).toBeCloseTo(
    (2 * ((20 + 100 * 1.25 + 200 * 2) * 4 + 50 * 20 + 1000 * 0.2)) / 1e6,
    9,
  )
  expect(extras).toMatchObject([{ id: 'msg/1', model: 'adviser', usage: { input: 7, output: 8 } }])
})

test('of a stream that was cut, the input and the characters are known', () => {
  expect(usageIn([START, WORDS, WORDS])).toMatchObject([
    { isCounted: false, characters: 10, usage: { input: 10, output: 1, cacheRead: 1000 } },
  ])
  expect(usageIn([{ type: 'error' }, 'nonsense'])).toEqual([])
})
