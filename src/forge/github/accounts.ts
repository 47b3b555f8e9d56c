import * as v from 'valibot'
import type { GitHubClient } from './client.js'
import { passingFault, unlessGone } from './errors.js'

export interface Account {
  readonly login: string
  readonly isBot: boolean
}

/** An account as REST and the events describe it. */
export const RawUser = v.nullish(v.object({ login: v.string(), type: v.optional(v.string()) }))

export const accountOf = (user: v.InferOutput<typeof RawUser>): Account => ({
  // GitHub's own name for an account that was deleted.
  login: user?.login ?? 'ghost',
  isBot: user?.type === 'Bot' || (user?.login.endsWith('[bot]') ?? false),
})

const asBot = (login: string): string => login.replace(/(?:\[bot\])?$/, '[bot]')

export const ACTOR_FIELDS = '{ login __typename }'

/** An account as GraphQL describes it, which leaves "[bot]" out of a bot's login. */
export const Actor = v.pipe(
  v.nullish(v.object({ login: v.string(), __typename: v.optional(v.string()) }), null),
  v.transform((actor) =>
    accountOf(actor?.__typename === 'Bot' ? { login: asBot(actor.login) } : actor),
  ),
)

export async function mayWrite(api: GitHubClient, username: string): Promise<boolean> {
  const shape = v.object({ permission: v.string() })
  const answer = await api
    .ask('repos.getCollaboratorPermissionLevel', { username }, shape)
    .catch(unlessGone)
  return ['admin', 'maintain', 'write'].includes(answer?.permission ?? '')
}

/** The account behind a job's own token. */
export const ACTIONS_LOGIN = 'github-actions[bot]'

/** A passing fault must not make Longhaul take another account for its own, and post twice. */
function unlessRefused(error: unknown): undefined {
  if (passingFault(error)) throw error
}

/** The account behind the token. REST does not tell an app's token whose it is, and GraphQL does. */
export async function findOwnLogin(api: GitHubClient): Promise<string> {
  const Login = v.object({ login: v.string() })
  const noRepository = { owner: undefined, repo: undefined }
  const user = await api.ask('users.getAuthenticated', noRepository, Login).catch(unlessRefused)
  if (user) return user.login
  const answer = await api
    .graphql('query { viewer { login } }', {}, v.object({ viewer: Login }))
    .catch(unlessRefused)
  return answer ? asBot(answer.viewer.login) : ACTIONS_LOGIN
}
