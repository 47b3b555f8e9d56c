// Whether the tasks that a task needs let it begin, and what earlier runs have left of a chain.
import { type BranchWithPull, isUnfinished } from '../forge/github/pulls.js'
import { fetchCommit, fetchMergeBase } from '../git/remote.js'
import type { TaskSpec } from '../options/task-spec.js'
import type { Continuation } from '../record/checkpoint/restore.js'
import type { Task } from '../record/task.js'
import type { PushedWork } from '../task/effects-state.js'
import { outcomeOf } from '../task/ending-view.js'
import { isParked, neverStarted, type Outcome, skipped, statusLabel } from '../task/outcome.js'
import type { Layer } from '../task/stack.js'
import type { PullLink, Workspace } from '../task/workspace.js'
import { gapsIn, hasCommittableWork } from '../work/own-work.js'
import type { Repository } from '../work/repository.js'

export const notBegun = (reason: string, message: string): Outcome =>
  neverStarted(skipped(reason, message))

/** Why a task cannot begin, going by those of its needs that have ended. */
export function heldBack(needs: readonly Task[]): Outcome | undefined {
  const holds = needs.flatMap((need) => holdBy(need) ?? [])
  return holds.find(({ reason }) => reason === 'need-failed') ?? holds[0]
}

function holdBy({ spec, state }: Pick<Task, 'spec' | 'state'>): Outcome | undefined {
  const outcome = outcomeOf(state)
  if (!outcome || state.work.inReview || outcome.reason === 'done') return undefined
  const { status, reason } = outcome
  const lead = `It needs ${spec.identity.name}`
  const later = 'A later run starts it once that has completed.'
  if (reason === 'open-pull-request' && state.run.listEntry?.fate !== 'waiting')
    return notBegun(
      'need-waiting',
      `${lead}, whose pull request is still a draft. Finish or close that.`,
    )
  if (
    isParked(status) ||
    ['open-pull-request', 'need-waiting', 'max-tasks', 'max-open-pull-requests', 'taken'].includes(
      reason ?? '',
    )
  )
    return notBegun('need-waiting', `${lead}, which is ${statusLabel(status, reason)}. ${later}`)
  if (status !== 'completed')
    return notBegun('need-failed', `${lead}, which ended ${statusLabel(status, reason)}. ${later}`)
  // A push that has failed for now is tried again, and a branch serves without its pull request.
  const { delivery } = state.effects
  const isLost = delivery?.state === 'failed' && !delivery.commit && !delivery.is_repeatable
  const isUnread = state.work.baseline !== undefined && !hasCommittableWork(state.work)
  return isLost || isUnread || gapsIn(state.work).length > 0
    ? notBegun('need-failed', `${lead}, whose work could not be delivered. ${later}`)
    : undefined
}

/** Fetches the finished work that waits in a task's open pull request. Undefined if that is unfinished. */
export async function branchInReview(
  repository: Repository,
  { identity, settings }: TaskSpec,
  { name, tip, openPull }: BranchWithPull,
): Promise<Layer | undefined> {
  if (!tip || !openPull || isUnfinished(openPull)) return undefined
  const connection = repository.connection()
  await fetchCommit(connection, tip, `refs/heads/${name}`)
  // Merging it with another need's work takes the history back to where the two part.
  await fetchMergeBase(connection, tip, (await repository.base(settings.base)).tip)
  return { name: identity.name, branch: name, commit: tip }
}

/** A dependant that goes on from a checkpoint, or whose work is pushed, stays on what it began on. */
export async function withEarlierStack(
  repository: Repository,
  workspace: Workspace,
  continuation: Continuation | undefined,
  pushedWork: PushedWork | undefined,
): Promise<Workspace> {
  const { destination, start } = workspace
  const name = pushedWork?.manifest.stacked_on?.branch
  const tip = name ? (await repository.heads()).branches.get(name) : undefined
  if (destination && name && tip)
    return { ...workspace, destination: { ...destination, base: { name, tip } } }

  const work = continuation?.checkpoint.work
  const isOnOwnBranch = start === destination?.branch.tip
  if (!work?.stack || !(isOnOwnBranch || start === work.start)) return workspace
  const layers = work.stack.layers.map((layer) => ({ ...layer, folder: undefined }))
  const stack = { ...work.stack, layers, roots: isOnOwnBranch ? [] : work.stack.roots }
  // A follow-up may be asked to merge the base of its pull request.
  const keepsBase =
    layers.length === 0 ||
    (isOnOwnBranch && destination.branch.openPull !== undefined) ||
    continuation?.how === 'follow-up'
  return { ...workspace, stack, base: keepsBase ? workspace.base : undefined }
}

export const stillOpen = ({ url }: PullLink): Outcome =>
  skipped('open-pull-request', `Its pull request is still open: ${url}`)
