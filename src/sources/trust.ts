import type { GitHubClient } from '../github/client.js'
import type { WorkflowEvent } from '../github/event.js'
import {
  listEdits,
  mayWrite,
  readHistory,
  type Account,
  type TimelineEvent,
} from '../github/issues.js'
import type { Pull } from '../github/pulls.js'
import type { Settings } from '../options/settings.js'
import { plainLogin } from '../options/values.js'
import { skipped, type Outcome } from '../task/outcome.js'

/** Whether an account may start a task. Rejects if GitHub does not say. */
export type Trust = (account: Account) => Promise<boolean>

export function createTrust(
  api: () => Promise<GitHubClient>,
  { allowedUsers = [], allowedBots = [] }: Pick<Settings, 'allowedUsers' | 'allowedBots'>,
): Trust {
  const answers = new Map<string, Promise<boolean>>()
  return ({ login, isBot }) => {
    const allowed = isBot ? allowedBots : allowedUsers
    const isListed = allowed.includes('*') || allowed.includes(plainLogin(login))
    if (isListed || isBot) return Promise.resolve(isListed)
    const answer = answers.get(login) ?? api().then((github) => mayWrite(github, login))
    answers.set(login, answer)
    return answer
  }
}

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

export const needsSenderCheck = ({ name, upstream }: WorkflowEvent): boolean =>
  upstream
    ? upstream.isFork || !INSIDERS_ONLY.includes(upstream.event)
    : !INSIDERS_ONLY.includes(name)

export const untrustedSender = ({ login, isBot }: Account): Outcome =>
  skipped(
    'untrusted-sender',
    isBot
      ? `${login} is a bot, and may not start a task. To let it, add it to \`allowed-bots\`.`
      : `${login} has no write access, and may not start a task. To let them, add them to \`allowed-users\`.`,
  )

const forkRefused = (message: string): Outcome => ({
  ...skipped('fork', message),
  cause: 'untrusted-code',
})

export const FORK_REFUSED = forkRefused(
  "The code comes from a fork, and the agent would run it while holding this repository's secrets. To accept that, set `allow-forks: true`; the work then comes back as a patch.",
)

/** A comment does not say which commit its writer saw, so a push after it could slip code in. */
export const pushedSince = ({ fork }: Pull, atMs: number): Outcome | undefined =>
  fork && fork.pushedAtMs > atMs
    ? forkRefused('The fork was pushed to after the request. Read the new commits and ask again.')
    : undefined

/** The labelling that makes an issue a task of a batch, or why it is none. */
export async function checkLabelling(
  api: GitHubClient,
  trust: Trust,
  number: number,
  label: string,
): Promise<(TimelineEvent & { readonly count: number }) | Outcome> {
  const remedy = 'Someone with write access can read it, remove the label and add it again.'
  const { labellings, renames } = await readHistory(api, number, label)
  const labelling = labellings.at(-1)
  if (!labelling || !(await trust(labelling.actor))) {
    const setter = labelling?.actor.login ?? 'an unknown account'
    return skipped(
      'untrusted-sender',
      `The label was set by ${setter}, who may not start a task. ${remedy}`,
    )
  }
  for (const { actor, atMs } of [...renames, ...(await listEdits(api, number))]) {
    // Times are in whole seconds, so an edit in the second of the labelling may have followed it.
    if (atMs < labelling.atMs || (await trust(actor))) continue
    return skipped('edited', `${actor.login} has edited the issue since it was labelled. ${remedy}`)
  }
  return { ...labelling, count: labellings.length }
}
