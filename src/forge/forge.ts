import type { GitPlace } from '../git/git.js'
import type { Pushes } from '../git/push.js'
import type { GitAuth, Heads } from '../git/remote.js'
import type { GitIdentity, GitRemote } from '../task/workspace.js'
import type { App } from './github/app.js'
import type { GitHubClient } from './github/client.js'
import type { Comments } from './github/comments.js'
import type { PullRequests } from './github/pulls.js'
import type { Upload } from './github/upload-artifact.js'

/** Where code comes from and where work goes: GitHub for the action, the checkout itself for the command. */
export interface Forge {
  /** A runner's checkout may be moved to any commit and overwritten. A person's may not. */
  readonly isCheckoutDisposable: boolean
  /** Others can push to its branches, so Claude Code's configuration on one cannot be trusted. */
  readonly isShared: boolean
  readonly auth: GitAuth | undefined

  /** Set if the job acts as a GitHub App. */
  readonly app?: App
  /** The page of this job's run, and the page with its log. */
  readonly runUrl: string
  readonly jobLogUrl: string
  /** The remote of the checkout at `root`, and the identity that commits are made under. */
  readonly connect: (place: GitPlace, root: string) => Promise<ForgeRemote>
  /** The branch of that name, by default the one that work starts from. */
  readonly findBase: (
    name: string | undefined,
    place: GitPlace,
    heads: () => Promise<Heads>,
  ) => Promise<{ readonly name: string; readonly tip: string | undefined }>
  readonly api?: GitHubClient
  /** The account that `api` acts as. */
  readonly ownLogin?: () => Promise<string>
  readonly pulls?: PullRequests
  readonly pushes: Pushes
  readonly comments: Comments | undefined
  /** Undefined where files stay on the disk as they are. */
  readonly artifacts: Artifacts | undefined
}

/** Stores files beyond the job. */
export interface Artifacts {
  /** False on GitHub Enterprise Server, where every upload fails. */
  readonly isAvailable: boolean
  readonly upload: (files: Upload) => Promise<{ readonly url: string; readonly name: string }>
  /** Removes an artifact of this run. */
  readonly remove: (name: string) => Promise<void>
}

export interface ForgeRemote {
  readonly remote: GitRemote | undefined
  /** What a task's own work tree gets as its `origin`. */
  readonly originUrl: string | undefined
  readonly identity: GitIdentity
}
