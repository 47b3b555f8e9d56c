// The client's budget, on a clock that the test moves.
import { syncBuiltinESMExports } from 'node:module'
import { install } from '@sinonjs/fake-timers'
import { Budget, PATIENT } from '../../src/forge/github/budget.js'

const CREATE_PULL = { route: 'POST /pulls', api: 'rest', isWrite: true }
const COMMENT = { route: 'POST /comments', api: 'rest', isWrite: true }
const READ = { route: 'GET /issues', api: 'rest', isWrite: false }

const refusal = (status, message = 'No', headers = {}) =>
  Object.assign(new Error(message), { status, response: { headers } })
const fails = (error) => () => Promise.reject(error)
const hangs = (signal) =>
  new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(refusal(500))))

let clock
beforeEach(() => {
  clock = install({ now: 0, toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] })
  syncBuiltinESMExports()
})
afterEach(() => {
  clock.uninstall()
  syncBuiltinESMExports()
})

/** Sends the requests one after the other. Returns how each ended, and the time of each try. */
async function play(requests, budget = new Budget()) {
  const [endings, triesAtMs] = [[], []]
  const playing = (async () => {
    for (const [kind, send] of requests) {
      const timed = (signal) => (triesAtMs.push(Date.now()), send(signal))
      endings.push(await budget.spend(kind, PATIENT, timed).catch(() => 'failed'))
    }
  })()
  await clock.runAllAsync()
  await playing
  return { endings, triesAtMs }
}
const ok = async () => 'ok'

test('an outage is waited out once for all, and other routes go on', async () => {
  const pulls = Array(50).fill([CREATE_PULL, fails(refusal(502))])
  const { endings } = await play([...pulls, [COMMENT, ok]])
  expect(endings).toEqual([...Array(50).fill('failed'), 'ok'])
  expect(Date.now()).toBeGreaterThan(55_000)
  expect(Date.now()).toBeLessThanOrEqual(75_000)
})

test('a route that never answers is given up, after two requests, without further tries', async () => {
  const { endings } = await play(Array(50).fill([READ, hangs]))
  expect(endings).toEqual(Array(50).fill('failed'))
  expect(Date.now()).toBeLessThan(150_000)
})

test("a fault of one task's request costs the next nothing", async () => {
  const { endings } = await play([
    [CREATE_PULL, fails(refusal(500))],
    [CREATE_PULL, ok],
  ])
  expect(endings).toEqual(['failed', 'ok'])
})

test.each([
  ['a retry-after', refusal(403, 'secondary rate limit', { 'retry-after': '60' })],
  ['a 403 that names no time', refusal(403, 'You have exceeded a secondary rate limit')],
  ['a 422', refusal(422, 'Validation Failed: was submitted too quickly')],
  ['a 429', refusal(429)],
  [
    'the hourly limit',
    refusal(403, 'API rate limit exceeded', {
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': '60',
    }),
  ],
  [
    "GraphQL's",
    Object.assign(new Error('No'), { errors: [{ type: 'RATE_LIMITED' }], headers: {} }),
  ],
])('a limit of a minute is waited out: %s', async (_name, error) => {
  const send = () => (Date.now() < 60_000 ? Promise.reject(error) : ok())
  const { endings, triesAtMs } = await play(Array(10).fill([CREATE_PULL, send]))
  expect(endings).toEqual(Array(10).fill('ok'))
  expect(triesAtMs.filter((atMs) => atMs < 60_000).length).toBeLessThanOrEqual(6)
})

test('a limit that lifts too late is not run into again', async () => {
  const limit = refusal(403, 'API rate limit exceeded', {
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': '3000',
  })
  const query = { route: 'graphql', api: 'graphql', isWrite: false }
  const { endings, triesAtMs } = await play([
    [READ, fails(limit)],
    [COMMENT, ok],
    [query, ok],
  ])
  expect({ endings, triesAtMs }).toEqual({ endings: ['failed', 'failed', 'ok'], triesAtMs: [0, 0] })
})

test('a refusal is not repeated', async () => {
  expect((await play([[READ, fails(refusal(403, 'Resource not accessible'))]])).triesAtMs).toEqual([
    0,
  ])
})

test('no minute has 80 writes, and after a complaint they are a second apart', async () => {
  const { triesAtMs } = await play(Array(200).fill([COMMENT, ok]))
  for (const [index, atMs] of triesAtMs.slice(79).entries())
    expect(atMs - triesAtMs[index]).toBeGreaterThan(60_000)

  const answers = [refusal(422, 'was submitted too quickly')]
  const send = () => (answers.length > 0 ? Promise.reject(answers.pop()) : ok())
  const [, ...later] = (await play(Array(3).fill([CREATE_PULL, send]))).triesAtMs
  expect(later.map((atMs) => atMs - later[0])).toEqual([0, 1000, 2000])
})

test('a cancelled job waits for nothing past its end', async () => {
  const { endings } = await play(Array(100).fill([COMMENT, ok]), new Budget(30_000))
  expect({ sent: endings.lastIndexOf('ok') + 1, atMs: Date.now() }).toEqual({ sent: 78, atMs: 0 })
})
