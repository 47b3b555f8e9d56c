// What a task's comment tells of its other runs.
import type { Checkpoint } from '../checkpoint/format.js'
import type { Comment } from '../github/comments.js'
import { type Marker, readMarker } from '../github/marker.js'
import { type Outcome, skipped } from '../task/outcome.js'
import type { EventContext } from './event-context.js'

/** The marker of the task's comment, if that is among `comments`. */
export async function ownMarker(
  { trust }: EventContext,
  comments: readonly Comment[],
  key: string,
): Promise<Marker | undefined> {
  for (const { body, author } of comments.toReversed()) {
    const marker = readMarker(body)
    if (marker?.key === key && (author.isBot || (await trust(author)))) return marker
  }
  return undefined
}

/** Why a batch must leave a parked task alone. Only its comment shows a run that left no checkpoint. */
export async function takenElsewhere(
  context: EventContext,
  { identity, target, manifest }: Checkpoint,
): Promise<Outcome | undefined> {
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
