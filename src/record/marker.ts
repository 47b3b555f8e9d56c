import type { Marker } from '../forge/github/marker.js'
import type { RequestLink, RunMarker } from '../task/comment.js'
import { isTaken } from '../task/requests.js'
import type { TaskState } from '../task/state.js'

/** The marker of a task's comment as it is to be now. `before` is the one that the comment has had. */
export function markerOf(
  state: TaskState,
  run: RunMarker,
  status: string,
  before: Marker | undefined,
): Marker {
  const { requests = [], request, live, delivery, comments } = state
  const isRunning = status === 'running'
  const stop = live?.stopRequest === undefined ? [] : [live.stopRequest]
  const keys = (picked: readonly RequestLink[]): string[] => picked.map(({ key }) => key)
  return {
    ...run,
    status,
    isLive: isRunning && live !== undefined,
    heard: isRunning ? keys(requests.filter((one) => !isTaken(one))) : [],
    handled: [...(before?.handled ?? []), ...keys(requests.filter(isTaken)), ...stop],
    asked: [...(before?.asked ?? []), ...keys(request ? [request] : [])],
    head: (delivery?.pull_request && delivery.commit) || before?.head,
    // A label or a request is a person's word, and starts the count afresh.
    wakeUps: run.wakeUps ?? (comments?.triggeredAtMs === undefined ? before?.wakeUps : undefined),
    causes: [...(before?.causes ?? []), ...(run.causes ?? [])],
    unpushed: [...(before?.unpushed ?? []), ...artifactWithUnpushedWork(state)],
    isStopped: stop.length > 0 || (before?.startedAtMs === run.startedAtMs && before.isStopped),
  }
}

/** A later run starts without that work and rewrites the comment, so the marker has to remember it. */
function artifactWithUnpushedWork({ changes, delivery, effects }: TaskState): string[] {
  const isUnpushed =
    Boolean(changes?.leftovers?.length) || (delivery?.state === 'failed' && !delivery.commit)
  return isUnpushed && effects.artifactUrl && !effects.isCheckpointStored
    ? [effects.artifactUrl]
    : []
}
