import { bash, hangUp, refuse, say, usageLimit } from '../../testkit/model.js'
import { endings } from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'

const SUBSCRIPTION = {
  ANTHROPIC_API_KEY: undefined,
  CLAUDE_CODE_OAUTH_TOKEN: 'made-up-oauth-token-41c9',
}
const OWN_RETRIES = { CLAUDE_CODE_MAX_RETRIES: undefined }

test.each([
  ['overload', refuse(529, 'overloaded_error', 'Overloaded')],
  ['a server error', refuse(500, 'api_error', 'Internal error')],
  ['a reset connection', hangUp()],
])('%s restarts the conversation with backoff', async (_name, fault) => {
  const { run, model } = await commandWithAgent([
    bash('true', 'First step.'),
    fault,
    fault,
    say('Done.'),
  ])
  const { manifest, log } = await run()

  expect({ status: manifest.status, retry_count: manifest.retry_count }).toEqual({
    status: 'completed',
    retry_count: 2,
  })
  expect(endings(manifest)).toEqual(['api-error', 'api-error', 'finished'])
  expect(log()).toMatch(
    /attempt 1 ended on an API error .*; resuming\n[^]*attempt 2 .*; resuming in 5s\n/,
  )
  expect(model.requests[3].atMs - model.requests[2].atMs).toBeGreaterThanOrEqual(5000)
  expect(model.requests[3].text).toContain('First step.')
})

describe('a limit', () => {
  test('is waited out until its reset, without using a restart', async () => {
    let resetsAtMs
    const { run, model } = await commandWithAgent([
      bash('true'),
      () => usageLimit((resetsAtMs = Date.now() + 4000)),
      say('Done.'),
    ])
    const { manifest } = await run({ 'max-restarts': 0 }, SUBSCRIPTION)

    expect({
      status: manifest.status,
      retry_count: manifest.retry_count,
      endings: endings(manifest),
    }).toEqual({ status: 'completed', retry_count: 0, endings: ['limited', 'finished'] })
    expect(model.requests[2].atMs).toBeGreaterThanOrEqual(resetsAtMs)
  })

  test('with no reset time is waited out with backoff', async () => {
    const { run } = await commandWithAgent([
      refuse(429, 'rate_limit_error', 'slow down', { 'retry-after': '120' }),
      say('Done.'),
    ])
    const { manifest } = await run({ 'max-restarts': 0 }, OWN_RETRIES)
    expect({ status: manifest.status, endings: endings(manifest) }).toEqual({
      status: 'completed',
      endings: ['limited', 'finished'],
    })
  })

  test.each([
    ['Claude Code gives up', {}],
    ['Claude Code would sit it out', { ...OWN_RETRIES, CLAUDE_CODE_RETRY_WATCHDOG: '1' }],
  ])('past max-limit-wait suspends the task when %s, and resume goes on', async (_name, env) => {
    const resetsAtMs = (Math.floor(Date.now() / 1000) + 3 * 3600) * 1000
    const { run, command, model } = await commandWithAgent([
      bash('echo a > a.txt', 'First step.'),
      usageLimit(resetsAtMs),
      say('Done.'),
    ])
    const { manifest, patch, directory } = await run({}, { ...SUBSCRIPTION, ...env })

    expect(manifest).toMatchObject({
      status: 'suspended',
      reason: 'usage-limit',
      resume_at: new Date(resetsAtMs).toISOString(),
    })
    expect(patch()).toContain('a.txt')
    expect((await command(['resume', directory], SUBSCRIPTION)).code).toBe(0)
    expect(model.requests[2].text).toContain('First step.')
  })
})

describe('fails at once, with the remedy:', () => {
  test('bad credentials, which Claude Code alone would try eleven times', async () => {
    const { run, model } = await commandWithAgent([
      refuse(401, 'authentication_error', 'invalid x-api-key'),
    ])
    const { manifest } = await run({}, OWN_RETRIES)

    expect(manifest).toMatchObject({
      status: 'failed',
      reason: 'authentication',
      retry_count: 0,
      message: expect.stringContaining('`anthropic-api-key`'),
    })
    expect(model.requests.length).toBeLessThanOrEqual(4)
  })

  test.each([
    [
      'no credentials',
      say('-'),
      {},
      { ANTHROPIC_API_KEY: undefined },
      'authentication',
      'ANTHROPIC_API_KEY',
    ],
    [
      'a bad subscription token',
      refuse(401, 'authentication_error', 'Invalid bearer token'),
      {},
      SUBSCRIPTION,
      'authentication',
      'claude-code-oauth-token',
    ],
    [
      'no credit',
      refuse(
        400,
        'invalid_request_error',
        'Your credit balance is too low to access the Anthropic API.',
      ),
      {},
      {},
      'billing',
      'Add credit',
    ],
    [
      'an unknown model',
      refuse(404, 'not_found_error', 'model: nope'),
      { model: 'nope' },
      {},
      'model',
      'Correct `model`',
    ],
    [
      'a prompt that is too long',
      refuse(400, 'invalid_request_error', 'prompt is too long: 1200000 tokens > 1000000 maximum'),
      {},
      {},
      'prompt-too-long',
      'Shorten it',
    ],
    [
      'an invalid request',
      refuse(400, 'invalid_request_error', 'no such field'),
      {},
      {},
      'invalid-request',
      'no such field',
    ],
    [
      'an unknown flag',
      say('-'),
      { 'claude-args': '--nope' },
      {},
      'startup',
      "unknown option '--nope'",
    ],
  ])('%s', async (_name, reply, inputs, env, reason, remedy) => {
    const { run } = await commandWithAgent([reply])
    const { manifest, log } = await run(inputs, { ...OWN_RETRIES, ...env })

    expect(manifest).toMatchObject({
      status: 'failed',
      reason,
      message: expect.stringContaining(remedy),
    })
    expect(manifest.attempts).toHaveLength(1)
    expect(log()).not.toContain('{"')
  })
})
