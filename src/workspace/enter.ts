import { join, relative } from 'node:path'
import type { Checkout, Identity } from '../git/checkout.js'
import type { Commits } from '../git/commits.js'
import { moveTo, takeCommits } from '../git/head.js'
import { alternateAt } from '../git/scratch-repo.js'
import { createWorkTree, type OwnTree } from '../git/work-tree.js'
import type { Environment } from '../system/environment.js'

/** Where a task works, and on what. It is settled, and all fetched, before any agent runs. */
export interface Workplace {
  readonly checkout: Checkout
  /** The courier that holds the commits below, where the checkout lacks them. */
  readonly fetched: string
  readonly start: string
  /** Without one, the task works in the checkout itself. */
  readonly own?: OwnTree
  /** The commit that Claude Code's configuration comes from, if not from `start`. */
  readonly configFrom?: string
  /** Work on top of `start` from a checkpoint. */
  readonly carried?: Commits
  readonly identity: Identity
  readonly isDelivered: boolean
  /** `start` has commits of an earlier run, of which this conversation knows nothing. */
  readonly holdsEarlierWork: boolean
}

/** Where a directory of the checkout is in the task's work tree. */
export const placeOf = ({ own, checkout }: Workplace, directory: string): string =>
  own ? join(own.path, relative(checkout.root, directory)) : directory

/** Puts the work tree on the commit that the task starts from. */
export async function enter(workplace: Workplace, environment: Environment): Promise<void> {
  const { checkout, fetched, start, own, configFrom, carried } = workplace
  if (own) return createWorkTree(own, [checkout, alternateAt(fetched)], start, environment)
  const place = { cwd: checkout.root, environment }
  const needed = [start, configFrom, carried?.tip].filter((commit) => commit !== undefined)
  await takeCommits(place, fetched, needed)
  await moveTo(place, start)
}
