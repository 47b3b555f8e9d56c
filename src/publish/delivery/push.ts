import { Queued } from '../../forge/explain-error.js'
import type { Forge } from '../../forge/forge.js'
import { BRIEF } from '../../forge/github/budget.js'
import { passingFault } from '../../forge/github/errors.js'
import type { BranchWithPull } from '../../forge/github/pulls.js'
import type { Signed } from '../../forge/github/sign-commits.js'
import { commitTree } from '../../git/checkout.js'
import { isAncestor } from '../../git/git.js'
import { Conflict } from '../../git/merge-trees.js'
import type { RefUpdate } from '../../git/push.js'
import { type Connection, fetchCommit, RemoteError } from '../../git/remote.js'
import { replay } from '../../git/replay.js'
import { changedPaths, differences, treeOf, withChanges } from '../../git/trees.js'
import type { Target } from '../../task/identity.js'
import type { Destination, GitIdentity } from '../../task/workspace.js'
import { chooseBranch, pullsOf } from '../../work/choose-branch.js'
import { WORKFLOWS } from '../../work/own-work.js'

const TRIES = 4
const HAS_MOVED =
  /fetch first|non-fast-forward|cannot lock ref.*but expected|reference already exists/i
export const WORKFLOW_REFUSED = /refusing to allow .* workflow/i

export interface Push {
  readonly connection: Connection
  readonly forge: Forge
  readonly target: Target
  readonly destination: Destination
  readonly identity: GitIdentity
  /** The commits after `start`, up to `tip`, are this run's. */
  readonly start: string
  readonly tip: string
  readonly isComplete: boolean
  /** Makes the commits up to a tip again, signed, apart from those on the remote's branches. */
  readonly sign?: (tip: string, heads: readonly string[]) => Promise<Signed>
  /** Says whether a commit is known to pass `verify`, and throws if it is known to fail. */
  readonly verify: (tip: string) => Promise<boolean>
  /** The commits have been moved onto another start already. This says why. */
  readonly warning?: string
  /** What is to go out together with the branch. */
  readonly alongside: (pushed: Pushed) => Promise<RefUpdate[]>
}

/** A branch after the push. Its open pull request is missing if GitHub's API did not answer at once. */
export interface Pushed extends BranchWithPull {
  readonly tip: string
  /** Says how the commits differ from those that were checked. */
  readonly warning?: string
}

/** Pushes on top of whatever the branch holds by now. */
export async function pushWork(push: Push): Promise<Pushed> {
  const { connection, forge } = push
  let refusal: RemoteError | undefined
  for (let tries = 1; ; tries++) {
    try {
      const { branches } = await forge.pushes.listRefs(connection)
      const { branch, tip } = await rebaseOntoBranch(push, branches)
      const moved = `${branch.name} had moved, so the work was put on top of it.`
      const caughtUp =
        refusal && branch.tip === undefined ? await catchUpWithWorkflows(push, branches) : undefined
      if (refusal && !caughtUp) break
      const { number } = branch.openPull ?? {}
      if (number !== undefined && tip !== branch.tip && (await forge.pulls?.isQueued(number)))
        throw new Queued(
          `pull request #${number} is in the merge queue. Take it out of the queue, and run the job again`,
        )
      const ready = { tip, warning: tip === push.tip ? push.warning : moved, ...caughtUp }
      const isChecked = await push.verify(ready.tip)
      const unchecked = ready.warning && !isChecked && 'Nothing has checked the two together.'
      const signed = await push.sign?.(ready.tip, [...branches.values()])
      const warning =
        [ready.warning, unchecked, signed?.warning].filter(Boolean).join(' ') || undefined
      const pushed = { ...branch, tip: signed?.tip ?? ready.tip, warning }
      const own =
        pushed.tip === branch.tip ? [] : [{ ref: `refs/heads/${branch.name}`, commit: pushed.tip }]
      const updates = [...own, ...(await push.alongside(pushed))]
      if (updates.length > 0) await forge.pushes.push(connection, updates)
      return pushed
    } catch (error) {
      if (!(error instanceof RemoteError) || tries >= TRIES) throw error
      if (!refusal && WORKFLOW_REFUSED.test(error.message)) refusal = error
      else if (!HAS_MOVED.test(error.message)) throw error
    }
  }
  throw refusal
}

