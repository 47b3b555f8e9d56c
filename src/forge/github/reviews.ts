// What a reviewer sees of a pull request beyond its conversation.
import * as v from 'valibot'
import { accountOf } from './accounts.js'
import type { GitHubClient, ListOptions } from './client.js'
import { type Comment, RawComment, toComment } from './comments.js'

const MANY_PAGES = 20

const text = v.nullish(v.string())
const maybeNumber = v.nullish(v.number())

export const placeInDiff = (comment: {
  readonly path: string
  readonly line?: number | null
  readonly original_line?: number | null
}): string => {
  const { path, line, original_line: earlier } = comment
  if (line) return `${path}:${line}`
  return earlier ? `${path}:${earlier} (of an earlier commit)` : path
}

export const RawLineComment = v.object({
  ...RawComment.entries,
  path: v.string(),
  line: maybeNumber,
  original_line: maybeNumber,
  pull_request_review_id: maybeNumber,
  in_reply_to_id: maybeNumber,
})

export const toLineComment = (raw: v.InferOutput<typeof RawLineComment>): Comment => ({
  ...toComment(raw),
  about: placeInDiff(raw),
  line: raw.line ?? undefined,
  review: raw.pull_request_review_id ?? undefined,
  thread: raw.in_reply_to_id ?? raw.id,
})

export const LineComment = v.pipe(RawLineComment, v.transform(toLineComment))

export const listLineComments = (api: GitHubClient, number: number): Promise<Comment[]> =>
  api.list('pulls.listReviewComments', { pull_number: number }, LineComment, MANY_PAGES)

const RawReview = v.object({
  ...v.omit(RawComment, ['created_at', 'updated_at']).entries,
  state: v.string(),
  submitted_at: text,
})

export async function listReviews(
  api: GitHubClient,
  number: number,
  options: ListOptions | number = MANY_PAGES,
): Promise<Comment[]> {
  const items = await api.list('pulls.listReviews', { pull_number: number }, RawReview, options)
  return items.flatMap(({ state, submitted_at: at, ...review }) => {
    const about = `review: ${state.toLowerCase().replaceAll('_', ' ')}`
    if (!review.body || !at) return []
    // The API does not say when a review was edited.
    const comment = toComment({ ...review, created_at: at, updated_at: at })
    return { ...comment, editedAtMs: NaN, about, review: review.id }
  })
}

export interface Review extends Pick<Comment, 'id' | 'author' | 'body'> {
  readonly requestsChanges: boolean
}

/** The reviews that comment or request changes, apart from those whose author has approved since. */
export async function listUnsettledReviews(api: GitHubClient, number: number): Promise<Review[]> {
  const items = await api.list('pulls.listReviews', { pull_number: number }, RawReview, MANY_PAGES)
  return items.flatMap(({ id, user, body, state }, index) => {
    const isSettled = items
      .slice(index + 1)
      .some((later) => later.user?.login === user?.login && later.state === 'APPROVED')
    const requestsChanges = state === 'CHANGES_REQUESTED'
    return (requestsChanges || state === 'COMMENTED') && !isSettled
      ? { id, author: accountOf(user), body: body ?? '', requestsChanges }
      : []
  })
}
