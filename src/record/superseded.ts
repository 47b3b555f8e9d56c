import type { Forge } from '../forge/forge.js'
import { BRIEF } from '../forge/github/budget.js'
import { type Marker, readMarker } from '../forge/github/marker.js'
import { isOfLaterRun } from '../publish/comments/post.js'
import { within } from '../system/clock.js'
import type { RunMarker } from '../task/comment.js'
import { listCheckpoints } from './checkpoint/artifact-name.js'
import { noteLive, type Task } from './task.js'

/**
 * Whether a later run has taken a live task over, as one does that takes this run for lost. Its
 * comment shows that, or else its checkpoints. If GitHub does not answer, the run goes on.
 */
export async function isSuperseded(task: Task, forge: Forge): Promise<boolean> {
  const { live } = task.state
  if (!live || live.isSuperseded) return live !== undefined
  const isTakenOver = await within(BRIEF.outageMs, hasLaterRun(task, forge)).catch(() => false)
  if (isTakenOver) noteLive(task, { isSuperseded: true })
  return isTakenOver
}

/** The same, for what follows the delivery. That has just asked GitHub, if the task has one. */
export const wasSuperseded = async (task: Task, forge: Forge): Promise<boolean> =>
  task.state.delivery ? task.state.live?.isSuperseded === true : isSuperseded(task, forge)

/** A run that was skipped has taken over nothing but the comment. */
export const supersedes = (marker: Marker | undefined, ours: RunMarker): boolean =>
  marker !== undefined && isOfLaterRun(marker, ours) && marker.status !== 'skipped'

async function hasLaterRun(task: Task, { comments, artifacts }: Forge): Promise<boolean> {
  const { spec, state } = task
  const commentId = state.comments?.targets.find(
    (target) => target.commentId !== undefined,
  )?.commentId
  if (comments && state.comments && commentId !== undefined)
    return supersedes(readMarker((await comments.read(commentId)).body), state.comments.marker)
  if (!artifacts || !spec.hasCheckpoints) return false
  const others = (await listCheckpoints(artifacts.api, spec.identity.id)).filter(
    ({ isForeign, runId }) => !isForeign && runId !== artifacts.api.run.runId,
  )
  const newest = Math.max(0, ...others.map(({ id }) => id))
  const known = task.state.live?.lastForeignCheckpoint
  if (known === undefined) noteLive(task, { lastForeignCheckpoint: newest })
  return newest > (known ?? newest)
}
