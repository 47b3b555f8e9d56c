// What a task's state says about git: where the task works, what it found and what it left.

export interface GitIdentity {
  readonly name: string
  readonly email: string
}

/** Where to fetch and push, and the settings that it takes to get there. It holds no credentials. */
export interface GitRemote {
  readonly url: string
  readonly config: readonly (readonly [key: string, value: string])[]
}

/** A repository whose objects another one reads, as one of git's alternates. */
export interface Alternate {
  readonly objects: string
  /** The file that lists the commits at which a shallow history is cut off. */
  readonly shallow: string
}

/** The user's repository, as it is before any agent runs. */
export interface Checkout extends Alternate {
  readonly root: string
  readonly head: string
}

/** A task's work as commits on its start commit. */
export interface Commits {
  /** The last of the agent's own commits, or the start commit. */
  readonly own: string
  /** `own`, with one more commit if the agent left changes uncommitted. */
  readonly tip: string
}

export interface PullLink {
  readonly number: number
  readonly url: string
  readonly branch: string
  readonly isDraft: boolean
}

export interface Branch<P extends PullLink = PullLink> {
  readonly name: string
  /** Undefined for a branch that is yet to be made. */
  readonly tip?: string
  readonly openPull?: P
}

/** Where a task's work is to be pushed, as settled before the agent starts. */
export interface Destination {
  readonly remote: GitRemote
  /** The branch that the pull request goes into. On a person's pull request, finished work is pushed there. */
  readonly base: { readonly name: string; readonly tip: string }
  readonly branch: Branch
  /** The commit where the work began, if the task goes on from what is on its branch. */
  readonly continuesFrom?: string
}

export interface OwnWorkTree {
  readonly path: string
  readonly branch: string
  readonly originUrl?: string
}

/** Where a task works, and on which commit. All of it is fetched before any agent runs. */
export interface Workspace {
  readonly checkout: Checkout
  /** The scratch repository that holds the commits below, where the checkout lacks them. */
  readonly fetched: string
  readonly start: string
  /** Without a work tree of its own, the task works in the checkout. */
  readonly own?: OwnWorkTree
  /** The commit that Claude Code's configuration comes from, if not from `start`. */
  readonly configFrom?: string
  /** Work on top of `start` from a checkpoint. */
  readonly carried?: Commits
  readonly identity: GitIdentity
  /** `start` has commits of an earlier run, of which this conversation knows nothing. */
  readonly holdsEarlierWork: boolean
  /** Undefined where the work comes back as a patch only. */
  readonly destination?: Destination
}

/** The work tree at one moment: a git tree where there is a repository, else just the time. */
export interface WorkMark {
  readonly atMs: number
  readonly tree?: string
}

/** The work tree as the task found it. Outside a repository it has no root and no tree. */
export interface Baseline extends WorkMark {
  readonly root?: string
  readonly head?: string
  readonly complaints?: readonly string[]
  /** The tree with the trusted Claude Code configuration swapped in, if that makes a difference. */
  readonly swapped?: string
}

/** The work tree as a git tree. */
export interface Snapshot {
  readonly tree: string
  /** Why some files are not in the tree. */
  readonly complaints: readonly string[]
  /** Submodules that have been checked out since the first snapshot, and so cannot be compared. */
  readonly unwatched?: readonly string[]
}

/** The work tree and HEAD when the task ended. */
export interface FinalSnapshot extends Snapshot {
  readonly head?: string
}
