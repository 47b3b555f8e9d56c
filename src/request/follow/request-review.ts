import { ANYTHING } from '../../forge/github/client.js'
import { passingFault, whatGitHubSaid } from '../../forge/github/errors.js'
import { isUnfinished } from '../../forge/github/pulls.js'
import { code, inertProse } from '../../report/escape-markdown.js'
import type { EventContext } from '../event-context.js'
import type { Findings, FollowedPull } from './followed-pull.js'

/** Requests review of a green, ready pull request from whoever asked for the work, once. */
export async function requestReview(
  { forge: { api } }: EventContext,
  { pull, markers }: FollowedPull,
): Promise<Findings> {
  const requester = markers.findLast((marker) => marker.requester)?.requester
  const isReady = !isUnfinished(pull)
  if (
    !requester ||
    !isReady ||
    requester === pull.author.login ||
    markers.some((marker) => marker.isReviewRequested)
  )
    return {}
  try {
    await api.ask(
      'pulls.requestReviewers',
      { pull_number: pull.number, reviewers: [requester] },
      ANYTHING,
    )
    return { remembered: { isReviewRequested: true } }
  } catch (error) {
    const remark = `Review could not be requested from ${code(requester)} (${inertProse(whatGitHubSaid(error))}).`
    return { remarks: [remark], remembered: passingFault(error) ? {} : { isReviewRequested: true } }
  }
}
