import { assign } from '../intake/assignment.js'
import { enrol } from '../intake/enrol.js'
import { openTask } from '../monitor/task.js'
import { hasPrompt, isBatch, readRequest } from '../options/request.js'
import { given } from '../options/settings.js'
import { TaskDirectory } from '../store/directory.js'
import { withLock } from '../store/lock.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import {
  checkDelivery,
  checkRepository,
  findPrograms,
  readCheckpointKey,
  withClaude,
} from './checks.js'
import { isOn, type Invocation } from './command-line.js'
import { conclude, drive } from './drive.js'
import { createOut, intakeFor } from './intake.js'

export async function run(invocation: Invocation, environment: Environment): Promise<number> {
  const { flags, problems } = invocation
  const isJson = isOn(invocation, 'json')
  const claudePath = findPrograms(given(flags, 'claude-path'), environment, problems)
  const parks = readCheckpointKey(environment, problems) !== undefined
  const draft = await readRequest(flags, { cwd: process.cwd(), environment }, problems)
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

  const assignment = assign(settings.name ?? 'task', withClaude(draft, claudePath), 'none')
  const directory = createOut(
    invocation,
    assignment.name,
    draft.resources.projectDir,
    environment,
    (path) => TaskDirectory.create(path),
  )
  const cancel = cancelOnSignals()
  const manifest = await withLock(directory, async () => {
    await enrol(assignment, directory, intakeFor(directory, environment, { isBatch: false, parks }))
    return drive(openTask(directory, environment), cancel, isJson)
  })
  return conclude(manifest, isJson)
}
