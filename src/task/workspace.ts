// What a task's state says about git: where the task works, what it found and what it left.
import * as v from 'valibot'
import { flag, type Infer, maybeText, maybeTexts, number, text, texts } from './schema.js'
import { Stack } from './stack.js'

export const GitIdentity = v.object({
  name: text,
  email: text,
})
export type GitIdentity = Infer<typeof GitIdentity>

/** Where to fetch and push, and the settings that it takes to get there. It holds no credentials. */
export const GitRemote = v.object({
  url: text,
  config: v.array(v.tuple([text, text])),
})
export type GitRemote = Infer<typeof GitRemote>

/** A repository whose objects another one reads, as one of git's alternates. */
export const Alternate = v.object({
  objects: text,
  /** The file that lists the commits at which a shallow history is cut off. */
  shallow: text,
})
export type Alternate = Infer<typeof Alternate>

/** The user's repository, as it is before any agent runs. */
export const Checkout = v.object({
  ...Alternate.entries,
  root: text,
  head: text,
})
export type Checkout = Infer<typeof Checkout>

/** A task's work as commits on its start commit. */
export const Commits = v.object({
  /** The last of the agent's own commits, or the start commit. */
  own: text,
  /** `own`, with one more commit if the agent left changes uncommitted. */
  tip: text,
})
export type Commits = Infer<typeof Commits>

export const PullLink = v.object({
  number,
  url: text,
  branch: text,
  isDraft: flag,
  base: maybeText,
})
export type PullLink = Infer<typeof PullLink>

export const Branch = v.object({
  name: text,
  /** Undefined for a branch that is yet to be made. */
  tip: maybeText,
  openPull: v.optional(PullLink),
})
export type Branch = Infer<typeof Branch>

/** Where a task's work is to be pushed, as settled before the agent starts. */
export const Destination = v.object({
  remote: GitRemote,
  /** The branch that the pull request goes into. On a person's pull request, finished work is pushed there. */
  base: v.object({ name: text, tip: text }),
  branch: Branch,
  /** The commit where the work began, if the task goes on from what is on its branch. */
  continuesFrom: maybeText,
})
export type Destination = Infer<typeof Destination>

export const OwnWorkTree = v.object({
  path: text,
  branch: text,
  originUrl: maybeText,
})
export type OwnWorkTree = Infer<typeof OwnWorkTree>

/** Where a task works, and on which commit. All of it is fetched before any agent runs. */
export const Workspace = v.object({
  checkout: Checkout,
  /** The scratch repository that holds the commits below, where the checkout lacks them. */
  fetched: text,
  start: text,
  /** Without a work tree of its own, the task works in the checkout. */
  own: v.optional(OwnWorkTree),
  /** The commit that Claude Code's configuration comes from, if not from `start`. */
  configFrom: maybeText,
  /** The remote's branch that the work is to be merged into. The agent finds it as `origin/<name>`. */
  base: v.optional(v.object({ name: text, tip: text })),
  /** Work on top of `start` from a checkpoint. */
  carried: v.optional(Commits),
  /** The leftovers of a checkpoint, as commits in the form of a stash. */
  stashes: v.optional(v.array(v.object({ commit: text, description: text }))),
  /** Set once it is known which work of other tasks this one builds on. */
  stack: v.optional(Stack),
  identity: GitIdentity,
  /** `start` has commits of an earlier run, of which this conversation knows nothing. */
  holdsEarlierWork: flag,
  /** Undefined where the work comes back as a patch only. */
  destination: v.optional(Destination),
})
export type Workspace = Infer<typeof Workspace>

export const Submodule = v.object({
  path: text,
  commit: text,
})
export type Submodule = Infer<typeof Submodule>

/** The work tree at one moment: a git tree where there is a repository, else just the time. */
export const WorkMark = v.object({
  atMs: number,
  tree: maybeText,
})
export type WorkMark = Infer<typeof WorkMark>

/** The work tree as the task found it. Outside a repository it has no root and no tree. */
export const Baseline = v.object({
  ...WorkMark.entries,
  root: maybeText,
  head: maybeText,
  complaints: maybeTexts,
  submodules: v.optional(v.array(Submodule)),
  /** The tree with the trusted Claude Code configuration swapped in, if that makes a difference. */
  swapped: maybeText,
})
export type Baseline = Infer<typeof Baseline>

/** The work tree as a git tree. */
export const Snapshot = v.object({
  tree: text,
  /** Why some files are not in the tree. */
  complaints: texts,
  /** Submodules that have been checked out since the first snapshot, and so cannot be compared. */
  unwatched: maybeTexts,
  /** The repositories inside the work tree, whose files the tree holds in their place. */
  submodules: v.optional(v.array(Submodule)),
})
export type Snapshot = Infer<typeof Snapshot>

export const LEFTOVER_KINDS = [
  'stash',
  'branch',
  'work-tree',
  'commit',
  'ignored',
  'workflow',
] as const

/** Work of the agent's that is not in its work tree, or that git ignores there. */
export const Leftover = v.object({
  kind: v.picklist(LEFTOVER_KINDS),
  /** Such as `stash@{0}`, the branch, or the path of the work tree. */
  name: text,
  /** Two trees that hold only the files concerned: before and after. */
  from: text,
  to: text,
  /** The first few of those files. */
  paths: texts,
})
export type Leftover = Infer<typeof Leftover>

/** All of a task's work, after its last turn or at its end. */
export const FinalSnapshot = v.object({
  ...Snapshot.entries,
  /** HEAD, or while a merge waits to be committed, a commit that concludes it. */
  head: maybeText,
  leftovers: v.optional(v.array(Leftover)),
  /** The submodules that hold work which only this machine has. */
  unpublished: maybeTexts,
})
export type FinalSnapshot = Infer<typeof FinalSnapshot>

/** The branch that a task in the checkout works on. It exists only while the task runs. */
export const TaskBranch = v.object({
  name: text,
  /** The commit that was checked out before, and the branch, unless HEAD was detached. */
  before: text,
  original: maybeText,
  /** Set once the task has ended and the branch is gone: the commit that it was at. */
  leftAt: maybeText,
})
export type TaskBranch = Infer<typeof TaskBranch>
