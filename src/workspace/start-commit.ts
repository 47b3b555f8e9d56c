import { identityVariables, type Remote } from '../git/checkout.js'
import { findCommit, forkPoint, gitLine, isAncestor } from '../git/git.js'
import { fetchCommit, fetchHistory } from '../git/remote.js'
import { markKnown } from '../git/scratch-repo.js'
import type { Pull } from '../github/pulls.js'
import type { Commission } from '../task/identity.js'
import { chooseBranch, type Branch } from './choose-branch.js'
import type { Repository } from './repository.js'

/** Where a task's work is to go, as settled before the agent starts. */
export interface Destination {
  readonly remote: Remote
  /** What its pull request goes into. On a pull request of others, finished work is pushed there. */
  readonly base: { readonly name: string; readonly tip: string }
  readonly branch: Branch
  /** Where the work began, if the task goes on from what is on its branch. */
  readonly continuesFrom?: string
}

export interface Plan {
  readonly start: string
  readonly configFrom?: string
  readonly destination?: Destination
}

/** Where a task's code comes from. */
export interface Source {
  readonly pull?: Pull
  /** It may be that of a pull request which the event does not name. */
  readonly isUntrusted?: boolean
}

/** Fetches what a task starts from, and settles where its work goes. */
export async function planWork(
  repository: Repository,
  commission: Commission,
  base: string | undefined,
  { pull, isUntrusted }: Source,
  warn: (message: string) => void,
): Promise<Plan> {
  const configFrom = (pull ?? isUntrusted) ? await trustedCommit(repository, pull, warn) : undefined
  if (pull && commission.pull !== undefined) {
    return { ...(await planOnPull(repository, commission, pull)), configFrom }
  }
  if (commission.deliver === 'none') {
    return {
      start: base === undefined ? repository.checkout.head : (await repository.base(base)).tip,
      configFrom,
    }
  }
  const from = await repository.base(base)
  const branch = await fetchBranch(repository, commission, commission.deliver === 'pull-request')
  const destination = { remote: repository.connection().remote, base: from, branch }
  if (branch.tip === undefined || (await isAncestor(repository.scratch, branch.tip, from.tip))) {
    return { start: from.tip, configFrom, destination }
  }
  return {
    start: branch.tip,
    configFrom: configFrom ?? (repository.hub && from.tip),
    destination: { ...destination, continuesFrom: branch.tip },
  }
}

async function fetchBranch(
  repository: Repository,
  commission: Commission,
  hasPulls: boolean,
): Promise<Branch> {
  const api = hasPulls ? await repository.hub?.api() : undefined
  const branch = await chooseBranch(commission.branch, (await repository.heads()).branches, api)
  if (branch.tip)
    await fetchCommit(repository.connection(), branch.tip, `refs/heads/${branch.name}`)
  return branch
}

/** Unfinished work waits in a draft beside the pull request, and the next request starts from it. */
async function planOnPull(
  repository: Repository,
  commission: Commission,
  pull: Pull,
): Promise<Plan> {
  if (pull.fork) {
    return {
      start: await fetchCommit(repository.connection(), pull.head, `refs/pull/${pull.number}/head`),
    }
  }
  const base = await repository.base(pull.branch)
  if (commission.deliver === 'none') return { start: base.tip }
  const branch = await fetchBranch(repository, commission, true)
  const destination = { remote: repository.connection().remote, base, branch }
  const waiting = branch.openPull && branch.tip
  if (waiting && !(await forkPoint(repository.scratch, waiting, base.tip))) {
    for (const tip of [base.tip, waiting]) await fetchHistory(repository.connection(), tip)
  }
  const continuesFrom = waiting && (await forkPoint(repository.scratch, waiting, base.tip))
  return waiting && continuesFrom && continuesFrom !== waiting
    ? { start: waiting, destination: { ...destination, continuesFrom } }
    : { start: base.tip, destination }
}

/** The base branch. If that cannot be had, a commit with no files: no configuration at all. */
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
      `The base branch could not be fetched, so the agent runs without the repository's Claude Code configuration. Give the job \`contents: read\`.`,
    )
    const empty = await gitLine(scratch, ['mktree'])
    const variables = identityVariables(identity)
    commit = await gitLine(scratch, ['commit-tree', '-m', 'No files', empty], { variables })
  }
  await markKnown(scratch, commit)
  return commit
}
