import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { git, tryGit } from './git.js'
import { addRepository, editTree, indexOf, inStore, unlock, type Snapshots } from './store.js'

export interface Snapshot {
  readonly tree: string
  /** Why some files are not in it. */
  readonly complaints: readonly string[]
}

export interface FileChange {
  readonly path: string
  /** Lines; undefined for a binary file. */
  readonly added: number | undefined
  readonly deleted: number | undefined
}

/** The work tree as a git tree. A repository inside it is recorded by its files, not by its commit. */
export async function takeSnapshot(snapshots: Snapshots): Promise<Snapshot> {
  const store = inStore(snapshots)
  const complaints = await addFiles(snapshots)
  const [written, entries] = await Promise.all([
    git(snapshots, ['write-tree'], store),
    git(snapshots, ['ls-files', '-z', '--stage'], store),
  ])
  let tree = String(written).trim()
  for (const [, path = ''] of String(entries).matchAll(/(?<=^|\0)160000 [^\t]*\t([^\0]*)/g)) {
    const inner = await snapshotInside(snapshots, path)
    complaints.push(...inner.complaints)
    if (inner.tree === undefined) continue
    const graft = ['read-tree', '-i', `--prefix=${path}/`, inner.tree]
    tree = await editTree(snapshots, tree, (run) =>
      run(['update-index', '--force-remove', '--', path]).then(() => run(graft)),
    )
  }
  return { tree, complaints }
}

async function addFiles(snapshots: Snapshots): Promise<string[]> {
  const store = inStore(snapshots)
  unlock(indexOf(snapshots))
  const [forced, added] = await Promise.all([
    git(snapshots, ['ls-files', '-z', '--cached', '--ignored', '--exclude-standard']),
    tryGit(snapshots, ['add', '--all', '--ignore-errors'], store),
  ])
  if (added.exitCode !== 0 && added.exitCode !== 1) {
    throw new Error(`git add failed: ${added.stderr.trim() || 'it timed out'}`)
  }
  // A file that is ignored but was added to the repository all the same is part of the work.
  if (forced.length > 0) {
    const args = [
      'update-index',
      '--add',
      '--remove',
      '--ignore-skip-worktree-entries',
      '-z',
      '--stdin',
    ]
    await git(snapshots, args, { ...store, input: forced })
  }
  return added.exitCode === 0 ? [] : [added.stderr.trim()]
}

async function snapshotInside(
  outer: Snapshots,
  path: string,
): Promise<Partial<Snapshot> & Pick<Snapshot, 'complaints'>> {
  const inner = { ...outer, cwd: join(outer.cwd, path) }
  // Of a submodule that was once seen empty, every file would count as new.
  const emptyMark = `${indexOf(inner)}.empty`
  if (!existsSync(join(inner.cwd, '.git'))) {
    writeFileSync(emptyMark, '')
    return { complaints: [] }
  }
  const isKnown = existsSync(indexOf(inner))
  if (existsSync(emptyMark) || (!isKnown && (await addRepository(inner)) !== inner.cwd)) {
    return { complaints: [`the submodule ${path} was not checked out when the task began`] }
  }
  return takeSnapshot(inner)
}

export async function listChanges(
  snapshots: Snapshots,
  from: string,
  to: string,
): Promise<FileChange[]> {
  if (from === to) return []
  const args = ['diff-tree', '-r', '-z', '--numstat', '--no-renames', from, to]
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
