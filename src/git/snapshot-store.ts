import { createHash } from 'node:crypto'
import { appendFileSync, copyFileSync, mkdirSync, rmSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import type { Environment } from '../system/environment.js'
import { errorCode } from '../system/errors.js'
import { askPaths, git, type GitPlace } from './git.js'

/**
 * Indexes and an object store of Longhaul's own under `storeDir`, for the work tree at `cwd`. Its
 * repository is only read: the index, HEAD and objects there stay as they are.
 */
export interface Snapshots extends GitPlace {
  readonly storeDir: string
  /** Once this aborts, files are read without the repository's clean filters, which may hang. */
  readonly filterSignal?: AbortSignal
}

/** The store has an index for each work tree, as a submodule has its own. */
export const indexOf = ({ storeDir, cwd }: Snapshots): string =>
  join(storeDir, `index-${createHash('sha1').update(cwd).digest('hex')}`)

export const inStore = (
  snapshots: Snapshots,
  index = indexOf(snapshots),
): { variables: Environment } => ({
  variables: { GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: join(snapshots.storeDir, 'objects') },
})

/** Adds the repository around `cwd` to the store, and returns the root of its work tree, if any. */
export async function addRepository(place: Snapshots): Promise<string | undefined> {
  const questions = [['--show-toplevel'], ['--git-path', 'index'], ['--git-path', 'objects']]
  const answers = await askPaths(place, questions).catch((error: unknown) => {
    const isOutside = /not a git repository|must be run in a work tree/.test(String(error))
    if (errorCode(error) !== 'ENOENT' && !isOutside) throw error
  })
  if (!answers) return undefined
  const [root = '', index = '', objects = ''] = answers
  addAlternate(join(place.storeDir, 'objects'), objects)
  // The copy saves hashing unchanged files. It keeps its time, or git would miss same-second edits.
  const stats = statSync(index, { throwIfNoEntry: false })
  if (stats) {
    const copy = indexOf({ ...place, cwd: root })
    copyFileSync(index, copy)
    utimesSync(copy, stats.atime, Math.floor(stats.mtimeMs / 1000))
  }
  return root
}

/** Lets one object directory read from another. */
export function addAlternate(borrower: string, alternate: string): void {
  mkdirSync(join(borrower, 'info'), { recursive: true })
  appendFileSync(join(borrower, 'info', 'alternates'), `${quotedPath(alternate)}\n`)
}

/** A path as git reads it in a list of alternates. */
export const quotedPath = (path: string): string =>
  `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`

/** Only one monitor drives a task, so a lock in the store was left by one that was killed. */
export function unlock(index: string): void {
  rmSync(`${index}.lock`, { force: true })
}

let edits = 0

/** The tree that results when `edit` works on a scratch index that holds `tree`, or nothing. */
export async function editTree(
  snapshots: Snapshots,
  tree: string | undefined,
  edit: (run: (args: string[], input?: Buffer) => Promise<Buffer>) => Promise<unknown>,
): Promise<string> {
  const index = join(snapshots.storeDir, `scratch-index-${++edits}`)
  unlock(index)
  const run = (args: string[], input?: Buffer): Promise<Buffer> =>
    git(snapshots, args, { ...inStore(snapshots, index), input })
  try {
    await run(['read-tree', ...(tree === undefined ? ['--empty'] : [tree])])
    await edit(run)
    return String(await run(['write-tree'])).trim()
  } finally {
    rmSync(index, { force: true })
  }
}
