// The lists in which a live task looks for requests. Each is asked for on condition that it has changed.
import * as v from 'valibot'
import type { COMMENT_KINDS } from '../../task/request.js'
import { formatTime } from '../../task/text.js'
import { BRIEF } from './budget.js'
import type { GitHubClient } from './client.js'
import { type Comment, OneComment, RawComment, toComment } from './comments.js'
import { LineComment, listReviews, RawLineComment, toLineComment } from './reviews.js'

/** A comment, a comment on a line or a review, with the issue or pull request that it is on. */
export interface ThreadComment extends Comment {
  readonly kind: keyof typeof COMMENT_KINDS
  readonly on: number
}

/** Where to look, and from when on GitHub's clock. */
export interface Watched {
  /** Without them, the comments of the whole repository are read, as that takes one request for all. */
  readonly threads: readonly number[] | undefined
  readonly pulls: readonly number[]
  readonly sinceMs: number
}

const numberIn = (url: string): number => Number(/\d+$/.exec(url)?.[0])

const AnyComment = v.pipe(
  v.object({ ...RawComment.entries, issue_url: v.string() }),
  v.transform((raw) => ({ ...toComment(raw), on: numberIn(raw.issue_url) })),
)

const AnyLineComment = v.pipe(
  v.object({ ...RawLineComment.entries, pull_request_url: v.string() }),
  v.transform((raw) => ({ ...toLineComment(raw), on: numberIn(raw.pull_request_url) })),
)

/** A list that cannot be read now counts as empty, as the next look asks for it again. */
export async function listNewComments(
  api: GitHubClient,
  { threads, pulls, sinceMs }: Watched,
): Promise<ThreadComment[]> {
  const since = formatTime(sinceMs).replace(/\.\d+/, '')
  const newestFirst = { since, sort: 'updated', direction: 'desc' } as const
  const polled = { maxPages: 3, isPolled: true, patience: BRIEF }
  const firstPage = { ...polled, maxPages: 1 }
  const from = (
    kind: ThreadComment['kind'],
    listing: Promise<Comment[]>,
    on = NaN,
  ): Promise<ThreadComment[]> =>
    listing.then(
      (items) => items.map((comment) => ({ on, ...comment, kind })),
      () => [],
    )
  const comments = threads?.map((on) =>
    from(
      'comment',
      api.list('issues.listComments', { issue_number: on, since }, OneComment, polled),
      on,
    ),
  ) ?? [from('comment', api.list('issues.listCommentsForRepo', newestFirst, AnyComment, firstPage))]
  const onLines = (on: number): Promise<Comment[]> =>
    threads
      ? api.list('pulls.listReviewComments', { pull_number: on, since }, LineComment, polled)
      : api.list('pulls.listReviewCommentsForRepo', newestFirst, AnyLineComment, firstPage)
  const lists = [
    ...comments,
    ...(threads ? pulls : pulls.slice(0, 1)).map((on) => from('review-comment', onLines(on), on)),
    ...pulls.map((on) => from('review', listReviews(api, on, polled), on)),
  ]
  return (await Promise.all(lists)).flat()
}
