// The engine in this process, where the minutes that the product waits can be made short.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import { retrying } from '../../src/github/retry.js'
import { runTask } from '../../src/pipeline/run-task.js'
import { Job } from '../../src/store/job.js'
import { specFor } from '../../src/sources/new-task.js'
import { localForge } from '../../src/context/local-forge.js'
import { createTask } from '../../src/pipeline/create-task.js'
import { parseInputs } from '../../src/options/parse-inputs.js'
import { Problems } from '../../src/options/settings.js'
import { supervisorViaApi } from '../../src/checks/supervisor-via-api.js'
import { createSupervisor } from '../../src/checks/supervisor.js'

import { bash, say } from '../../testkit/model.js'
import { API_KEY } from '../../testkit/host.js'
import { scratch, scriptedModel } from '../../testkit/world.js'

const untilAborted = (signal) => new Promise((resolve) => signal.addEventListener('abort', resolve))

test('a quiet task gives signs of life that say what it waits for', async () => {
  const host = scratch()
  const model = await scriptedModel([bash('until [ -e ../go ]; do sleep 0.05; done'), say('Done.')])
  const environment = { ...host.env, ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: API_KEY }
  const inputs = await parseInputs(
    { prompt: 'Go.', 'allowed-tools': 'Bash' },
    { cwd: host.workspace, environment },
    new Problems(),
  )
  let signs = 0
  const log = (text) => {
    if (/still running after \S+: attempt 1 is waiting for Bash: until/.test(text) && ++signs === 2)
      host.write('../go', '')
  }
  const context = { environment, credentials: [], forge: localForge, log }
  const job = Job.create(join(host.root, 'out'), inputs.settings)
  const task = await createTask({ spec: specFor('quiet', inputs, 'none') }, job, undefined, context)
  await runTask(task, { halt: { signal: new AbortController().signal } }, 200)

  expect(task.state.phase.outcome).toEqual({ status: 'completed' })
})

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
  expect([answer, tunnels.length]).toEqual(['A verdict.', 1])
})

test.each([
  [
    'keeps failing',
    async () => Promise.reject(Object.assign(new Error('Bad gateway'), { status: 502 })),
  ],
  [
    'never answers',
    (signal) => untilAborted(signal).then(() => Promise.reject(new Error('Bad gateway'))),
  ],
])('a request to GitHub that %s is given up at its time limit', async (_name, request) => {
  await expect(retrying(2000, request)).rejects.toThrow('Bad gateway')
})
