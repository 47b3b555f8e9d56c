import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Forge } from '../../forge/forge.js'
import { MAX_NAMES } from '../../forge/github/download-artifact.js'
import type { CheckpointKey, ForgeContext, JobContext } from '../../forge/job-context.js'
import { checkpointName } from '../../record/checkpoint/find.js'
import { hasGivenKey } from '../../record/checkpoint/keys.js'
import { wasSuperseded } from '../../record/owner.js'
import type { Task } from '../../record/task.js'
import { modelCredentials } from '../../sandbox/environment.js'
import { errorMessage, succeeds } from '../../system/errors.js'
import { isCheckpointStored } from '../../task/effects-state.js'
import { outcomeOf } from '../../task/ending-view.js'
import { awaitsPush } from '../../task/manifest.js'
import { CANCELLED, isCutShort } from '../../task/outcome.js'
import { causeOf } from '../../task/text.js'
import type { TaskEffect } from '../effect.js'

/** Writes the checkpoint of a task that has ended, and stores it on the forge. */
export const checkpoint: TaskEffect = {
  name: 'checkpoint',
  atOnce: 6,
  isDue: (_task, { context }) => context.checkpointKeys.length > 0,
  basis: ({ effects, tools }) => [effects.delivery, tools.proposals],
  async run(task, { context }) {
    const {
      forge,
      checkpointKeys: [key],
    } = context
    if (!forge || key === undefined) return undefined
    // Later runs read the newest checkpoint, so a superseded run must not store one.
    if (await wasSuperseded(task, forge)) {
      await dropRunningCheckpoints(task, forge, 0)
      return { hasFailed: true }
    }
    const isStored = await writeAndUpload(task, key, { ...context, forge }).catch(
      (error: unknown) => {
        // Nobody has asked for a checkpoint, and finished work needs none.
        if (!hasGivenKey(context) && outcomeOf(task.state)?.status === 'completed') return false
        const lead = existsSync(task.directory.checkpoint)
          ? 'No checkpoint was stored'
          : `For ${task.spec.identity.name} no checkpoint was written`
        task.warn(
          `${lead}, so a later run starts afresh or from an older one: ${causeOf(task.sanitize(errorMessage(error)))}`,
        )
        return isCheckpointStored(task.state.effects)
      },
    )
    if (isStored) await dropRunningCheckpoints(task, forge, 0)
    return { hasFailed: !isStored }
  },
}

/** Deletes all but the newest `keep` of the checkpoints that were stored while the task ran. */
export async function dropRunningCheckpoints(
  task: Pick<Task, 'state' | 'apply'>,
  { artifacts }: Forge,
  keep: number,
): Promise<void> {
  const names = task.state.effects.runningCheckpoints
  for (const name of names.slice(0, Math.max(0, names.length - keep))) {
    const isGone = artifacts && (await succeeds(artifacts.remove(name)))
    if (isGone) task.apply({ kind: 'running-checkpoint-deleted', name })
  }
}

export const credentialsOf = (
  task: Task,
  { credentials, checkpointKeys }: JobContext,
): string[] => [
  ...checkpointKeys.map(({ value }) => value),
  ...credentials,
  ...modelCredentials(task.environment),
]

/** Says whether the task's newest checkpoint is up to date. */
async function writeAndUpload(
  task: Task,
  key: CheckpointKey,
  context: ForgeContext,
): Promise<boolean> {
  const { directory, state } = task
  const { packCheckpoint } = await import('../../record/checkpoint/pack.js')
  await packCheckpoint(task, key, credentialsOf(task, context))
  const wasRestored = state.run.restoredTurns !== undefined
  if (!existsSync(directory.checkpoint)) return wasRestored
  const outcome = outcomeOf(state) ?? CANCELLED
  const isDueAgain =
    outcome.status === 'suspended' ||
    (wasRestored && isCutShort(outcome)) ||
    awaitsPush(task.writer.manifest())
  await uploadCheckpoint(task, context.forge, directory.checkpoint, isDueAgain)
  return true
}

/** An artifact cannot be replaced, so a new checkpoint takes a name that the task does not hold. Returns it. */
export async function uploadCheckpoint(
  { spec, state }: Pick<Task, 'spec' | 'state'>,
  { artifacts }: Forge,
  file: string,
  isDueAgain: boolean,
): Promise<string | undefined> {
  const held = state.effects.runningCheckpoints
  const names = Array.from({ length: MAX_NAMES + held.length }, (_none, index) =>
    checkpointName(spec.identity.id, isDueAgain, index + 1),
  ).filter((name) => !held.includes(name))
  const { retentionDays } = spec.settings
  const upload = { names, root: dirname(file), files: [file], retentionDays }
  return (await artifacts?.upload(upload))?.name
}
