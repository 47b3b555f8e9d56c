import type { Marker } from '../github/marker.js'
import type { RequestLink, RunMarker } from '../task/comment.js'
import { isTaken } from '../task/requests.js'
import type { TaskState } from '../task/state.js'

/** The marker of a task's comment as it is to be now. `before` is the one that the comment has had. */
export function markerOf(
  { requests = [], request, live, delivery, comments }: TaskState,
  run: RunMarker,
  status: string,
  before: Marker | undefined,
): Marker {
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
    isStopped: stop.length > 0 || (before?.startedAtMs === run.startedAtMs && before.isStopped),
  }
}
