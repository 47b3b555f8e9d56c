import { type Account, mayWrite } from '../forge/github/accounts.js'
import type { GitHubClient } from '../forge/github/client.js'
import type { Settings } from '../options/settings.js'
import { plainLogin } from '../options/values.js'
import { Memo } from '../system/memo.js'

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
