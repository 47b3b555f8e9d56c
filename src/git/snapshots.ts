import { copyFileSync, mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Environment } from '../system/environment.js'
import { errorCode } from '../system/errors.js'
import { git, tryGit, type GitPlace } from './git.js'

/**
 * Records a work tree as git trees, in an index and an object store of Longhaul's own under
 * `storeDir`. The repository is only read: its index, HEAD and objects stay as they are.
 */
export interface Snapshots extends GitPlace {
  readonly storeDir: string
}

export interface Snapshot {
  readonly tree: string
  /** What git said of the files that it could not add. */
  readonly complaint?: string
}

export interface FileChange {
  readonly path: string
  /** Lines; undefined for a binary file. */
  readonly added: number | undefined
  readonly deleted: number | undefined
}

export const inStore = ({ storeDir }: Snapshots): { variables: Environment } => ({
  variables: {
    GIT_INDEX_FILE: join(storeDir, 'index'),
    GIT_OBJECT_DIRECTORY: join(storeDir, 'objects'),
  },
})

/** Sets the store up, and returns the root of the work tree. Outside a repository there is none. */
export async function createStore(place: GitPlace, storeDir: string): Promise<string | undefined> {
  const ask = async (...args: string[]): Promise<string> =>
    resolve(place.cwd, String(await git(place, ['rev-parse', ...args])).slice(0, -1))
  const answers = await Promise.all([
    ask('--show-toplevel'),
    ask('--git-path', 'index'),
    ask('--git-path', 'objects'),
  ]).catch((error: unknown) => {
    if (
      errorCode(error) === 'ENOENT' ||
      /not a git repository|must be run in a work tree/.test(String(error))
    )
      return
    throw error
  })
  if (!answers) return undefined
  const [root, index, objects] = answers
  mkdirSync(join(storeDir, 'objects', 'info'), { recursive: true })
  const quoted = `"${objects.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`
  writeFileSync(join(storeDir, 'objects', 'info', 'alternates'), `${quoted}\n`)
  // The copy saves hashing unchanged files. It keeps its time, or git would miss same-second edits.
  const stats = statSync(index, { throwIfNoEntry: false })
  if (stats) {
    copyFileSync(index, join(storeDir, 'index'))
    utimesSync(join(storeDir, 'index'), stats.atime, Math.floor(stats.mtimeMs / 1000))
  }
  return root
}

export async function takeSnapshot(snapshots: Snapshots): Promise<Snapshot> {
  const store = inStore(snapshots)
  // Only one monitor drives a task, so a lock here was left by one that was killed.
  rmSync(join(snapshots.storeDir, 'index.lock'), { force: true })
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
  const tree = String(await git(snapshots, ['write-tree'], store)).trim()
  return { tree, complaint: added.exitCode === 0 ? undefined : added.stderr.trim() }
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
