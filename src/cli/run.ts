import { hasPrompt, isBatch, parseInputs } from '../options/parse-inputs.js'
import { given } from '../options/settings.js'
import { enrol } from '../pipeline/create-task.js'
import { assign } from '../sources/new-task.js'
import { withLock } from '../store/lock.js'
import { TaskDirectory } from '../store/task-directory.js'
import { openTask } from '../store/task.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import { isOn, type Invocation } from './command-line.js'
import { conclude, drive } from './drive.js'
import { createOut, intakeFor } from './output-directory.js'
import {
  checkDelivery,
  checkRepository,
  findPrograms,
  readCheckpointKey,
  withClaude,
} from './requirements.js'

export async function run(invocation: Invocation, environment: Environment): Promise<number> {
  const { flags, problems } = invocation
  const isJson = isOn(invocation, 'json')
  const claudePath = findPrograms(given(flags, 'claude-path'), environment, problems)
  const parks = readCheckpointKey(environment, problems) !== undefined
  const draft = await parseInputs(flags, { cwd: process.cwd(), environment }, problems)
  const { settings } = draft
  checkDelivery(settings, problems)
  if (isBatch(settings)) {
    const { runBatch } = await import('./run-batch.js')
    return runBatch(invocation, draft, { environment, claudePath, parks, isJson })
  }
  if (!hasPrompt(flags)) {
    problems.add('prompt', 'there is no task. Give `prompt`, `prompt-file` or `tasks-file`.')
  }
  if (settings.deliver === 'branch' || settings.base !== undefined) {
    await checkRepository(draft, environment, problems)
  }
  problems.throwIfAny()

  const newTask = assign(settings.name ?? 'task', withClaude(draft, claudePath), 'none')
  const directory = createOut(
    invocation,
    newTask.name,
    draft.resources.projectDir,
    environment,
    (path) => TaskDirectory.create(path),
  )
  const cancel = cancelOnSignals()
  const manifest = await withLock(directory, async () => {
    await enrol(newTask, directory, intakeFor(directory, environment, { isBatch: false, parks }))
    return drive(openTask(directory, environment), cancel, isJson)
  })
  return conclude(manifest, isJson)
}
