import { createHash } from 'node:crypto'
import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { filesOf, isPresent } from '../system/agent-files.js'
import type { Environment } from '../system/environment.js'
import { errorCode } from '../system/errors.js'
import { askPaths, git, type GitPlace } from './git.js'

/**
 * Indexes and an object store of Longhaul's own under `storeDir`, for the work tree at `cwd`. Its
 * repository is only read: the index, HEAD and objects there stay as they are.
 */
export interface Snapshots extends GitPlace {
  /** A filter of the repository's can write here, so files in it are handled through `filesOf`. */
  readonly storeDir: string
  /** For what git need not see, and nothing that it runs may change. By default `storeDir`. */
  readonly privateDir?: string
  /** Of a scratch repository: the checkout in which an isolated agent has worked. */
  readonly untrustedRoot?: string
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
  const files = filesOf(place.spawner)
  const info = join(place.storeDir, 'objects', 'info')
  await files.mkdir(info, { recursive: true })
  await files.appendFile(join(info, 'alternates'), alternateLine(objects))
  // The copy saves hashing unchanged files. It keeps its time, or git would miss same-second edits.
  if (await isPresent(files, index)) {
    const { atimeMs, mtimeMs } = await files.stat(index)
    const copy = indexOf({ ...place, cwd: root })
    await files.copyFile(index, copy)
    await files.utimes(copy, atimeMs / 1000, Math.floor(mtimeMs / 1000))
  }
  return root
}

/** A path as git reads it in a list of alternates. */
export const quotedPath = (path: string): string =>
  `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`

export const alternateLine = (objects: string): string => `${quotedPath(objects)}\n`

/** Lets one object directory read from another. */
export function addAlternate(borrower: string, alternate: string): void {
  mkdirSync(join(borrower, 'info'), { recursive: true })
  appendFileSync(join(borrower, 'info', 'alternates'), alternateLine(alternate))
}

/** Only one monitor drives a task, so a lock in the store was left by one that was killed. */
export const unlock = ({ spawner }: Snapshots, index: string): Promise<void> =>
  filesOf(spawner).rm(`${index}.lock`, { force: true })

let edits = 0

/** The tree that results when `edit` works on a scratch index that holds `tree`, or nothing. */
export async function editTree(
  snapshots: Snapshots,
  tree: string | undefined,
  edit: (run: (args: string[], input?: Buffer) => Promise<Buffer>) => Promise<unknown>,
): Promise<string> {
  const index = join(snapshots.storeDir, `scratch-index-${++edits}`)
  await unlock(snapshots, index)
  const run = (args: string[], input?: Buffer): Promise<Buffer> =>
    git(snapshots, args, { ...inStore(snapshots, index), input })
  try {
    await run(['read-tree', ...(tree === undefined ? ['--empty'] : [tree])])
    await edit(run)
    return String(await run(['write-tree'])).trim()
  } finally {
    await filesOf(snapshots.spawner).rm(index, { force: true })
  }
}
