import type { RunMarker } from '../task/comment.js'
import type { GitHubClient } from './client.js'

/** Whether the run of a "running" comment is overdue or over. A run that GitHub will not show is not over. */
export async function isLost(api: GitHubClient, { runId, dueAtMs }: RunMarker): Promise<boolean> {
  if (Date.now() > dueAtMs) return true
  if (runId === api.run.runId) return false
  return api
    .ask(({ actions }, common) => actions.getWorkflowRun({ ...common, run_id: Number(runId) }))
    .then(
      ({ status }) => status === 'completed',
      () => false,
    )
}
