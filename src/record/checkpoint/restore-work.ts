import { lstatSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { findCommit, git, isAncestor } from '../../git/git.js'
import { fetchCommit } from '../../git/remote.js'
import { markKnown } from '../../git/scratch-repo.js'
import type { Snapshots } from '../../git/snapshot-store.js'
import { differences, isAbsent, readablePath } from '../../git/trees.js'
import { errorMessage } from '../../system/errors.js'
import { wasLost } from '../../task/agent-state.js'
import type { PushedWork } from '../../task/effects-state.js'
import type { Target } from '../../task/identity.js'
import { oneLine } from '../../task/text.js'
import type { Workspace } from '../../task/workspace.js'
import type { Repository } from '../../work/repository.js'
import type { StartPlan } from '../../work/start-commit.js'
import { BadCheckpoint } from './encryption.js'
import type { CarriedWork, Checkpoint } from './format.js'
import type { Continuation } from './restore.js'

/** Where the agent finds the work of its checkpoint. */
export type RestoredWork = 'same' | 'base-moved' | 'on-branch' | 'on-base'

type Restoration = Pick<Workspace, 'start' | 'carried' | 'stashes'> & {
  readonly restored?: RestoredWork
}

/** Settles the commit that a continued task starts from, and reads its work into the scratch repository. */
export async function restoreWork(
  repository: Repository,
  plan: StartPlan,
  continuation: Continuation,
  target: Target,
  recorded: PushedWork | undefined,
): Promise<Restoration> {
  const restoration: Restoration = (await isOvertaken(
    repository,
    plan,
    continuation.checkpoint,
    recorded,
  ))
    ? { start: plan.start, restored: 'on-branch' }
    : await restoreCommits(repository, plan, continuation, target)
  const { work, pack } = continuation.checkpoint
  if (!work?.stashes?.length) return restoration
  // Without carried commits, the pack has not been read, and what it builds on may be missing.
  if (!restoration.carried) await unpackLeftovers(repository.scratch, work.stashes, pack)
  for (const { commit } of work.stashes) await markKnown(repository.scratch, commit)
  return { ...restoration, stashes: work.stashes }
}

/** Whether the run that stored this checkpoint went on to push its work before it was lost. */
const isOvertaken = async (
  { scratch }: Repository,
  { start }: StartPlan,
  { state, manifest }: Checkpoint,
  recorded: PushedWork | undefined,
): Promise<boolean> =>
  recorded !== undefined &&
  wasLost(state.agent) &&
  recorded.manifest.attempts.some(
    ({ started_at: at }, index) =>
      index + 1 === manifest.attempts.length && at === manifest.attempts[index]?.started_at,
  ) &&
  isAncestor(scratch, recorded.commit, start)

async function unpackLeftovers(
  scratch: Snapshots,
  stashes: NonNullable<Workspace['stashes']>,
  pack: Buffer,
): Promise<void> {
  await git(scratch, ['index-pack', '--stdin'], { input: pack })
  await git(scratch, ['rev-list', '--quiet', '--objects', ...stashes.map(({ commit }) => commit)])
}

async function restoreCommits(
  repository: Repository,
  { start, destination }: StartPlan,
  { checkpoint: { work, pack, manifest }, how }: Continuation,
  target: Target,
): Promise<Restoration> {
  if (!work) return { start }
  if (work.isPushed && destination) {
    const { base, branch, continuesFrom } = destination
    const isOnPull =
      target.pull !== undefined && (how === 'follow-up' || manifest.delivery?.branch === base.name)
    // The branch is the truth about pushed work, also if a person has taken commits off it.
    const isOnBranch =
      target.pull === undefined &&
      branch.tip !== undefined &&
      manifest.delivery?.branch === branch.name
    if (continuesFrom !== undefined || isOnPull || isOnBranch)
      return { start, restored: 'on-branch' }
    if (how === 'follow-up') return { start, restored: 'on-base' }
  }
  if (work.tip === work.start && start === work.start) return { start }
  try {
    for (const commit of work.stack?.roots.length ? work.stack.roots : [work.start]) {
      if (!(await findCommit(repository.scratch, commit)))
        await fetchCommit(repository.connection(), commit)
    }
  } catch {
    if (work.tip === work.start) return { start, restored: 'on-base' }
    throw new BadCheckpoint(
      `holds work on commit ${work.start}, which this repository does not have. Fetch that commit, or use the repository that the task ran in.`,
    )
  }
  await unpackWork(repository.scratch, work, pack).catch((error: unknown) => {
    throw new BadCheckpoint(`holds work that git refuses (${oneLine(errorMessage(error), 300)}).`)
  })
  if (!repository.forge.isCheckoutDisposable) await refuseOverwriting(repository, work)
  const carried = { own: work.own, tip: work.tip }
  return { start: work.start, carried, restored: start === work.start ? 'same' : 'base-moved' }
}

/** git refuses a path that leads out of the work tree. */
async function unpackWork(scratch: Snapshots, { tip }: CarriedWork, pack: Buffer): Promise<void> {
  // git's rules for an author's name and the like would refuse commits that git itself makes.
  const lenient = ['badEmail', 'badName', 'badTimezone', 'missingEmail', 'zeroPaddedFilemode']
  const strict = `--strict=${lenient.map((rule) => `${rule}=ignore`).join(',')}`
  if (pack.length > 0) await git(scratch, ['index-pack', '--stdin', strict], { input: pack })
  await markKnown(scratch, tip)
}

/** A person's untracked or ignored file may have the name of one that the task made. */
async function refuseOverwriting(
  { scratch, checkout }: Repository,
  { tip }: CarriedWork,
): Promise<void> {
  const changes = await differences(scratch, checkout.head, tip)
  const tracked = new Set(changes.filter(({ before }) => !isAbsent(before)).map(readablePath))
  const isNew = new Set(changes.filter(({ before }) => isAbsent(before)).map(readablePath))
  /** The file itself, or one that stands where a folder has to be. */
  const blocker = (path: string): string | undefined => {
    const outer = path.includes('/') ? blocker(dirname(path)) : undefined
    if (outer !== undefined) return outer
    const stats = lstatSync(join(checkout.root, path), { throwIfNoEntry: false })
    return stats && (isNew.has(path) || !stats.isDirectory()) ? path : undefined
  }
  const inTheWay = [...isNew]
    .flatMap((path) => blocker(path) ?? [])
    .find((path) => !tracked.has(path))
  if (inTheWay !== undefined) {
    throw new BadCheckpoint(
      `would overwrite the local file ${inTheWay}. Move that away, or use another clone.`,
    )
  }
}
