import type { GitHubClient } from '../github/client.js'
import { mayWrite, type Account } from '../github/issues.js'
import type { Settings } from '../options/settings.js'
import { plainLogin } from '../options/values.js'

/** Whether an account may start a task. Rejects if GitHub does not say. */
export type Trust = (account: Account) => Promise<boolean>

export function createTrust(
  api: GitHubClient,
  { allowedUsers = [], allowedBots = [] }: Pick<Settings, 'allowedUsers' | 'allowedBots'>,
): Trust {
  const answers = new Map<string, Promise<boolean>>()
  return ({ login, isBot }) => {
    const allowed = isBot ? allowedBots : allowedUsers
    const isListed = allowed.includes('*') || allowed.includes(plainLogin(login))
    if (isListed || isBot) return Promise.resolve(isListed)
    const answer = answers.get(login) ?? mayWrite(api, login)
    answers.set(login, answer)
    return answer
  }
}
