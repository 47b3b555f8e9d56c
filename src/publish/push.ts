import type { PullRequests } from '../context/forge.js'
import { isAncestor } from '../git/git.js'
import { fetchCommit, listHeads, pushCommit, RemoteError, type Connection } from '../git/remote.js'
import { replay } from '../git/replay.js'
import type { Pull } from '../github/pulls.js'
import { sleep } from '../system/clock.js'
import type { Target } from '../task/identity.js'
import type { Branch, Destination } from '../task/workspace.js'
import { chooseBranch } from '../workspace/choose-branch.js'

const TRIES = 4
const WORTH_ANOTHER_TRY =
  /fetch first|non-fast-forward|cannot lock ref.*but expected|reference already exists|error: 5\d\d|Could not resolve host|Failed to connect|Connection re|unexpected disconnect|Empty reply/i

export interface Push {
  readonly connection: Connection
  readonly pulls: PullRequests | undefined
  readonly target: Target
  readonly destination: Destination
  /** The commits after `start`, up to `tip`, are this run's. */
  readonly start: string
  readonly tip: string
  readonly isComplete: boolean
}

/** Pushes on top of whatever the branch holds by now, and returns the branch as it is then. */
export async function pushWork(push: Push): Promise<Branch<Pull> & { readonly tip: string }> {
  const { connection } = push
  for (let tries = 1; ; tries++) {
    try {
      const { branches } = await listHeads(connection)
      const { branch, tip } = await rebaseOntoBranch(push, branches)
      if (tip !== branch.tip) await pushCommit(connection, tip, branch.name)
      return { ...branch, tip }
    } catch (error) {
      const isPassing = error instanceof RemoteError && WORTH_ANOTHER_TRY.test(error.message)
      if (!isPassing || tries >= TRIES) throw error
      await sleep(250 * 2 ** tries, connection.signal)
    }
  }
}

/** Chooses the branch, and makes the commits again on top of it if it has moved. */
async function rebaseOntoBranch(
  { connection, pulls, target, destination, start, tip, isComplete }: Push,
  heads: ReadonlyMap<string, string>,
): Promise<{ branch: Branch<Pull>; tip: string }> {
  const { base, continuesFrom } = destination
  const onTopOf = async (name: string, seen: string | undefined, from: string): Promise<string> => {
    const now = heads.get(name)
    if (now === undefined) throw new Error(`the branch ${name} was deleted meanwhile`)
    await fetchCommit(connection, now, `refs/heads/${name}`)
    // A branch that was set back is an ancestor too, and what was dropped must not come back.
    const isUnmoved =
      now === from || (now === seen && (await isAncestor(connection.scratch, now, tip)))
    return isUnmoved ? tip : replay(connection.scratch, [from, tip], now)
  }

  if (pulls && target.pull !== undefined && isComplete) {
    const openPull = await pulls.get(target.pull)
    if (!openPull.isOpen)
      throw new Error(`pull request #${openPull.number} was closed or merged meanwhile`)
    const branch = { name: base.name, tip: heads.get(base.name), openPull }
    return { branch, tip: await onTopOf(base.name, base.tip, continuesFrom ?? start) }
  }
  const branch = await chooseBranch(target.branch, heads, pulls)
  if (branch.tip) return { branch, tip: await onTopOf(branch.name, destination.branch.tip, start) }
  // What the task started from may have been squashed into the base, and must not come in twice.
  const earlier = continuesFrom && destination.branch.openPull
  const isMerged = pulls && earlier && (await pulls.get(earlier.number)).isMerged
  return { branch, tip: isMerged ? await onTopOf(base.name, undefined, start) : tip }
}
