import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Snapshot } from '../task/workspace.js'
import { addFiles } from './add-files.js'
import { git } from './git.js'
import { addRepository, editTree, indexOf, inStore, type Snapshots } from './snapshot-store.js'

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
    mayHoldSubmodule(snapshots) ? git(snapshots, ['ls-files', '-z', '--stage'], store) : '',
  ])
  let tree = String(written).trim()
  const unwatched: string[] = []
  for (const [, path = ''] of String(entries).matchAll(/(?<=^|\0)160000 [^\t]*\t([^\0]*)/g)) {
    const inner = await snapshotInside(snapshots, path)
    complaints.push(...inner.complaints)
    unwatched.push(...(inner.unwatched ?? []))
    if (inner.tree === undefined) continue
    const graft = ['read-tree', '-i', `--prefix=${path}/`, inner.tree]
    tree = await editTree(snapshots, tree, (run) =>
      run(['update-index', '--force-remove', '--', path]).then(() => run(graft)),
    )
  }
  return { tree, complaints, unwatched }
}

/** An index holds each entry's mode as four bytes. Looking for them saves listing every file. */
const mayHoldSubmodule = (snapshots: Snapshots): boolean =>
  readFileSync(indexOf(snapshots)).includes('0000e000', 0, 'hex')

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
