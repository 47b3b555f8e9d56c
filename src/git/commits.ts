import { argv } from '../system/argv.js'
import type { Commits, GitIdentity } from '../task/workspace.js'
import { commitTree } from './checkout.js'
import { findCommit, git, gitLine } from './git.js'
import { mergeTrees } from './merge-trees.js'
import { catchUp, removeOverlay } from './overlay.js'
import type { Snapshots } from './snapshot-store.js'
import { type Difference, differences, treeOf, withoutChanges } from './trees.js'

/** What a task did to a work tree. */
export interface Work {
  /** The commit that it started on, and HEAD at its end. */
  readonly start: string
  readonly head: string | undefined
  readonly startedAtMs: number
  /** Trees: the files before and after. */
  readonly baseline: string
  readonly final: string
  /** The files as the agent first saw them. What they add to `start` is not its work. */
  readonly seen: string
  /** The tip of the branch that the work is to be merged into, and may have caught up with. */
  readonly upstream: string | undefined
  /** Picks what the agent has committed along with its work, such as a file of an earlier step. */
  readonly isForeign: (change: Difference) => boolean
  readonly hasTakenBack?: (path: string) => boolean
  /** The agent's own commits are not kept. */
  readonly isSquashed?: boolean
}

/** The work as commits on its start. History that the agent rewrote becomes one commit. */
export async function commitWork(
  scratch: Snapshots,
  work: Work,
  message: string,
  identity: GitIdentity,
): Promise<Commits> {
  const { start, head = start, baseline, final, upstream } = work
  const onto = await treeOf(scratch, start)

  const tree = await mergeTrees(scratch, { from: baseline, to: final, onto }, 'overwrite')
  const caughtUpTo = (await catchUp(scratch, start, head, upstream))?.to
  if (tree === onto && !caughtUpTo) return { own: start, tip: start }

  const keepsCommits = !work.isSquashed && (await lineBetween(scratch, start, head)).length > 0
  const own = keepsCommits ? await copyOwnCommits(scratch, work, head, onto) : start
  // A rebase could only be pushed by force, so it becomes a merge.
  const parents = [own, ...(caughtUpTo && own === start ? [caughtUpTo] : [])]
  if (parents.length === 1 && (await treeOf(scratch, own)) === tree) return { own, tip: own }
  const tip = await commitTree(scratch, [tree, ...parents], message, identity)
  return { own: parents.length > 1 ? tip : own, tip }
}

/** Makes the agent's commits again without what is not its work, on merged branches too. Returns the copy of `head`. */
async function copyOwnCommits(
  scratch: Snapshots,
  { start, seen, upstream, isForeign, startedAtMs, hasTakenBack }: Work,
  head: string,
  onto: string,
): Promise<string> {
  const range = [head, `^${start}`, ...(upstream === undefined ? [] : [`^${upstream}`])]
  const format = argv`--ignore-missing --topo-order --reverse --timestamp --parents`
  const copies = new Map([[start, start]])
  const fromStart = new Set([start])
  for (const row of (await gitLine(scratch, ['rev-list', ...format, ...range])).match(/.+/g) ??
    []) {
    const [seconds, commit = '', ...parents] = row.split(' ')
    const isFromStart = parents.some((parent) => fromStart.has(parent))
    if (isFromStart) fromStart.add(commit)
    // An older commit from elsewhere is someone else's, and was only merged.
    else if (Number(seconds) < Math.floor(startedAtMs / 1000)) continue
    const trees = { from: isFromStart ? seen : onto, to: await treeOf(scratch, commit), onto }
    const { tree } = await removeOverlay(scratch, trees, {
      start,
      head: commit,
      upstream,
      hasTakenBack,
    })
    const foreign = (await differences(scratch, onto, tree)).filter(isForeign)
    const cleaned = await withoutChanges(scratch, tree, foreign)
    const newParents = parents.map((parent) => copies.get(parent) ?? parent)
    copies.set(commit, await copyCommit(scratch, commit, cleaned, newParents))
  }
  return copies.get(head) ?? head
}

/** The commits after `from`, oldest first. Empty unless first parents lead from `tip` back to `from`. */
export async function lineBetween(place: Snapshots, from: string, tip = from): Promise<string[]> {
  if (tip === from) return []
  const list = await gitLine(place, argv`rev-list --first-parent --reverse ${tip} ^${from}`)
  const line = list.match(/\w+/g) ?? []
  return line[0] && (await findCommit(place, `${line[0]}^`)) === from ? line : []
}

/** Makes a commit again with its author, its message and any parents after these. Where nothing differs, it keeps its id. */
export async function copyCommit(
  place: Snapshots,
  commit: string,
  tree: string,
  parents: readonly string[],
): Promise<string> {
  const raw = (await git(place, ['cat-file', 'commit', commit])).toString('latin1')
  const header = [`tree ${tree}`, ...parents.map((parent) => `parent ${parent}`)]
  const moved = [...header, ...raw.split('\n').slice(header.length)].join('\n')
  if (moved === raw) return commit
  const bodyStart = moved.indexOf('\n\n')
  const unsigned = moved.slice(0, bodyStart).replace(/\ngpgsig.*(?:\n .*)*/g, '')
  const input = Buffer.from(unsigned + moved.slice(bodyStart), 'latin1')
  return gitLine(place, argv`hash-object -t commit -w --stdin`, { input })
}
