import * as core from '@actions/core'
import { type Configuration, readConfiguration } from '../git/checkout.js'
import type { GitPlace } from '../git/git.js'
import { jointPushes } from '../git/push.js'
import { within } from '../system/clock.js'
import { Memo } from '../system/memo.js'
import type { GitIdentity } from '../task/workspace.js'
import type { Artifacts, Forge } from './forge.js'
import { ACTIONS_LOGIN, findOwnLogin } from './github/accounts.js'
import type { App } from './github/app.js'
import { Budget, type Patience } from './github/budget.js'
import { createClient, currentToken, type GitHubClient, type Token } from './github/client.js'
import { Comments } from './github/comments.js'
import { type PullRequests, pullsOn } from './github/pulls.js'
import { runUrl, type WorkflowRun } from './github/workflow-run.js'

const UPLOAD_LIMIT_MS = 150_000

const ACTIONS_BOT: GitIdentity = {
  name: ACTIONS_LOGIN,
  email: '41898282+github-actions[bot]@users.noreply.github.com',
}

export interface GitHubOptions {
  readonly run: WorkflowRun
  readonly token: Token | undefined
  /** The App whose token it is. */
  readonly app?: App
  readonly isJobToken?: boolean
  readonly patience: Patience
  /** When a cancelled job has to be done with GitHub. */
  readonly endAtMs?: number
  readonly defaultBranch?: string
  readonly readGitConfig?: (place: GitPlace) => Promise<Configuration>
}

export interface GitHubForge extends Forge {
  readonly api: GitHubClient
  readonly pulls: PullRequests
  readonly comments: Comments
  /** The account behind the token. */
  readonly ownLogin: () => Promise<string>
}

/** The action's forge. */
export function createGitHubForge(options: GitHubOptions): GitHubForge {
  const { run, token, app, defaultBranch, readGitConfig = readConfiguration } = options
  const holder = app ? 'app' : options.isJobToken ? 'job' : 'other'
  const api = createClient(run, token, options.patience, new Budget(options.endAtMs), holder)
  const login = new Memo<string>()
  const ownLogin = (): Promise<string> => login.get('', () => app?.login() ?? findOwnLogin(api))

  return {
    api,
    ownLogin,
    app,

    isCheckoutDisposable: true,
    isShared: true,
    auth:
      token === undefined
        ? undefined
        : { token: () => currentToken(token), hosts: [run.serverUrl, run.apiUrl] },
    runUrl: runUrl(run),
    jobLogUrl: `${runUrl(run)}${run.jobId ? `/job/${run.jobId}` : ''}`,
    async connect(place) {
      const { origin, identity: configured } = await readGitConfig(place)
      const identity = configured ?? (await app?.identity(api)) ?? ACTIONS_BOT
      return { remote: origin, originUrl: origin?.url, identity }
    },
    async findBase(wanted, _place, heads) {
      const name =
        wanted?.replace(/^refs\/heads\//, '') ?? defaultBranch ?? (await heads()).defaultBranch
      if (name === undefined) throw new Error('origin names no default branch. Set `base`.')
      return { name, tip: (await heads()).branches.get(name) }
    },
    pulls: pullsOn(api, ownLogin),
    pushes: jointPushes(),
    comments: new Comments(api, ownLogin),
    artifacts: artifactsOf(api),
  }
}

function artifactsOf(api: GitHubClient): Artifacts {
  const { run } = api
  let underWay = 0
  /** The artifact client prints a lot, so that is folded away. Groups do not nest, and uploads overlap. */
  async function call<T>(
    work: (client: typeof import('./github/upload-artifact.js')) => Promise<T>,
  ): Promise<T> {
    if (!run.hasArtifactApi) throw new Error('GitHub Enterprise Server has no API for it')
    const client = await import('./github/upload-artifact.js')
    if (underWay++ === 0) core.startGroup('Artifacts')
    try {
      return await within(UPLOAD_LIMIT_MS, work(client))
    } finally {
      if (--underWay === 0) core.endGroup()
    }
  }
  return {
    isAvailable: run.hasArtifactApi,
    async upload(files) {
      const { id, name } = await call(({ uploadArtifact }) => uploadArtifact(files))
      return { url: `${runUrl(run)}/artifacts/${id}`, name }
    },
    remove: (name) => call(({ deleteArtifact }) => deleteArtifact(name)),
  }
}
