import { copyFileSync, existsSync } from 'node:fs'
import { git, tryGit } from './git.js'
import { indexOf, inStore, unlock, type Snapshots } from './snapshot-store.js'

const IGNORED = ['ls-files', '-z', '--cached', '--ignored', '--exclude-standard']

const pathsIn = (list: Buffer): string[] => list.toString('latin1').split('\0').slice(0, -1)

/** Brings the store's index up to date with the work tree. Returns why files were left out. */
export async function addFiles(snapshots: Snapshots): Promise<string[]> {
  const store = inStore(snapshots)
  const index = indexOf(snapshots)
  const [tracked, found] = [`${index}.tracked`, `${index}.found`]
  const isFirst = !existsSync(found)
  unlock(index)
  if (isFirst && existsSync(index)) copyFileSync(index, tracked)
  const [forced, held, added] = await Promise.all([
    // At first, the store's index is a copy of the repository's.
    isFirst ? Buffer.alloc(0) : git(snapshots, IGNORED),
    isFirst ? undefined : git(snapshots, IGNORED, store),
    tryGit(snapshots, ['add', '--all', '--ignore-errors'], store),
  ])
  if (added.exitCode !== 0 && added.exitCode !== 1) {
    throw new Error(`git add failed: ${added.stderr.trim() || 'it timed out'}`)
  }
  const update = (flags: string[], input: Buffer): Promise<Buffer> =>
    git(snapshots, ['update-index', ...flags, '-z', '--stdin'], { ...store, input })
  // A file that is ignored but was added to the repository all the same is part of the work.
  if (forced.length > 0)
    await update(['--add', '--remove', '--ignore-skip-worktree-entries'], forced)

  // One that has since been ignored, and is not in the repository, is not.
  const isForced = new Set(pathsIn(forced))
  const dropped = held ? pathsIn(held).filter((path) => !isForced.has(path)) : []
  if (dropped.length > 0) {
    const listed = async (file: string): Promise<Set<string>> =>
      new Set(pathsIn(await git(snapshots, ['ls-files', '-z'], inStore(snapshots, file))))
    const [wasTracked, wasFound] = [await listed(tracked), await listed(found)]
    // What lay about untracked from the start stays, or the patch would delete it.
    const gone = dropped.filter((path) => wasTracked.has(path) || !wasFound.has(path))
    await update(
      ['--force-remove'],
      Buffer.from(gone.map((path) => `${path}\0`).join(''), 'latin1'),
    )
  }
  if (isFirst) {
    if (!existsSync(index)) await git(snapshots, ['read-tree', '--empty'], store)
    copyFileSync(index, found)
  }
  return added.exitCode === 0 ? [] : [added.stderr.trim()]
}
