import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { filesOf, readAgentFile } from '../system/agent-files.js'
import { argv } from '../system/argv.js'
import type { Snapshot, Submodule } from '../task/workspace.js'
import { addFiles } from './add-files.js'
import { git, gitLine, type GitOptions } from './git.js'
import { otherWorkTrees } from './repo-state.js'
import { addRepository, editTree, indexOf, inStore, type Snapshots } from './snapshot-store.js'

export interface FileChange {
  readonly path: string
  /** Lines; undefined for a binary file. */
  readonly added: number | undefined
  readonly deleted: number | undefined
}

/** A submodule's commit and path in the output of `git ls-files -z --stage`. */
export const GITLINK = /(?<=^|\0)160000 (\w+) \d\t([^\0]*)/g

/**
 * The work tree as a git tree. A repository inside it is recorded by its files, and its commit is
 * listed beside the tree. Another work tree of the same repository is left out.
 */
export function takeSnapshot(snapshots: Snapshots): Promise<Snapshot> {
  const index = indexOf(snapshots)
  const taking = (lastTaken.get(index) ?? Promise.resolve()).then(() => updateAndRead(snapshots))
  lastTaken.set(
    index,
    taking.catch(() => undefined),
  )
  return taking
}

/** By index. A checkpoint may be due while the monitor reads the same work tree, and they take turns. */
const lastTaken = new Map<string, Promise<unknown>>()

async function updateAndRead(snapshots: Snapshots): Promise<Snapshot> {
  const store = inStore(snapshots)
  const complaints = await addFiles(snapshots)
  const gitlinksIn = async (options?: GitOptions): Promise<Map<string, string>> => {
    const entries = String(await git(snapshots, argv`ls-files -z --stage`, options))
    return new Map(Array.from(entries.matchAll(GITLINK), ([, id = '', path = '']) => [path, id]))
  }
  let tree = await gitLine(snapshots, ['write-tree'], store)
  if (!mayHoldSubmodule(snapshots)) return { tree, complaints }

  const [gitlinks, staged] = await Promise.all([gitlinksIn(store), gitlinksIn()])
  const workTrees = (await otherWorkTrees(snapshots)).map(({ path }) => path)
  const unwatched: string[] = []
  const submodules: Submodule[] = []
  for (const [path, commit] of gitlinks) {
    const folder = join(snapshots.cwd, path)
    const remove = argv`update-index --force-remove -- ${path}`
    if (workTrees.includes(folder)) {
      tree = await editTree(snapshots, tree, (run) => run(remove))
      continue
    }
    const inner = await snapshotInside(snapshots, path)
    complaints.push(...inner.complaints)
    unwatched.push(...(inner.unwatched ?? []))
    // Only the repository's own index knows the commit of a submodule that is not checked out.
    const id = existsSync(join(folder, '.git')) ? commit : (staged.get(path) ?? commit)
    submodules.push({ path, commit: id })
    const put = inner.tree
      ? ['read-tree', '-i', `--prefix=${path}/`, inner.tree]
      : argv`update-index --add --cacheinfo 160000 ${id} ${path}`
    if (inner.tree !== undefined || id !== commit)
      tree = await editTree(snapshots, tree, (run) => run(remove).then(() => run(put)))
  }
  return { tree, complaints, unwatched, submodules }
}

/** An index holds each entry's mode as four bytes. Looking for them saves listing every file. */
const mayHoldSubmodule = (snapshots: Snapshots): boolean =>
  readAgentFile(indexOf(snapshots))?.includes('0000e000', 0, 'hex') ?? true

async function snapshotInside(
  outer: Snapshots,
  path: string,
): Promise<Partial<Snapshot> & Pick<Snapshot, 'complaints'>> {
  const inner = { ...outer, cwd: join(outer.cwd, path) }
  // Of a submodule that was once seen empty, every file would count as new.
  const emptyMark = `${indexOf(inner)}.empty`
  if (!existsSync(join(inner.cwd, '.git'))) {
    await filesOf(outer.spawner).writeFile(emptyMark, '')
    return { complaints: [] }
  }
  const isKnown = existsSync(indexOf(inner))
  if (existsSync(emptyMark) || (!isKnown && (await addRepository(inner)) !== inner.cwd)) {
    return { complaints: [], unwatched: [path] }
  }
  return takeSnapshot(inner)
}

export async function listChanges(
  snapshots: Snapshots,
  from: string,
  to: string,
): Promise<FileChange[]> {
  if (from === to) return []
  const args = argv`diff-tree -r -z --numstat --no-renames ${from} ${to}`
  const rows = String(await git(snapshots, args, inStore(snapshots))).matchAll(
    /(\S+)\t(\S+)\t([^\0]*)\0/g,
  )
  const lines = (count = '-'): number | undefined => (count === '-' ? undefined : Number(count))
  return [...rows].map(([, added, deleted, path = '']) => ({
    path,
    added: lines(added),
    deleted: lines(deleted),
  }))
}
