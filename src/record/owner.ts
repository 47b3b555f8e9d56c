import type { Forge } from '../forge/forge.js'
import { BRIEF } from '../forge/github/budget.js'
import { type Marker, readMarker } from '../forge/github/marker.js'
import { within } from '../system/clock.js'
import { wasLost } from '../task/agent-state.js'
import type { RunMarker } from '../task/comment.js'
import { type Outcome, skipped } from '../task/outcome.js'
import { listCheckpoints, type SavedTask } from './checkpoint/find.js'
import { ownMarker, type RecordContext } from './marker.js'
import type { Task } from './task.js'

// Which run owns a task. A run that starts asks whether an earlier one still has the task, and a run
// that works asks whether a later one has taken it over. `claim.ts` settles a tie.

export const takenBy = (runId: string, verb = 'is working on it'): Outcome =>
  skipped('taken', `Run ${runId} ${verb}.`)

/** Why a batch must leave a parked task alone. A run that stored no checkpoint shows only in the task's comment. */
export async function takenElsewhere(
  context: RecordContext,
  { checkpoint, runId }: SavedTask,
): Promise<Outcome | undefined> {
  const { identity, target, manifest, state } = checkpoint
  const { comments } = context.forge
  const isOthers = (id: string): boolean => id !== context.run.runId
  // A checkpoint that was stored in mid-run says "lost", which holds only if its run is over.
  if (wasLost(state.agent) && isOthers(runId) && (await comments.runState(runId)) === 'running')
    return takenBy(runId)
  const thread = target.thread ?? manifest.delivery?.pull_request
  const marker = thread
    ? await ownMarker(context, await comments.list(thread), identity.key)
    : undefined
  if (!marker || marker.startedAtMs <= Date.parse(manifest.finished_at ?? '')) return undefined
  if (marker.status === 'completed') return takenBy(marker.runId, 'has completed it')
  const isAtWork =
    marker.status === 'running' && isOthers(marker.runId) && !(await comments.isLost(marker))
  return isAtWork ? takenBy(marker.runId) : undefined
}

/**
 * Whether a later run has taken a live task over, as one does that takes this run for lost. Its
 * comment shows that, or else its checkpoints. If GitHub does not answer, the run goes on.
 */
export async function isSuperseded(task: Owned, forge: Forge): Promise<boolean> {
  const { isLive = false, isSuperseded: isKnown } = task.state.run
  if (!isLive || isKnown) return isLive
  const isTakenOver = await within(BRIEF.outageMs, hasLaterRun(task, forge)).catch(() => false)
  if (isTakenOver) task.apply({ kind: 'superseded' })
  return isTakenOver
}

/** `isSuperseded` for the effects after the push, which has just asked GitHub. */
export const wasSuperseded = async (task: Owned, forge: Forge): Promise<boolean> =>
  task.state.effects.delivery ? task.state.run.isSuperseded === true : isSuperseded(task, forge)

export const isOfLaterRun = (marker: RunMarker, ours: RunMarker): boolean =>
  marker.startedAtMs > ours.startedAtMs && marker.runId !== ours.runId

/** A later run supersedes this one unless it was skipped: a skipped run edits the comment, but does no work. */
export const supersedes = (marker: Marker | undefined, ours: RunMarker): boolean =>
  marker !== undefined && isOfLaterRun(marker, ours) && marker.status !== 'skipped'

type Owned = Pick<Task, 'spec' | 'state' | 'apply'>

async function hasLaterRun(task: Owned, { comments, api }: Forge): Promise<boolean> {
  const { spec, state } = task
  const commentId = state.effects.comments?.targets.find(
    (target) => target.commentId !== undefined,
  )?.commentId
  if (comments && state.effects.comments && commentId !== undefined)
    return supersedes(
      readMarker((await comments.read(commentId)).body),
      state.effects.comments.marker,
    )
  if (!api || !spec.hasCheckpoints) return false
  const others = (await listCheckpoints(api, spec.identity.id)).filter(
    ({ isForeign, runId }) => !isForeign && runId !== api.run.runId,
  )
  const newest = Math.max(0, ...others.map(({ id }) => id))
  const known = task.state.run.lastForeignCheckpoint
  if (known === undefined) task.apply({ kind: 'checkpoints-listed', newestId: newest })
  return newest > (known ?? newest)
}
