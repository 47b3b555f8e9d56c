import { existsSync } from 'node:fs'
import { filesOf } from '../system/agent-files.js'
import { argv } from '../system/argv.js'
import { entriesIn, git, toEntries, tryGit } from './git.js'
import { indexOf, inStore, type Snapshots, unlock } from './snapshot-store.js'

const IGNORED = argv`ls-files -z --cached --ignored --exclude-standard`

/** Brings the store's index up to date with the work tree. Returns why files were left out. */
export async function addFiles(snapshots: Snapshots): Promise<string[]> {
  const store = inStore(snapshots)
  const index = indexOf(snapshots)
  const [tracked, found] = [`${index}.tracked`, `${index}.found`]
  const isFirst = !existsSync(found)
  const files = filesOf(snapshots.spawner)
  await unlock(snapshots, index)
  if (existsSync(filteredIndexOf(snapshots))) await files.rename(filteredIndexOf(snapshots), index)
  if (isFirst && existsSync(index)) await files.copyFile(index, tracked)
  const [complaints, forced, held] = await Promise.all([
    addAll(snapshots),
    // At first, the store's index is a copy of the repository's.
    isFirst ? Buffer.alloc(0) : git(snapshots, IGNORED),
    isFirst ? undefined : git(snapshots, IGNORED, store),
  ])
  const update = (flags: string[], input: Buffer): Promise<Buffer> =>
    git(snapshots, argv`update-index ${flags} -z --stdin`, { ...store, input })
  // A file that is ignored but was added to the repository all the same is part of the work.
  if (forced.length > 0)
    await update(['--add', '--remove', '--ignore-skip-worktree-entries'], forced)

  // One that has since been ignored, and is not in the repository, is not.
  const isForced = new Set(entriesIn(forced))
  const dropped = held ? entriesIn(held).filter((path) => !isForced.has(path)) : []
  if (dropped.length > 0) {
    const listed = async (file: string): Promise<Set<string>> =>
      new Set(entriesIn(await git(snapshots, ['ls-files', '-z'], inStore(snapshots, file))))
    const [wasTracked, wasFound] = [await listed(tracked), await listed(found)]
    // What lay about untracked from the start stays, or the patch would delete it.
    const gone = dropped.filter((path) => wasTracked.has(path) || !wasFound.has(path))
    await update(['--force-remove'], toEntries(gone))
  }
  if (isFirst) {
    if (!existsSync(index)) await git(snapshots, ['read-tree', '--empty'], store)
    await files.copyFile(index, found)
  }
  return complaints
}

/** Where the index waits while files that no filter has seen are in its place. */
const filteredIndexOf = (snapshots: Snapshots): string => `${indexOf(snapshots)}.filtered`

async function addAll(snapshots: Snapshots): Promise<string[]> {
  const args = argv`add --all --ignore-errors`
  const store = inStore(snapshots)
  const complaints: string[] = []
  let added = await tryGit(snapshots, args, { ...store, signal: snapshots.filterSignal })
  if (added.exitCode === undefined && snapshots.filterSignal) {
    const config = await tryGit(snapshots, argv`config --get-regexp ${'^filter\\.'}`)
    const names = new Set(
      String(config.stdout).match(/(?<=^filter\.).+?(?=\.(?:clean|process) )/gm),
    )
    const off = [...names].flatMap((name) =>
      ['clean=', 'process=', 'required=false'].flatMap((key) => ['-c', `filter.${name}.${key}`]),
    )
    const index = indexOf(snapshots)
    await unlock(snapshots, index)
    if (existsSync(index))
      await filesOf(snapshots.spawner).copyFile(index, filteredIndexOf(snapshots))
    added = await tryGit(snapshots, [...off, ...args], store)
    if (names.size > 0) {
      complaints.push(
        `a clean filter (${[...names].join(', ')}) did not end in time, so files were read without it`,
      )
    }
  }
  if (added.exitCode === 0) return complaints
  if (added.exitCode === 1) return [...complaints, added.stderr.trim()]
  throw new Error(`git add failed: ${added.stderr.trim() || 'it timed out'}`)
}
