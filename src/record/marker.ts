import type { Account } from '../forge/github/accounts.js'
import { type Comment, type MarkedComment, withMarker } from '../forge/github/comments.js'
import type { Marker } from '../forge/github/marker.js'
import type { WorkflowRun } from '../forge/github/workflow-run.js'
import type { GitHubContext } from '../forge/job-context.js'
import type { RunMarker } from '../task/comment.js'
import { isCheckpointStored } from '../task/effects-state.js'
import { isTaken } from '../task/inbox-state.js'
import { skipped } from '../task/outcome.js'
import type { RequestLink } from '../task/request.js'
import type { TaskState } from '../task/state.js'
import type { Checkpoint } from './checkpoint/format.js'

/** The marker of a task's comment as it is to be now. `before` is the one that the comment has had. */
export function markerOf(
  state: TaskState,
  run: RunMarker,
  status: string,
  before: Marker | undefined,
): Marker {
  const { requests } = state.inbox
  const { request, stopRequest, isLive } = state.run
  const { delivery, comments } = state.effects
  const isRunning = status === 'running'
  const stop = stopRequest === undefined ? [] : [stopRequest]
  const keys = (picked: readonly RequestLink[]): string[] => picked.map(({ key }) => key)
  return {
    ...run,
    status,
    isLive: isRunning && isLive,
    heard: isRunning ? keys(requests.filter((one) => !isTaken(one))) : [],
    handled: [...(before?.handled ?? []), ...keys(requests.filter(isTaken)), ...stop],
    asked: [...(before?.asked ?? []), ...keys(request?.thread === undefined ? [] : [request])],
    head: (delivery?.pull_request && delivery.commit) || before?.head,
    // A label or a request is a person's word, and starts the count afresh.
    wakeUps: run.wakeUps ?? (comments?.triggeredAtMs === undefined ? before?.wakeUps : undefined),
    causes: [...(before?.causes ?? []), ...(run.causes ?? [])],
    ownCauses: run.causes,
    requester: before?.requester ?? run.requester,
    requestedAtMs:
      request?.thread === undefined
        ? (run.requestedAtMs ?? before?.requestedAtMs)
        : (before?.requestedAtMs ?? run.requestedAtMs),
    restacked: before?.restacked?.slice(-3),
    rerun: before?.rerun,
    // A run that failed before its agent started knows nothing of the plan that waits.
    isPlanning:
      state.tools.isPlanning ??
      (before?.isPlanning && state.agent.turns === 0 && !state.tools.plan),
    isReviewRequested: before?.isReviewRequested,
    unpushed: [...(before?.unpushed ?? []), ...artifactWithUnpushedWork(state)],
    isStopped: stop.length > 0 || (before?.startedAtMs === run.startedAtMs && before.isStopped),
  }
}

/** A later run starts without that work and rewrites the comment, so the marker has to remember it. */
function artifactWithUnpushedWork({ work: { changes }, effects }: TaskState): string[] {
  const { delivery, done } = effects
  const isUnpushed =
    Boolean(changes?.leftovers?.length) || (delivery?.state === 'failed' && !delivery.commit)
  return isUnpushed && done.artifact?.url && !isCheckpointStored(effects) ? [done.artifact.url] : []
}

/** Anyone can write a marker, so it counts only in the comment of a bot or of one who may start a task. */
export async function trustedMarkers(
  { trust }: RecordContext,
  comments: readonly Comment[],
): Promise<MarkedComment[]> {
  const trusted: MarkedComment[] = []
  for (const comment of comments.flatMap(withMarker))
    if (comment.author.isBot || (await trust(comment.author))) trusted.push(comment)
  return trusted
}

/** The marker of the task's comment, if that is among `comments`. */
export const ownMarker = async (
  context: RecordContext,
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
  context: RecordContext,
  { identity, target, manifest }: Checkpoint,
): Promise<boolean> {
  for (const thread of new Set([target.thread, manifest.delivery?.pull_request])) {
    const comments = thread ? await context.forge.comments.list(thread) : []
    if ((await ownMarker(context, comments, identity.key))?.isStopped) return true
  }
  return false
}

/**
 * "Re-run" asks for a follow-up again. So the marker of the attempt before is
 * read as it stood when that attempt began: completed, and with its causes still to be dealt with.
 */
export function beforeRerun(marker: Marker, run: WorkflowRun): Marker {
  const { runId, runAttempt, ownCauses = [], isStopped } = marker
  const isAttemptBefore = runId === run.runId && runAttempt !== run.runAttempt
  if (!isAttemptBefore || ownCauses.length === 0 || isStopped) return marker
  const isOthers = (key: string): boolean => !ownCauses.includes(key)
  return {
    ...marker,
    status: 'completed',
    causes: marker.causes?.filter(isOthers),
    asked: marker.asked?.filter(isOthers),
    wakeUps: marker.wakeUps?.filter((wakeUp) => wakeUp.runId !== runId),
  }
}

/** What it takes to read the record of a task that other runs have left on GitHub. */
export interface RecordContext extends GitHubContext {
  readonly run: WorkflowRun
  /** Whether an account may start a task. */
  readonly trust: (account: Account) => Promise<boolean>
}
