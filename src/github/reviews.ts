// What a reviewer sees of a pull request beyond its conversation.
import type { GitHubClient } from './client.js'
import { accountOf, type Comment } from './issues.js'

const FILE_PAGES = 3
const FAILED = ['failure', 'error', 'timed_out', 'action_required']

export async function listFiles(api: GitHubClient, number: number): Promise<string[]> {
  const files = await api.all(
    ({ pulls }, common) => pulls.listFiles({ ...common, pull_number: number }),
    FILE_PAGES,
  )
  return files.map(
    (file) => `${file.filename} (${file.status}, +${file.additions} -${file.deletions})`,
  )
}

export const placeInDiff = (comment: {
  readonly path: string
  readonly line?: number | null
  readonly original_line?: number | null
}): string => {
  const { path, line, original_line: earlier } = comment
  if (line) return `${path}:${line}`
  return earlier ? `${path}:${earlier} (of an earlier commit)` : path
}

export async function listLineComments(api: GitHubClient, number: number): Promise<Comment[]> {
  const comments = await api.all(({ pulls }, common) =>
    pulls.listReviewComments({ ...common, pull_number: number }),
  )
  return comments.map((comment) => ({
    id: comment.id,
    author: accountOf(comment.user),
    body: comment.body,
    createdAtMs: Date.parse(comment.created_at),
    editedAtMs: Date.parse(comment.updated_at),
    about: placeInDiff(comment),
    review: comment.pull_request_review_id ?? undefined,
    thread: comment.in_reply_to_id ?? comment.id,
  }))
}

export async function listReviews(api: GitHubClient, number: number): Promise<Comment[]> {
  const reviews = await api.all(({ pulls }, common) =>
    pulls.listReviews({ ...common, pull_number: number }),
  )
  return reviews.flatMap(({ id, user, body, state, submitted_at: at }) =>
    body && at
      ? {
          id,
          author: accountOf(user),
          body,
          createdAtMs: Date.parse(at),
          // The API does not say when a review was edited.
          editedAtMs: NaN,
          about: `review: ${state.toLowerCase().replaceAll('_', ' ')}`,
        }
      : [],
  )
}

export async function listFailedChecks(api: GitHubClient, ref: string): Promise<string[]> {
  const runs = await api.all(async ({ checks }, common) => {
    const { data, headers } = await checks.listForRef({ ...common, ref })
    return { data: data.check_runs, headers }
  }, FILE_PAGES)
  return runs
    .filter(({ conclusion }) => FAILED.includes(conclusion ?? ''))
    .map(({ name, output }) => [name, output.title, output.summary].filter(Boolean).join(': '))
}

export async function listFailedStatuses(api: GitHubClient, ref: string): Promise<string[]> {
  const { statuses } = await api.ask(({ repos }, common) =>
    repos.getCombinedStatusForRef({ ...common, ref, per_page: 100 }),
  )
  return statuses
    .filter(({ state }) => FAILED.includes(state))
    .map(({ context, description }) => [context, description].filter(Boolean).join(': '))
}
