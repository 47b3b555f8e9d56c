// Which issues block an issue, and which are its sub-issues.
import type { GitHubState } from './github-state.js'
import type { Fields, Issue, Pull } from './resources.js'
import { byNumber, type Handler, invalid, NOT_FOUND, page, R, type Routes } from './rest-call.js'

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

export const blockersOn = (issue: Issue): number[] => blocks.get(issue)?.numbers ?? []

/** An issue's id is not its number. */
export const idOf = ({ number }: Issue | Pull): number => 7_000_000 + number

/** Adds the issue with the id in `field` to a list of another, unless it is there. */
const linking =
  (
    github: GitHubState,
    field: string,
    read: (issue: Issue) => number[],
    write: (issue: Issue, numbers: number[]) => void,
  ): Handler =>
  ({ params, body }) => {
    const issue = byNumber(github.issues, params.issue_number)
    const other = github.issues.find((one) => idOf(one) === (body as Fields)[field])
    if (!issue || !other) return NOT_FOUND
    if (read(issue).includes(other.number)) return invalid('The issue has already been added.')
    write(issue, [...read(issue), other.number])
    return [201, { number: issue.number }]
  }

export const dependencyRoutes = (github: GitHubState): Routes => ({
  [`POST ${R}/issues/{issue_number}/dependencies/blocked_by`]: linking(
    github,
    'issue_id',
    blockersOn,
    block,
  ),
  [`POST ${R}/issues/{issue_number}/sub_issues`]: linking(
    github,
    'sub_issue_id',
    ({ subIssues = [] }) => subIssues,
    (issue, subIssues) => Object.assign(issue, { subIssues }),
  ),
  [`GET ${R}/issues/{issue_number}/dependencies/blocked_by`]: (call) => {
    const blockers = blockersOf(github, github.thread(Number(call.params.issue_number)))
    return page(
      call,
      blockers.map(({ number, title, state }) => ({ number, title, state })),
    )
  },
})
