import {
  type ChangeRequest,
  listChangeRequests,
  listLineComments,
} from '../../forge/github/reviews.js'
import { requestKey } from '../../task/request.js'
import type { EventContext } from '../event-context.js'
import { wordsWith } from '../trigger.js'
import type { Cause, CauseFinder, FollowedState } from './cause.js'

export const changeRequest: CauseFinder = {
  follow: 'reviews',
  isToldBy: ({ name, action }) => name === 'pull_request_review' && action === 'submitted',
  find: reviewCauses,
}

async function reviewCauses(
  { pull: { number }, pastKeys }: FollowedState,
  { forge: { api }, trust, inputs }: EventContext,
): Promise<Cause[]> {
  const fresh: ChangeRequest[] = []
  for (const review of await listChangeRequests(api, number))
    if (!pastKeys.has(requestKey('review', review.id)) && (await trust(review.author)))
      fresh.push(review)
  const lineComments = fresh.length > 0 ? await listLineComments(api, number) : []
  const causes: Cause[] = []
  for (const review of fresh) {
    const own = lineComments.filter((comment) => comment.review === review.id)
    const asked = await Promise.all(
      [review, ...own].map(({ body }) =>
        wordsWith(inputs.settings.triggerPhrase, body, inputs.settings.triggerAnywhere),
      ),
    )
    // A review that says the trigger phrase has a run of its own.
    if (asked.some((words) => words !== undefined)) continue
    const { login } = review.author
    causes.push({
      key: requestKey('review', review.id),
      why: `a review by ${login}`,
      instruction: `${login}, who may direct this task, has requested changes in a review. Make them, or say why not.${own.length > 0 ? ' Answer each of its comments on lines with reply_to_thread.' : ''}`,
      review: { ...review, threads: [...new Set(own.map(({ id, thread = id }) => thread))] },
    })
  }
  return causes
}
