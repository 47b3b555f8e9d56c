// Who may start a task, and on whose code.
import { whatGitHubSaid } from '../forge/github/errors.js'
import type { Pull } from '../forge/github/pulls.js'
import { failed, type Outcome, skipped } from '../task/outcome.js'
import type { EventContext } from './event-context.js'
import { type Account, mayWrite } from '../forge/github/accounts.js'
import type { GitHubClient } from '../forge/github/client.js'
import type { Settings } from '../options/settings.js'
import { plainLogin } from '../options/values.js'
import { Memo } from '../system/memo.js'

/** It takes write access to cause these events. The sender of any other event, a new kind too, is checked. */
const INSIDERS_ONLY = [
  'branch_protection_rule',
  'create',
  'delete',
  'deployment',
  'deployment_status',
  'label',
  'merge_group',
  'milestone',
  'page_build',
  'push',
  'registry_package',
  'release',
  'repository_dispatch',
  'schedule',
  'workflow_call',
  'workflow_dispatch',
]

const unchecked = (what: string, why: string): Outcome =>
  failed(
    'sender-check',
    `${what} could not be checked (${why}), so nothing was run. Check \`github-token\` and its permissions, and run the job again.`,
  )

/** Why the event's sender may not start a task, if they may not. */
export async function authorizeSender(
  { event: { name, sender, upstream }, trust }: EventContext,
  isDelegated: boolean,
): Promise<Outcome | undefined> {
  if (INSIDERS_ONLY.includes(upstream?.event ?? name) && !upstream?.isFork) return undefined
  // Every event from GitHub has a sender. An event without one was written by hand, as for act.
  if (!sender) return isDelegated ? unchecked('The sender', 'the event names none') : undefined
  try {
    if (await trust(sender)) return undefined
  } catch (error) {
    return unchecked(`The access of ${sender.login}`, whatGitHubSaid(error))
  }
  const message = sender.isBot
    ? `${sender.login} is a bot, and may not start a task. To let it, add it to \`allowed-bots\`.`
    : `${sender.login} has no write access, and may not start a task. To let them, add them to \`allowed-users\`.`
  return skipped('untrusted-sender', message)
}

const asUntrustedCode = (outcome: Outcome): Outcome => ({ ...outcome, cause: 'untrusted-code' })

const forkRefused = (message: string): Outcome => asUntrustedCode(skipped('fork', message))

export const FORK_REFUSED = forkRefused(
  "The code comes from a fork, and the agent would run it while holding this repository's secrets. To accept that, set `allow-forks: true`; the work then comes back as a patch.",
)

const PUSHED_SINCE = forkRefused(
  'The fork was pushed to after the request. Read the new commits and ask again.',
)

/** The code that an event would have the agent run. */
export interface EventCode {
  readonly pull?: Pull
  readonly isFork?: boolean
  /** Why the code may not be run, if it may not. */
  readonly refusal?: Outcome
}

export async function authorizeCode(
  { event, inputs, forge }: EventContext,
  isDelegated: boolean,
): Promise<EventCode> {
  const { subject, sender, upstream, name, atMs } = event
  let { pull } = event
  try {
    if (subject?.isPull && sender && (isDelegated || name === 'issue_comment'))
      pull ??= await forge.pulls.get(subject.number)
  } catch (error) {
    return {
      refusal: asUntrustedCode(unchecked("The pull request's origin", whatGitHubSaid(error))),
    }
  }
  const isFork = pull?.fork !== undefined || upstream?.isFork === true
  if (isFork && !inputs.settings.allowForks) return { pull, isFork, refusal: FORK_REFUSED }
  // A comment does not say which commit its writer saw, so a push after it could slip code in.
  const wasPushedSince = pull?.fork && pull.fork.pushedAtMs > atMs
  return { pull, isFork, refusal: wasPushedSince ? PUSHED_SINCE : undefined }
}

/** Whether an account may start a task. Rejects if GitHub does not say. */
export type Trust = (account: Account) => Promise<boolean>

export function createTrust(
  api: GitHubClient,
  { allowedUsers = [], allowedBots = [] }: Pick<Settings, 'allowedUsers' | 'allowedBots'>,
): Trust {
  const answers = new Memo<boolean>(10 * 60_000)
  return ({ login, isBot }) => {
    const allowed = isBot ? allowedBots : allowedUsers
    const isListed = allowed.includes('*') || allowed.includes(plainLogin(login))
    if (isListed || isBot) return Promise.resolve(isListed)
    return answers.get(login, () => mayWrite(api, login))
  }
}
