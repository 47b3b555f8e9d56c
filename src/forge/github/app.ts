// Longhaul as a GitHub App. The key stays in the steps that hold tokens, and no token is stored.
import * as v from 'valibot'
import { Memo } from '../../system/memo.js'
import type { GitIdentity } from '../../task/workspace.js'
import { BRIEF, type Patience } from './budget.js'
import { createClient, type GitHubClient } from './client.js'
import { passingFault, statusOf, whatGitHubSaid } from './errors.js'
import type { WorkflowRun } from './workflow-run.js'

/** All that Longhaul uses. A token gets no more, whatever else the App may do. */
const WANTED = {
  contents: 'write',
  pull_requests: 'write',
  issues: 'write',
  actions: 'read',
  checks: 'read',
  statuses: 'read',
} as const

export type Permission = keyof typeof WANTED

const LIFE_MS = 60 * 60_000

/** A token is renewed after this share of its life, so that a long push can still end with it. */
const RENEWED_AFTER = 0.75

const Installation = v.object({
  id: v.number(),
  app_slug: v.string(),
  permissions: v.record(v.string(), v.string()),
})

const Minted = v.object({ token: v.pipe(v.string(), v.nonEmpty()), expires_at: v.string() })

const NO_REPOSITORY = { owner: undefined, repo: undefined }

export interface AppCredentials {
  /** The App's id or its client id. */
  readonly id: string
  readonly privateKey: string
}

export interface App {
  readonly token: () => Promise<string>
  readonly login: () => Promise<string>
  /** Why the App may not write with these permissions, if it may not. */
  readonly whyNotWriting: (needed: readonly Permission[]) => Promise<string | undefined>
  readonly identity: (api: GitHubClient) => Promise<GitIdentity>
}

/** `onToken` hears of each token before it is used. */
export function createApp(
  run: WorkflowRun,
  { id: appId, privateKey }: AppCredentials,
  patience: Patience,
  onToken: (token: string) => void,
  mayRerun = false,
): App {
  async function signIn(): Promise<string> {
    const { createAppAuth } = await import('@octokit/auth-app')
    return (await createAppAuth({ appId, privateKey })({ type: 'app' })).token
  }
  // The App's own requests have limits of their own, and must not queue behind a write that needs them.
  const asApp = createClient(run, signIn, patience)
  const found = new Memo<v.InferOutput<typeof Installation>>()
  const installation = (): Promise<v.InferOutput<typeof Installation>> =>
    found.get('', () => asApp.ask('apps.getRepoInstallation', {}, Installation))

  let held: { readonly token: string; readonly renewAtMs: number } | undefined
  let minting: Promise<string> | undefined

  async function mint(): Promise<string> {
    const { id, permissions: granted } = await installation()
    // GitHub refuses the whole token for one permission that the App lacks.
    const permissions = Object.fromEntries(
      Object.entries({ ...WANTED, ...(mayRerun && ({ actions: 'write' } as const)) })
        .filter(([name]) => name in granted)
        .map(([name, level]) => [name, granted[name] === 'read' ? 'read' : level]),
    )
    const { token, expires_at: expiry } = await asApp.ask(
      'apps.createInstallationAccessToken',
      {
        ...NO_REPOSITORY,
        installation_id: id,
        repositories: [run.repo],
        permissions: { ...permissions, metadata: 'read' as const },
      },
      Minted,
    )
    onToken(token)
    const lifeMs = Math.min(Date.parse(expiry) - Date.now(), LIFE_MS)
    held = { token, renewAtMs: Date.now() + RENEWED_AFTER * lifeMs }
    return token
  }

  function explain(cause: unknown): never {
    if (passingFault(cause)) throw cause
    const remedy =
      statusOf(cause) === 404
        ? `Install the App on ${run.owner}/${run.repo}, and check \`github-app-id\`.`
        : "Check that `github-app-private-key` is a key of the App in `github-app-id`, and the runner's clock."
    throw new Error(`the App got no token (${whatGitHubSaid(cause)}). ${remedy}`, { cause })
  }

  const login = async (): Promise<string> =>
    `${(await installation().catch(explain)).app_slug}[bot]`
  return {
    login,
    async whyNotWriting(needed) {
      const { app_slug: slug, permissions } = await installation().catch(explain)
      const lacking = needed
        .filter((name) => permissions[name] !== 'write')
        .map((name) => name.replace('_', ' '))
      return lacking.length > 0
        ? `the App ${slug} has no write access to ${lacking.join(' or ')}. Grant that in the App's settings, and accept the change where it is installed.`
        : undefined
    },
    token() {
      if (held && Date.now() < held.renewAtMs) return Promise.resolve(held.token)
      return (minting ??= mint()
        .catch(explain)
        .finally(() => (minting = undefined)))
    },
    async identity(api) {
      const name = await login()
      // GitHub shows the App's picture on a commit only if the address has its account's id.
      const account = await api
        .ask(
          'users.getByUsername',
          { ...NO_REPOSITORY, username: name },
          v.object({ id: v.number() }),
          { patience: BRIEF },
        )
        .catch(() => undefined)
      return { name, email: `${account ? `${account.id}+` : ''}${name}@users.noreply.github.com` }
    },
  }
}
