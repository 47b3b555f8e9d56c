import type { CiCheck } from '../../forge/github/checks.js'
import { ANYTHING, type GitHubClient } from '../../forge/github/client.js'
import { whatGitHubSaid } from '../../forge/github/errors.js'
import type { Rerun } from '../../forge/github/marker.js'
import { oneLine } from '../../task/text.js'
import type { FollowedPull } from './followed-pull.js'

// `follow: reruns`: a failed job is run once more before the agent is paid for it.

/** GitHub may go on listing the failure for a moment after it has taken the request. */
const SHOWS_WITHIN_MS = 10 * 60_000

/** Either the jobs are being run again, with what to remember of that, or why they cannot be. */
export type RerunResult = { readonly rerun: Rerun } | { readonly warning?: string }

export const rerunAtHead = ({ markers, pull }: FollowedPull): Rerun | undefined =>
  markers.map(({ rerun }) => rerun).find((rerun) => rerun?.head === pull.head)

export async function rerunFailedJobs(
  api: GitHubClient,
  followed: FollowedPull,
  checks: readonly CiCheck[],
): Promise<RerunResult> {
  const failed = checks.filter(({ state }) => state === 'failed')
  const fresh = failed.filter(
    ({ workflowRun }) => workflowRun !== undefined && workflowRun.attempt <= 1,
  )
  const earlier = rerunAtHead(followed)
  if (earlier) {
    const isUnchanged = fresh.some(({ run }) => earlier.checks.includes(run?.id ?? 0))
    return isUnchanged && Date.now() - earlier.at < SHOWS_WITHIN_MS ? { rerun: earlier } : {}
  }
  if (fresh.length === 0) return {}
  try {
    for (const id of new Set(fresh.map(({ workflowRun }) => workflowRun?.id ?? 0)))
      await api
        .ask(
          'actions.reRunWorkflowFailedJobs',
          { run_id: id, enable_debug_logging: false },
          ANYTHING,
        )
        .catch(unlessRunning)
  } catch (error) {
    const remedy = /not accessible/i.test(whatGitHubSaid(error))
      ? ' That takes the permission `actions: write`.'
      : ''
    return {
      warning: `The failed job was not run again first (${whatGitHubSaid(error)}).${remedy}`,
    }
  }
  const some = fresh.slice(0, 10)
  const names = some.map(({ name }) => oneLine(name, 60))
  return {
    rerun: {
      head: followed.pull.head,
      names,
      checks: some.map(({ run }) => run?.id ?? 0),
      at: Date.now(),
    },
  }
}

/** Another event's job has just asked for the same. */
function unlessRunning(error: unknown): void {
  if (!/already running/i.test(whatGitHubSaid(error))) throw error
}

export function flakyAmong(followed: FollowedPull, checks: readonly CiCheck[]): string[] {
  const statesOf = (name: string): string[] =>
    checks.filter((check) => oneLine(check.name, 60) === name).map(({ state }) => state)
  return [...new Set(rerunAtHead(followed)?.names)].filter(
    (name) => statesOf(name).length > 0 && statesOf(name).every((state) => state === 'passed'),
  )
}
