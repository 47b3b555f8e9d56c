// Requests to the supervisor, with their time limits made short.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { supervisorViaApi } from '../../src/verdict/supervisor/via-api.js'
import { createSupervisor } from '../../src/verdict/supervisor/supervisor.js'
import { API_KEY } from '../../testkit/host.js'
import { say } from '../../testkit/model.js'
import { scriptedModel } from '../../testkit/world.js'

const untilAborted = (signal) => new Promise((resolve) => signal.addEventListener('abort', resolve))

test('a supervisor that never answers is given up after three tries, each with a time limit', async () => {
  let tries = 0
  const ask = (_question, signal) =>
    untilAborted(signal).then(() => ({ costUsd: ++tries, costIsEstimate: true }))
  const context = { task: '', recentActions: '', lastMessage: '', changes: '', earlier: [] }
  const askSupervisor = createSupervisor({
    client: async () => ask,
    buildContext: async (moment) => ({ ...context, ...moment }),
    cooldownMs: 0,
    sanitize: String,
    callLimitMs: 20,
  })

  expect(
    await askSupervisor({ occasion: 'end-of-turn' }, new AbortController().signal),
  ).toMatchObject({
    problem: expect.stringContaining('did not answer'),
    costUsd: 1 + 2 + 3,
  })
})

test("the supervisor's SDK goes through the job's proxy", async () => {
  const model = await scriptedModel([say('A verdict.')])
  const tunnels = []
  const proxy = createServer().on('connect', (_request, socket) => {
    tunnels.push(socket)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    socket
      .pipe(connect(new URL(model.url).port, '127.0.0.1').on('error', () => undefined))
      .pipe(socket)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  const HTTP_PROXY = `http://127.0.0.1:${proxy.address().port}`
  const ask = await supervisorViaApi('sonnet', {
    ANTHROPIC_API_KEY: API_KEY,
    ANTHROPIC_BASE_URL: model.url,
    HTTP_PROXY,
  })
  const { answer } = await ask('Well?', new AbortController().signal)
  for (const socket of tunnels) socket.destroy()
  proxy.close()
  expect({ answer, tunnels: tunnels.length }).toEqual({ answer: 'A verdict.', tunnels: 1 })
})
