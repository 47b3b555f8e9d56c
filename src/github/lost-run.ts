import type { GitHubClient } from './client.js'
import type { Marker } from './marker.js'

/** Whether the run of a "running" comment is overdue or over. One that GitHub will not show is not over. */
export async function isLost(
  { job, ask }: Pick<GitHubClient, 'job' | 'ask'>,
  { run, due }: Marker,
): Promise<boolean> {
  if (Date.now() > due) return true
  if (run === job.runId) return false
  return ask(({ actions }, common) =>
    actions.getWorkflowRun({ ...common, run_id: Number(run) }),
  ).then(
    ({ status }) => status === 'completed',
    () => false,
  )
}
