// What a task's state says about git: where the task works, what it found and what it left.
import type { Stack } from './stack.js'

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
  /** The remote's branch that the work is to be merged into. The agent finds it as `origin/<name>`. */
  readonly base?: { readonly name: string; readonly tip: string }
  /** Work on top of `start` from a checkpoint. */
  readonly carried?: Commits
  /** The leftovers of a checkpoint, as commits in the form of a stash. */
  readonly stashes?: readonly { readonly commit: string; readonly description: string }[]
  /** Set once it is known which work of other tasks this one builds on. */
  readonly stack?: Stack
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
  readonly submodules?: readonly Submodule[]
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
  /** The repositories inside the work tree, whose files the tree holds in their place. */
  readonly submodules?: readonly Submodule[]
}

export interface Submodule {
  readonly path: string
  readonly commit: string
}

export const LEFTOVER_KINDS = ['stash', 'branch', 'work-tree', 'commit', 'ignored'] as const

/** Work of the agent's that is not in its work tree, or that git ignores there. */
export interface Leftover {
  readonly kind: (typeof LEFTOVER_KINDS)[number]
  /** Such as `stash@{0}`, the branch, or the path of the work tree. */
  readonly name: string
  /** Two trees that hold only the files concerned: before and after. */
  readonly from: string
  readonly to: string
  /** The first few of those files. */
  readonly paths: readonly string[]
}

/** All of a task's work, after its last turn or at its end. */
export interface FinalSnapshot extends Snapshot {
  /** HEAD, or while a merge waits to be committed, a commit that concludes it. */
  readonly head?: string
  readonly leftovers?: readonly Leftover[]
  /** The submodules that hold work which only this machine has. */
  readonly unpublished?: readonly string[]
}

/** The branch that a task in the checkout works on. It exists only while the task runs. */
export interface TaskBranch {
  readonly name: string
  /** The commit that was checked out before, and the branch, unless HEAD was detached. */
  readonly before: string
  readonly original?: string
  /** Set once the task has ended and the branch is gone: the commit that it was at. */
  readonly leftAt?: string
}
