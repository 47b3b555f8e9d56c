// Takes out of a tree what Longhaul or an earlier step had put into the work tree before the agent.
import { argv } from '../system/argv.js'
import { forkPoint, gitLine } from './git.js'
import { mergeTrees, type TreeMerge, type Versions } from './merge-trees.js'
import { inStore, type Snapshots } from './snapshot-store.js'
import {
  changedPaths,
  differences,
  type Entry,
  isAbsent,
  readablePath,
  withChanges,
} from './trees.js'

interface History {
  readonly start: string
  readonly head: string
  readonly upstream: string | undefined
}

/** The stretch of `upstream` that a merge or a rebase has brought into `head`, if one has. */
export async function catchUp(
  place: Snapshots,
  start: string,
  head: string,
  upstream: string | undefined,
): Promise<{ from: string; to: string } | undefined> {
  if (upstream === undefined || head === start) return undefined
  const [from, to] = await Promise.all([
    forkPoint(place, start, upstream),
    forkPoint(place, head, upstream, inStore(place)),
  ])
  if (!from || !to || from === to || (await forkPoint(place, from, to)) !== from) return undefined
  return { from, to }
}

/**
 * `to` without what `from` adds to `onto`. The misfits are files that the agent edited in the
 * very lines that were put there; they stay as in `onto`.
 */
export async function removeOverlay(
  place: Snapshots,
  trees: TreeMerge,
  history: History,
): Promise<{ tree: string; misfits: string[] }> {
  const misfits: string[] = []
  if (trees.from === trees.onto) return { tree: trees.to, misfits }
  const onto = await withCatchUp(place, trees, history)
  const tree = await mergeTrees(place, { ...trees, onto }, async (versions, path) => {
    if (await owesNothingToBefore(place, versions)) return versions[2]
    misfits.push(readablePath({ path }))
    return versions[0]
  })
  return { tree, misfits }
}

/** The swapped files are the base branch's, and a merge of that branch brings the same by right. */
async function withCatchUp(
  place: Snapshots,
  { from, onto }: TreeMerge,
  { start, head, upstream }: History,
): Promise<string> {
  const stretch = await catchUp(place, start, head, upstream)
  if (!stretch) return onto
  const placed = await changedPaths(place, onto, from)
  const brought = await changedPaths(place, stretch.from, stretch.to)
  const merged = (await differences(place, onto, head)).filter(
    ({ path }) => placed.has(path) && brought.has(path),
  )
  return withChanges(place, onto, merged)
}

/** The agent deleted the file, wrote it anew, or first put the real one back and edited that. */
async function owesNothingToBefore(
  place: Snapshots,
  [other, before, after]: Versions,
): Promise<boolean> {
  if (isAbsent(after) || isAbsent(before)) return true
  if (isAbsent(other)) return false
  const distanceFrom = async ({ id }: Entry): Promise<number> => {
    const args = argv`diff --numstat --no-ext-diff --no-textconv ${id} ${after.id}`
    const [added, deleted] = (await gitLine(place, args, inStore(place))).split('\t')
    return Number(added) + Number(deleted)
  }
  return (await distanceFrom(other)) <= (await distanceFrom(before))
}