/**
 * GitHub takes a workflow file from the job's token only as it stands on some branch, so it refuses
 * a new branch that merely lags its base. Undefined if that cannot be the cause.
 */
async function catchUpWithWorkflows(
  { connection, destination: { base }, identity, start, tip }: Push,
  heads: ReadonlyMap<string, string>,
): Promise<Pick<Pushed, 'tip' | 'warning'> | undefined> {
  const { scratch } = connection
  const now = await fetchCommit(
    connection,
    heads.get(base.name) ?? base.tip,
    `refs/heads/${base.name}`,
  )
  const newer = (await differences(scratch, start, now)).filter(({ path }) =>
    path.startsWith(WORKFLOWS),
  )
  if (newer.length === 0) return undefined
  const cause = `A workflow file has changed on ${base.name}, and GitHub refused the older one`
  try {
    const warning = `${cause}, so the work was put on top of that branch.`
    return { tip: await replay(scratch, [start, tip], now), warning }
  } catch (error) {
    if (!(error instanceof Conflict)) throw error
  }
  const own = await changedPaths(scratch, start, tip)
  const tree = await withChanges(
    scratch,
    await treeOf(scratch, tip),
    newer.filter(({ path }) => !own.has(path)),
  )
  const message = `Take the workflow files of ${base.name}`
  const warning = `${cause}. The work clashes with that branch, so a last commit takes over only its workflow files.`
  return { tip: await commitTree(scratch, [tree, tip], message, identity), warning }
}

/** The push does not wait for GitHub's API. Without an answer, it goes by what was known at the start. */
function unlessDown(error: unknown): undefined {
  if (!passingFault(error)) throw error
}

/** Chooses the branch, and makes the commits again on top of it if it has moved. */
async function rebaseOntoBranch(
  { connection, forge, target, destination, start, tip, isComplete }: Push,
  heads: ReadonlyMap<string, string>,
): Promise<{ branch: BranchWithPull; tip: string }> {
  const { base, continuesFrom } = destination
  const pulls = pullsOf(target, forge)
  const onTopOf = async (name: string, seen: string | undefined, from: string): Promise<string> => {
    const now = heads.get(name)
    if (now === undefined) throw new Error(`the branch ${name} was deleted meanwhile`)
    await fetchCommit(connection, now, `refs/heads/${name}`)
    // A branch that was set back is an ancestor too, and what was dropped must not come back.
    const holds = (newer: string, older: string): Promise<boolean> =>
      isAncestor(connection.scratch, older, newer)
    const isUnmoved =
      now === from ||
      (now === seen &&
        (await holds(tip, now)) &&
        ((await holds(now, from)) || (await holds(base.tip, from))))
    return isUnmoved ? tip : replay(connection.scratch, [from, tip], now)
  }

  if (pulls && target.pull !== undefined && isComplete) {
    const openPull = await pulls.get(target.pull, BRIEF).catch(unlessDown)
    if (openPull?.isOpen === false)
      throw new Error(`pull request #${openPull.number} was closed or merged meanwhile`)
    const branch = { name: base.name, tip: heads.get(base.name), openPull }
    return { branch, tip: await onTopOf(base.name, base.tip, continuesFrom ?? start) }
  }
  const { name } = destination.branch
  const chosen = await chooseBranch(target.branch, heads, pulls, BRIEF).catch(unlessDown)
  const branch = chosen ?? { name, tip: heads.get(name) }
  if (branch.tip) return { branch, tip: await onTopOf(branch.name, destination.branch.tip, start) }
  // What the task started from may have been squashed into the base, and must not come in twice.
  const earlier = continuesFrom && destination.branch.openPull
  const isMerged =
    pulls && earlier && (await pulls.get(earlier.number, BRIEF).catch(unlessDown))?.isMerged
  return { branch, tip: isMerged ? await onTopOf(base.name, undefined, start) : tip }
}
