import * as core from '@actions/core'
import { readConfiguration, type Configuration } from '../git/checkout.js'
import type { GitPlace } from '../git/git.js'
import { createClient, type GitHubClient } from '../github/client.js'
import { commentsOn, findOwnLogin } from '../github/comments.js'
import { pullsOn } from '../github/pulls.js'
import { runUrl, type WorkflowRun } from '../github/workflow-run.js'
import { within } from '../system/clock.js'
import type { GitIdentity } from '../task/workspace.js'
import type { Forge } from './forge.js'

const UPLOAD_LIMIT_MS = 150_000

const ACTIONS_BOT: GitIdentity = {
  name: 'github-actions[bot]',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
}

export interface GitHubOptions {
  readonly run: WorkflowRun
  readonly token: string | undefined
  /** How long one request may take, with all its tries. */
  readonly requestLimitMs: number
  readonly defaultBranch?: string
  readonly readGitConfig?: (place: GitPlace) => Promise<Configuration>
}

export interface GitHubForge extends Forge {
  readonly api: GitHubClient
}

/** The action's forge. */
export function createGitHubForge(options: GitHubOptions): GitHubForge {
  const { run, token, defaultBranch, readGitConfig = readConfiguration } = options
  const api = createClient(run, token, options.requestLimitMs)
  let login: string | undefined

  return {
    api,
    isCheckoutDisposable: true,
    isShared: true,
    auth: token === undefined ? undefined : { token, hosts: [run.serverUrl, run.apiUrl] },
    runUrl: runUrl(run),
    liveLogUrl: `${runUrl(run)}${run.jobId ? `/job/${run.jobId}` : ''}`,
    howToApplyPatch: "download the run's artifact and run `git apply changes.patch`",
    async connect(place) {
      const { origin, identity = ACTIONS_BOT } = await readGitConfig(place)
      return { remote: origin, originUrl: origin?.url, identity }
    },
    async findBase(wanted, _place, heads) {
      const name =
        wanted?.replace(/^refs\/heads\//, '') ?? defaultBranch ?? (await heads()).defaultBranch
      if (name === undefined) throw new Error('origin names no default branch. Set `base`.')
      return { name, tip: (await heads()).branches.get(name) }
    },
    pulls: pullsOn(api),
    withComments: (limitMs, work) =>
      api.retryWhole(limitMs, (once) =>
        work(commentsOn(once, async () => (login ??= await findOwnLogin(once)))),
      ),
    async upload(title, files) {
      if (!run.hasArtifactApi) throw new Error('GitHub Enterprise Server has no API for it')
      const { uploadArtifact } = await import('../github/upload-artifact.js')
      const { id, name } = await within(
        UPLOAD_LIMIT_MS,
        core.group(title, () => uploadArtifact(files)),
      )
      return { url: `${runUrl(run)}/artifacts/${id}`, name }
    },
  }
}
