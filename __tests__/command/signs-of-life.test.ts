// The monitor runs in this process, so that the minute between two signs of life can be made short.
import { join } from 'node:path'
import { localForge } from '../../src/forge/local-forge.js'
import { createTask } from '../../src/job/create-task.js'
import { runTask } from '../../src/job/run-task.js'
import { parseInputs } from '../../src/options/parse-inputs.js'
import { Problems } from '../../src/options/settings.js'
import { Job } from '../../src/record/job.js'
import { specFor, taskAsSet } from '../../src/request/new-task.js'
import { API_KEY } from '../../testkit/host.js'
import { bash, say } from '../../testkit/model.js'
import { scratch, scriptedModel } from '../../testkit/world.js'

test('a quiet task gives signs of life that say what it waits for', async () => {
  const host = scratch()
  const model = await scriptedModel([bash('until [ -e ../go ]; do sleep 0.05; done'), say('Done.')])
  const environment = { ...host.env, ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: API_KEY }
  const inputs = await parseInputs(
    { prompt: 'Go.', 'allowed-tools': 'Bash', isolation: 'off' },
    { cwd: host.workspace, environment },
    new Problems(),
  )
  let signs = 0
  const log = (text) => {
    if (/still running after \S+: attempt 1 is waiting for Bash: until/.test(text) && ++signs === 2)
      host.write('../go', '')
  }
  const context = { environment, credentials: [], checkpointKeys: [], forge: localForge, log }
  const job = Job.create(join(host.root, 'out'), inputs.settings)
  const task = await createTask(
    taskAsSet('prompt', specFor('quiet', inputs, 'none')),
    job,
    undefined,
    context,
  )
  await runTask(task, { halt: { signal: new AbortController().signal }, signOfLifeMs: 200 })

  expect(task.state.agent.phase.outcome).toEqual({ status: 'completed' })
})
