import * as v from 'valibot'
import { ANYTHING, type GitHubClient } from './client.js'
import { type Comment, sameComment } from './comments.js'
import { listReviews } from './reviews.js'

export interface NewLineComment {
  readonly path: string
  readonly body: string
  readonly line: number
  readonly side: string
  readonly start_line?: number
  readonly start_side?: string
}

export interface NewReview {
  /** Without it, the review is of the newest commit. */
  readonly commit_id?: string
  /** Its first line must be one that no other review has. */
  readonly body: string
  readonly comments?: NewLineComment[]
}

type Posted = Pick<Comment, 'id' | 'url'>

const Posted = v.pipe(
  v.object({ id: v.number(), html_url: v.string() }),
  v.transform(({ id, html_url: url }) => ({ id, url })),
)

/** The review that starts with the same marker as `body`. */
export const findReview = async (
  api: GitHubClient,
  pull: number,
  body: string,
): Promise<Posted | undefined> => sameComment(await listReviews(api, pull), body)

/** Always a comment: an agent that has read a stranger's code must not be able to approve it. */
export const postReview = (api: GitHubClient, pull: number, review: NewReview): Promise<Posted> =>
  api.ask('pulls.createReview', { ...review, pull_number: pull, event: 'COMMENT' }, Posted, {
    lookFirst: () => findReview(api, pull, review.body),
  })

export const editReview = (
  api: GitHubClient,
  pull: number,
  id: number,
  body: string,
): Promise<unknown> =>
  api.ask('pulls.updateReview', { pull_number: pull, review_id: id, body }, ANYTHING)
