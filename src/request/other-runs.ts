// What a task's comment tells of its other runs.
import { type Comment, type MarkedComment, withMarker } from '../forge/github/comments.js'
import type { Artifact } from '../forge/github/download-artifact.js'
import type { Marker } from '../forge/github/marker.js'
import type { Checkpoint } from '../record/checkpoint/format.js'
import { wasLost } from '../task/agent-state.js'
import { type Outcome, skipped } from '../task/outcome.js'
import type { EventContext } from './event-context.js'

/** Anyone can write a marker, so it counts only in the comment of a bot or of one who may start a task. */
export async function trustedMarkers(
  { trust }: EventContext,
  comments: readonly Comment[],
): Promise<MarkedComment[]> {
  const trusted: MarkedComment[] = []
  for (const comment of comments.flatMap(withMarker))
    if (comment.author.isBot || (await trust(comment.author))) trusted.push(comment)
  return trusted
}

/** The marker of the task's comment, if that is among `comments`. */
export const ownMarker = async (
  context: EventContext,
  comments: readonly Comment[],
  key: string,
): Promise<Marker | undefined> =>
  (await trustedMarkers(context, comments)).findLast(({ marker }) => marker.key === key)?.marker

export const STOPPED = skipped(
  'stopped',
  'A person has stopped it. To start it again, ask in a comment, set the label again, or delete its comment.',
)

/** Whether a person has stopped the task, in a comment on its issue or its pull request. */
export async function wasStopped(
  context: EventContext,
  { identity, target, manifest }: Checkpoint,
): Promise<boolean> {
  for (const thread of new Set([target.thread, manifest.delivery?.pull_request])) {
    const comments = thread ? await context.forge.comments.list(thread) : []
    if ((await ownMarker(context, comments, identity.key))?.isStopped) return true
  }
  return false
}

/** The run that stores checkpoints as it goes is lost only if GitHub does not show it as running. */
async function stillRunning(
  { forge, run }: EventContext,
  { state }: Checkpoint,
  { runId }: Artifact,
): Promise<Outcome | undefined> {
  const isAlive = wasLost(state) && runId !== run.runId && (await forge.comments.isRunning(runId))
  return isAlive ? skipped('taken', `Run ${runId} is working on it.`) : undefined
}

/** Why a batch must leave a parked task alone. Only its comment shows a run that left no checkpoint. */
export async function takenElsewhere(
  context: EventContext,
  checkpoint: Checkpoint,
  artifact: Artifact,
): Promise<Outcome | undefined> {
  const { identity, target, manifest } = checkpoint
  const running = await stillRunning(context, checkpoint, artifact)
  if (running) return running
  const thread = target.thread ?? manifest.delivery?.pull_request
  if (!thread) return undefined
  const { comments } = context.forge
  const marker = await ownMarker(context, await comments.list(thread), identity.key)
  if (!marker || marker.startedAtMs <= Date.parse(manifest.finished_at ?? '')) return undefined
  const isLive =
    marker.status === 'running' &&
    marker.runId !== context.run.runId &&
    !(await comments.isLost(marker))
  if (!isLive && marker.status !== 'completed') return undefined
  const verb = isLive ? 'is working on it' : 'has completed it'
  return skipped('taken', `Run ${marker.runId} ${verb}.`)
}
