import { MAX_KEYS } from '../../forge/github/marker.js'
import { resolvedThreads } from '../../forge/github/review-threads.js'
import { listLineComments, listUnsettledReviews, type Review } from '../../forge/github/reviews.js'
import { requestKey } from '../../task/request.js'
import type { EventContext } from '../event-context.js'
import { isOwnComment, wordsWith } from '../trigger.js'
import type { Cause, CauseFinder, FollowedState } from './cause.js'

/** A review that requests changes, a person's review that only comments, or a listed bot's open threads. */
export const review: CauseFinder = {
  follow: 'reviews',
  isToldBy: ({ name, action }) =>
    (name === 'pull_request_review' && action === 'submitted') ||
    (name === 'pull_request_review_comment' && action === 'created'),
  find: reviewCauses,
}

async function reviewCauses(
  { pull: { number }, overview, pastKeys }: FollowedState,
  { forge: { api }, trust, inputs: { settings } }: EventContext,
): Promise<Cause[]> {
  // A marker forgets its oldest keys, and ids only grow.
  const pastIds = [...pastKeys].flatMap((key) => /^r(\d+)$/.exec(key)?.[1] ?? []).map(Number)
  const forgotten = pastKeys.size >= MAX_KEYS && pastIds.length > 0 ? Math.min(...pastIds) : 0
  const isNew = (id: number): boolean => id > forgotten && !pastIds.includes(id)
  if (overview?.reviewIds?.some(isNew) === false) return []

  const fresh: Review[] = []
  for (const one of await listUnsettledReviews(api, number))
    if (isNew(one.id) && !isOwnComment(one.body) && (await trust(one.author))) fresh.push(one)
  const lineComments =
    fresh.length > 0
      ? (await listLineComments(api, number)).filter(({ body }) => !isOwnComment(body))
      : []
  const hasThreads = lineComments.some((comment) => fresh.some(({ id }) => id === comment.review))
  const resolved = hasThreads ? await resolvedThreads(api, number).catch(() => []) : []

  const causes: Cause[] = []
  for (const one of fresh) {
    const { id, author, body, requestsChanges } = one
    const own = lineComments.filter((comment) => comment.review === id)
    const asked = await Promise.all(
      [one, ...own].map((remark) =>
        wordsWith(settings.triggerPhrase, remark.body, settings.triggerAnywhere),
      ),
    )
    // A review that says the trigger phrase has a run of its own.
    if (asked.some((words) => words !== undefined)) continue
    const open = own.filter((comment) => !resolved.includes(comment.thread ?? comment.id))
    // A bot sums up every push, and answers every reply. Only a thread that it opens asks for something.
    const asks = author.isBot
      ? open.some((comment) => comment.thread === comment.id)
      : open.length > 0 || body.trim() !== ''
    if (!requestsChanges && !asks) continue
    const what = requestsChanges
      ? 'has requested changes in a review. Make them'
      : 'has commented in a review. Answer it, and make the changes that it calls for'
    causes.push({
      key: requestKey('review', id),
      why: `a review by ${author.login}`,
      instruction: `${author.login}, who may direct this task, ${what}, or say why not.${open.length > 0 ? ' Answer each of its comments on lines with reply_to_thread.' : ''}`,
      review: {
        ...one,
        threads: [...new Set(open.map((comment) => comment.thread ?? comment.id))],
      },
    })
  }
  return causes
}
