import { existsSync } from 'node:fs'
import type { Forge } from '../../forge/forge.js'
import type { ForgeContext, JobContext } from '../../forge/job-context.js'
import { checkpointName } from '../../record/checkpoint/artifact-name.js'
import { wasSuperseded } from '../../record/superseded.js'
import { noteLive, type Task } from '../../record/task.js'
import { modelCredentials } from '../../sandbox/environment.js'
import { errorMessage } from '../../system/errors.js'
import { awaitsPush } from '../../task/manifest.js'
import { CANCELLED, isCutShort } from '../../task/outcome.js'
import { outcomeOf } from '../../task/state.js'
import { oneLine, sentence } from '../../task/text.js'

/** Writes the checkpoint of a task that has ended and stores it on the forge, if the job has a key. */
export async function storeCheckpoint(
  task: Task,
  context: ForgeContext,
  isOutdated = false,
): Promise<void> {
  const { checkpointKey: key } = context
  const { isCheckpointStored: wasStored } = task.state.effects
  if (key === undefined || (wasStored !== undefined && !isOutdated)) return
  // A checkpoint of this run would bury that of a later one.
  if (await wasSuperseded(task, context.forge))
    return dropRunningCheckpoints(task, context.forge, 0)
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
  if (isCheckpointStored) await dropRunningCheckpoints(task, context.forge, 0)
}

/** Deletes all but the newest `keep` of the checkpoints that were stored while the task ran. */
export async function dropRunningCheckpoints(
  task: Task,
  { artifacts }: Forge,
  keep: number,
): Promise<void> {
  const names = (): readonly string[] => task.state.live?.checkpoints ?? []
  for (const name of names().slice(0, Math.max(0, names().length - keep))) {
    const isGone = await artifacts?.remove(name).then(
      () => true,
      () => false,
    )
    if (isGone) noteLive(task, { checkpoints: names().filter((other) => other !== name) })
  }
}

export const credentialsOf = (task: Task, { credentials }: JobContext): string[] => [
  ...credentials,
  ...modelCredentials(task.environment),
]

/** Says whether the task's newest checkpoint is up to date. */
async function writeAndUpload(task: Task, key: string, context: ForgeContext): Promise<boolean> {
  const { directory, spec, state } = task
  const { packCheckpoint } = await import('../../record/checkpoint/pack.js')
  await packCheckpoint(task, key, credentialsOf(task, context))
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
