import type { RunMarker } from '../github/marker.js'
import type { Scene } from '../sources/event-context.js'
import type { NewTask } from '../sources/new-task.js'
import type { FailureCount } from '../task/failure-count.js'

/** After its deadline, a run has this long to report before others take it for lost. */
const REPORT_GRACE_MS = 30 * 60_000

/** Where a comment goes. Without a number, on the open pull request of the branch that was pushed. */
export interface Spot {
  readonly thread?: number
  readonly commentId?: number
}

/** The stamp on this run's comments, and where they are. It goes from prepare to publish. */
export interface Posting {
  readonly stamp: RunMarker
  readonly spots: readonly Spot[]
}

export function postingFor(
  { job, environment, request, isBatch, parks }: Scene,
  { commission, continuation, outcome, streak }: NewTask & { readonly streak?: FailureCount },
  { isDelegated, isStarting }: { readonly isDelegated: boolean; readonly isStarting: boolean },
): Posting {
  const { name, deadlineMs } = request.settings
  const started = Date.now()
  const isUnnamed = name === undefined && !isBatch && !isDelegated
  const stamp = {
    key: commission.key,
    run: job.runId,
    attempt: environment.GITHUB_RUN_ATTEMPT,
    job: isUnnamed ? (environment.LONGHAUL_JOB_ID ?? '') : undefined,
    started,
    due: started + deadlineMs + REPORT_GRACE_MS,
    checkpoint: parks ? commission.id : undefined,
    ...streak,
  }
  // A batch that passes a task over leaves its last report standing.
  if (isBatch && !isStarting && outcome?.status !== 'failed') return { stamp, spots: [] }
  // A follow-up may be asked for on the pull request of a task whose comment is on the issue.
  const asked = isDelegated && continuation ? [job.thread?.number] : []
  return { stamp, spots: [...new Set([commission.thread, ...asked])].map((thread) => ({ thread })) }
}
