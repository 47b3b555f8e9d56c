// A GitHub App: its installation, its tokens, and the commits that GitHub signs for it.
import { createVerify, generateKeyPairSync, type KeyObject, randomBytes } from 'node:crypto'
import { forbidden, JOB_GRANTS, notAccessible } from './github-access.js'
import { type GitHubState, originOf } from './github-state.js'
import type { Account } from './resources.js'
import { invalid, NOT_FOUND, R, type Routes } from './rest-call.js'

export const APP_BOT: Account = { login: 'sample-app[bot]', type: 'Bot' }

type Permissions = Record<string, 'read' | 'write'>

export interface App {
  id: string
  publicKey: KeyObject
  isInstalled: boolean
  permissions: Permissions
  tokenLifeMs: number
  /** Each token that has been minted, with what was asked for. */
  tokens: Map<string, { expiresAtMs: number; permissions: Permissions; repositories?: string[] }>
}

/** Installs an App, and returns the inputs that name it. */
export function installApp(github: GitHubState, changes?: Partial<App>): Record<string, string> {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  github.app = {
    id: '4711',
    publicKey,
    isInstalled: true,
    permissions: {
      ...{ contents: 'write', issues: 'write', pull_requests: 'write', administration: 'write' },
      ...{ actions: 'write', checks: 'read', statuses: 'read', metadata: 'read' },
    },
    tokenLifeMs: 3_600_000,
    tokens: new Map(),
    ...changes,
  }
  return {
    'github-app-id': github.app.id,
    'github-app-private-key': String(privateKey.export({ type: 'pkcs1', format: 'pem' })),
  }
}

export function isSignedBy({ id, publicKey }: App, jwt: string): boolean {
  const [header = '', claims = '', signature] = jwt.split('.')
  const verifier = createVerify('RSA-SHA256').update(`${header}.${claims}`)
  if (signature === undefined || !verifier.verify(publicKey, signature, 'base64url')) return false
  const { iss, exp } = JSON.parse(String(Buffer.from(claims, 'base64url'))) as Record<
    string,
    number
  >
  return String(iss) === id && Number(exp) * 1000 > Date.now()
}

export const appRoutes = (github: GitHubState): Routes => ({
  [`GET ${R}/installation`]: () => {
    const { isInstalled, permissions } = github.app ?? {}
    return isInstalled ? [200, { id: 9, app_slug: 'sample-app', permissions }] : NOT_FOUND
  },
  'POST /app/installations/{installation_id}/access_tokens': ({ body }) => {
    const { app } = github
    if (!app) return NOT_FOUND
    const { permissions = app.permissions, repositories } = body
    const isGranted = ([name, level]: [string, string]) =>
      ['write', level].includes(app.permissions[name] ?? '')
    if (!Object.entries(permissions).every(isGranted))
      return invalid('The permissions requested are not granted to this installation.')
    const token = `ghs_${randomBytes(18).toString('hex')}`
    const expiresAtMs = Date.now() + app.tokenLifeMs
    app.tokens.set(token, { expiresAtMs, permissions, repositories })
    github.accounts[token] = APP_BOT
    github.grants[token] = Object.fromEntries(
      Object.keys(JOB_GRANTS).map((name) => [name, permissions[name.replace('-', '_')] ?? 'none']),
    )
    return [201, { token, expires_at: new Date(expiresAtMs).toISOString() }]
  },
  'GET /users/{username}': ({ params: { username = '' } }) => [
    200,
    { id: 815, login: decodeURIComponent(username) },
  ],
  [`POST ${R}/git/commits`]: ({
    body: { message = '', tree = '', parents = [] },
    user,
    grants,
  }) => {
    if (grants.contents !== 'write') return forbidden(notAccessible(user))
    const author = ['-c', `author.name=${user.login}`, '-c', 'committer.name=GitHub']
    const from = parents.flatMap((parent) => ['-p', parent])
    try {
      const sha = originOf(github).git(...author, 'commit-tree', ...from, '-m', message, tree)
      // The stand-in has no key. A commit that it calls verified has GitHub as its committer.
      return [201, { sha, tree: { sha: tree }, verification: { verified: user.type === 'Bot' } }]
    } catch {
      return invalid('Tree or parent SHA does not exist')
    }
  },
})
