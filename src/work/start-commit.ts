import { howToGrant } from '../forge/github/permissions.js'
import type { BranchWithPull, Pull } from '../forge/github/pulls.js'
import { commitTree } from '../git/checkout.js'
import { findCommit, gitLine, isAncestor } from '../git/git.js'
import { fetchCommit, fetchMergeBase } from '../git/remote.js'
import { markKnown } from '../git/scratch-repo.js'
import type { TaskSpec } from '../options/task-spec.js'
import { errorMessage } from '../system/errors.js'
import type { Target } from '../task/identity.js'
import { oneLine } from '../task/text.js'
import type { Workspace } from '../task/workspace.js'
import { chooseBranch, pullsOf } from './choose-branch.js'
import type { Repository } from './repository.js'

export type StartPlan = Pick<Workspace, 'start' | 'configFrom' | 'destination'>

/** Where a task's code comes from. */
export interface CodeSource {
  readonly pull?: Pull
  /** The checkout may hold the code of a pull request which the event does not name. */
  readonly isUntrusted?: boolean
}

/** Fetches the commit that a task starts from, and settles where its work goes. */
export async function planStart(
  repository: Repository,
  { target, settings: { base } }: TaskSpec,
  { pull, isUntrusted }: CodeSource,
  warn: (message: string) => void,
): Promise<StartPlan> {
  const configFrom = (pull ?? isUntrusted) ? await trustedCommit(repository, pull, warn) : undefined
  if (pull && target.pull !== undefined) {
    return { ...(await planOnPull(repository, target, pull)), configFrom }
  }
  if (target.deliver === 'none') {
    return {
      start: base === undefined ? repository.checkout.head : (await repository.base(base)).tip,
      configFrom,
    }
  }
  const from = await repository.base(base)
  const branch = await fetchBranch(repository, target)
  const destination = { remote: repository.connection().remote, base: from, branch }
  if (branch.tip === undefined || (await isAncestor(repository.scratch, branch.tip, from.tip))) {
    return { start: from.tip, configFrom, destination }
  }
  return {
    start: branch.tip,
    configFrom: configFrom ?? (repository.forge.isShared ? from.tip : undefined),
    destination: { ...destination, continuesFrom: branch.tip },
  }
}

/** Fetches the branch that the work is to be merged into, as far back as its merge base with `start`. */
export async function fetchBase(
  repository: Repository,
  { start, destination }: StartPlan,
  pull: Pull | undefined,
  warn: (message: string) => void,
): Promise<Workspace['base']> {
  // A person may have given the task's pull request another base, and a stacked one has its need's branch.
  const name = pull?.base ?? destination?.branch.openPull?.base ?? destination?.base.name
  if (name === undefined || !repository.forge.isShared) return undefined
  try {
    const base = await repository.base(name)
    await markKnown(repository.scratch, start)
    if (start !== base.tip) await fetchMergeBase(repository.connection(), start, base.tip)
    return base
  } catch (error) {
    warn(
      `The history of ${name} could not be fetched (${oneLine(errorMessage(error), 300)}), so the agent cannot merge it.`,
    )
    return undefined
  }
}

/** The branch that the task goes on with. */
async function fetchBranch(repository: Repository, target: Target): Promise<BranchWithPull> {
  const { branches } = await repository.heads()
  const branch = await chooseBranch(target.branch, branches, pullsOf(target, repository.forge))
  if (branch.tip)
    await fetchCommit(repository.connection(), branch.tip, `refs/heads/${branch.name}`)
  return branch
}

/** Unfinished work waits in a draft beside the pull request, and the next request starts from it. */
async function planOnPull(repository: Repository, target: Target, pull: Pull): Promise<StartPlan> {
  if (pull.fork) {
    return {
      start: await fetchCommit(repository.connection(), pull.head, `refs/pull/${pull.number}/head`),
    }
  }
  const base = await repository.base(pull.branch)
  if (target.deliver === 'none') return { start: base.tip }
  const branch = await fetchBranch(repository, target)
  const destination = { remote: repository.connection().remote, base, branch }
  const waiting = branch.openPull && branch.tip
  const continuesFrom =
    waiting && (await fetchMergeBase(repository.connection(), waiting, base.tip))
  return waiting && continuesFrom && continuesFrom !== waiting
    ? { start: waiting, destination: { ...destination, continuesFrom } }
    : { start: base.tip, destination }
}

/** The commit whose Claude Code configuration is used: the base branch's. If that cannot be had, a commit with no files: no configuration at all. */
async function trustedCommit(
  repository: Repository,
  pull: Pull | undefined,
  warn: (message: string) => void,
): Promise<string> {
  const { scratch, identity } = repository
  const fetched = await repository.base(pull?.base).catch(() => undefined)
  let commit = fetched?.tip ?? (await findCommit(scratch, pull?.baseCommit || '0'))
  if (commit === undefined) {
    warn(
      `The base branch could not be fetched, so the agent runs without the repository's Claude Code configuration. ${howToGrant(repository.forge.api, 'contents: read')}`,
    )
    commit = await commitTree(scratch, [await gitLine(scratch, ['mktree'])], 'No files', identity)
  }
  await markKnown(scratch, commit)
  return commit
}
