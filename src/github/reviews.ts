// What a reviewer sees of a pull request beyond its conversation.
import type { GitHubClient } from './client.js'
import { toComment, type Comment } from './issues.js'

const MAX_PAGES = 3
const FAILED = ['failure', 'error', 'timed_out', 'action_required']

export async function listFiles(api: GitHubClient, number: number): Promise<string[]> {
  const pages = await api.pages((rest) => rest.pulls.listFiles, { pull_number: number }, MAX_PAGES)
  const files = pages.flat()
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
  const pages = await api.pages((rest) => rest.pulls.listReviewComments, { pull_number: number })
  return pages.flat().map((comment) => ({
    ...toComment(comment),
    about: placeInDiff(comment),
    review: comment.pull_request_review_id ?? undefined,
    thread: comment.in_reply_to_id ?? comment.id,
  }))
}

export async function listReviews(api: GitHubClient, number: number): Promise<Comment[]> {
  const pages = await api.pages((rest) => rest.pulls.listReviews, { pull_number: number })
  return pages.flat().flatMap(({ state, submitted_at: at, ...review }) => {
    const about = `review: ${state.toLowerCase().replaceAll('_', ' ')}`
    if (!review.body || !at) return []
    // The API does not say when a review was edited.
    return { ...toComment({ ...review, created_at: at, updated_at: at }), editedAtMs: NaN, about }
  })
}

export async function listFailedChecks(api: GitHubClient, ref: string): Promise<string[]> {
  const pages = await api.pages((rest) => rest.checks.listForRef, { ref }, MAX_PAGES)
  return pages
    .flatMap((page) => page.check_runs)
    .filter(({ conclusion }) => FAILED.includes(conclusion ?? ''))
    .map(({ name, output }) => [name, output.title, output.summary].filter(Boolean).join(': '))
}

export async function listFailedStatuses(api: GitHubClient, ref: string): Promise<string[]> {
  const query = { ref, per_page: 100 }
  const { statuses } = await api.ask((rest) => rest.repos.getCombinedStatusForRef, query)
  return statuses
    .filter(({ state }) => FAILED.includes(state))
    .map(({ context, description }) => [context, description].filter(Boolean).join(': '))
}
