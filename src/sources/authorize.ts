import type { Pull } from '../github/pulls.js'
import { whatGitHubSaid } from '../github/retry.js'
import { failed, type Outcome } from '../task/outcome.js'
import type { EventContext } from './event-context.js'
import { FORK_REFUSED, needsSenderCheck, pushedSince, untrustedSender } from './trust.js'

// Who may start a task, and on whose code.

const unchecked = (what: string, why: string): Outcome =>
  failed(
    'sender-check',
    `${what} could not be checked (${why}), so nothing was run. Check \`github-token\` and its permissions, and run the job again.`,
  )

/** Why the event's sender may not start a task, if they may not. */
export async function authorizeSender(
  { event, trust }: EventContext,
  isDelegated: boolean,
): Promise<Outcome | undefined> {
  const { sender } = event
  if (!needsSenderCheck(event)) return undefined
  // Every event from GitHub has one. An event without was written by hand, as for act.
  if (!sender) return isDelegated ? unchecked('The sender', 'the event names none') : undefined
  try {
    return (await trust(sender)) ? undefined : untrustedSender(sender)
  } catch (error) {
    return unchecked(`The access of ${sender.login}`, whatGitHubSaid(error))
  }
}

/** The pull request that the event is about, and why its code may not be run, if it may not. */
export async function authorizeCode(
  { event, inputs, forge }: EventContext,
  isDelegated: boolean,
): Promise<{ readonly pull?: Pull; readonly refusal?: Outcome }> {
  const { subject, sender, upstream, name, atMs } = event
  let { pull } = event
  try {
    const isUntold = !pull && subject?.isPull && sender && (isDelegated || name === 'issue_comment')
    if (isUntold) pull = await forge.pulls.get(subject.number)
  } catch (error) {
    const unknown = unchecked("The pull request's origin", whatGitHubSaid(error))
    return { refusal: { ...unknown, cause: 'untrusted-code' } }
  }
  if (!pull?.fork && !upstream?.isFork) return { pull }
  return {
    pull,
    refusal: inputs.settings.allowForks ? pull && pushedSince(pull, atMs) : FORK_REFUSED,
  }
}
