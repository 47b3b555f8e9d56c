import { existsSync } from 'node:fs'
import { checkpointName } from '../checkpoint/artifact-name.js'
import type { ForgeContext } from '../context/job-context.js'
import { modelCredentials } from '../sandbox/environment.js'
import type { Task } from '../store/task.js'
import { errorMessage } from '../system/errors.js'
import { awaitsPush } from '../task/manifest.js'
import { CANCELLED, isCutShort } from '../task/outcome.js'
import { outcomeOf } from '../task/state.js'
import { oneLine, sentence } from '../task/text.js'

/** Writes the checkpoint of a task that has ended and stores it on the forge, if the job has a key. */
export async function storeCheckpoint(
  task: Task,
  context: ForgeContext,
  isOutdated = false,
): Promise<void> {
  const { checkpointKey: key } = context
  const { isCheckpointStored: wasStored } = task.state.effects
  if (key === undefined || (wasStored !== undefined && !isOutdated)) return
  const isCheckpointStored = await writeAndUpload(task, key, context).catch((error: unknown) => {
    const lead = existsSync(task.directory.checkpoint)
      ? 'No checkpoint was stored'
      : `For ${task.spec.identity.name} no checkpoint was written`
    task.warn(
      `${lead}, so a later run starts afresh or from an older one: ${sentence(oneLine(task.sanitize(errorMessage(error)), 300))}`,
    )
    return wasStored ?? false
  })
  task.writer.note({ effects: { isCheckpointStored } })
}

/** Says whether the task's newest checkpoint is up to date. */
async function writeAndUpload(task: Task, key: string, context: ForgeContext): Promise<boolean> {
  const { directory, spec, state } = task
  const { packCheckpoint } = await import('../checkpoint/pack.js')
  await packCheckpoint(task, key, [...context.credentials, ...modelCredentials(task.environment)])
  const wasRestored = state.restoredTurns !== undefined
  if (!existsSync(directory.checkpoint)) return wasRestored
  const outcome = outcomeOf(state) ?? CANCELLED
  const isDueAgain =
    outcome.status === 'suspended' ||
    (wasRestored && isCutShort(outcome)) ||
    awaitsPush(task.writer.manifest())
  const rename = (number: number): string => checkpointName(spec.identity.id, isDueAgain, number)
  await context.forge.artifacts?.upload({
    name: rename(1),
    rename,
    root: directory.path,
    files: [directory.checkpoint],
    retentionDays: spec.settings.retentionDays,
  })
  return true
}
