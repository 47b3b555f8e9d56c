import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { argv } from '../system/argv.js'
import type { GitIdentity } from '../task/workspace.js'
import { commitTree } from './checkout.js'
import { copyCommit, lineBetween } from './commits.js'
import { entriesIn, findCommit, forkPoint, git, gitLine, isAncestor, tryGit } from './git.js'
import { Conflict } from './merge-trees.js'
import type { Snapshots } from './snapshot-store.js'
import { treeOf } from './trees.js'

/** The commits after `from` up to `tip`, made again on `onto`. Throws a `Conflict` if they clash. */
export async function replay(
  scratch: Snapshots,
  [from, tip]: readonly [string, string],
  onto: string,
): Promise<string> {
  const line = await lineBetween(scratch, from, tip)
  if (line.length === 0 && from !== tip) throw new Error('the two histories have parted')
  let last = onto
  for (const commit of line) {
    const tree = await mergeAsGitWould(scratch, `${commit}^`, last, commit)
    const isMerge = (await findCommit(scratch, `${commit}^2`)) !== undefined
    if (isMerge || tree !== (await treeOf(scratch, last)))
      last = await copyCommit(scratch, commit, tree, [last])
  }
  return last
}

/**
 * git's own three-way merge, which follows renames. It runs in an empty work tree, and the scratch
 * repository has no configuration, so no merge driver or filter of the repository's can run.
 */
export async function mergeAsGitWould(
  scratch: Snapshots,
  base: string | readonly string[],
  ours: string,
  theirs: string,
): Promise<string> {
  const cwd = mkdtempSync(join(scratch.storeDir, 'merge-'))
  const variables = { GIT_DIR: scratch.cwd, GIT_WORK_TREE: cwd, GIT_INDEX_FILE: `${cwd}.index` }
  const place = { ...scratch, cwd }
  await git(place, ['read-tree', ours], { variables })
  const args = [
    '-c',
    'merge.directoryRenames=true',
    'merge-recursive',
    ...[base].flat(),
    '--',
    ours,
    theirs,
  ]
  const { exitCode, stderr } = await tryGit(place, args, { variables })
  if (exitCode === 0) return gitLine(place, ['write-tree'], { variables })
  const [unmerged] = entriesIn(await git(place, argv`ls-files -z --unmerged`, { variables }))
  if (unmerged === undefined) throw new Error(`git could not merge the work: ${stderr.trim()}`)
  throw new Conflict(unmerged.slice(unmerged.indexOf('\t') + 1))
}

/** A commit that holds all of `commits`: one of them, or a new merge. Throws a `Conflict` if they clash. */
export async function joinCommits(
  scratch: Snapshots,
  [first, ...others]: readonly [string, ...string[]],
  message: string,
  identity: GitIdentity,
): Promise<string> {
  let joined = first
  for (const other of others) {
    if (await isAncestor(scratch, other, joined)) continue
    const base = await forkPoint(scratch, joined, other)
    if (base === undefined) throw new Error('their branches have no recent commit in common')
    if (base === joined) {
      joined = other
      continue
    }
    const tree = await mergeAsGitWould(scratch, base, joined, other)
    joined = await commitTree(scratch, [tree, joined, other], message, identity)
  }
  return joined
}
