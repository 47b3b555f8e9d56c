// Which issues block an issue.
import type { GitHubState } from './github-state.js'
import type { Issue, Pull } from './resources.js'
import { page, R, type Routes } from './rest-call.js'

/** `isSummarised: false` leaves the counts out of the issue, as GitHub's description allows. */
const blocks = new WeakMap<Issue | Pull, { numbers: number[]; isSummarised: boolean }>()

export function block(issue: Issue, numbers: number[], { isSummarised = true } = {}): void {
  blocks.set(issue, { numbers, isSummarised })
}

const blockersOf = (github: GitHubState, subject: Issue | Pull | undefined): Issue[] =>
  github.issues.filter(({ number }) => subject && blocks.get(subject)?.numbers.includes(number))

export function dependenciesOf(github: GitHubState, subject: Issue | Pull): object {
  if (blocks.get(subject)?.isSummarised === false) return {}
  const blockers = blockersOf(github, subject)
  return {
    issue_dependencies_summary: {
      blocked_by: blockers.filter(({ state }) => state === 'open').length,
      total_blocked_by: blockers.length,
      blocking: 0,
      total_blocking: 0,
    },
  }
}

export const dependencyRoutes = (github: GitHubState): Routes => ({
  [`GET ${R}/issues/{issue_number}/dependencies/blocked_by`]: (call) => {
    const blockers = blockersOf(github, github.thread(Number(call.params.issue_number)))
    return page(
      call,
      blockers.map(({ number, title, state }) => ({ number, title, state })),
    )
  },
})
