// What the repository held beside its files when the task began. It can be long, so it is kept in a
// file of its own and not in the state.

import { type Dirent, lstatSync, readdirSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { entriesIn, git, type GitPlace, tryGit } from '../git/git.js'
import {
  findCommitHooks,
  headLogOf,
  operationIn,
  otherWorkTrees,
  readRefs,
} from '../git/repo-state.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { rawPath, readablePath } from '../git/trees.js'
import { filesOf } from '../system/agent-files.js'
import { argv } from '../system/argv.js'
import { readIfPresent, replaceFile, sizeOf } from '../system/files.js'
import { readJson } from '../system/json.js'

const texts = v.array(v.string())

const AsFound = v.object({
  branchTips: texts,
  stashes: texts,
  workTrees: texts,
  /** The ignored files. A large folder stands for all its files, and ends in a slash. */
  ignored: texts,
  hooks: texts,
  operation: v.optional(v.string()),
  headLogBytes: v.number(),
})

export type AsFound = v.InferOutput<typeof AsFound>

const fileOf = ({ storeDir, privateDir = storeDir }: Snapshots): string =>
  join(privateDir, 'as-found.json')

/** The files that git ignores, with a folder that holds nothing else as one entry. */
export const listIgnored = async (place: GitPlace): Promise<string[]> =>
  entriesIn(await git(place, argv`ls-files -z --others --ignored --exclude-standard --directory`))

const LARGE_FOLDER_FILES = 1000

/** Up to about `limit` of the files among the entries and in their folders, outside those that `skipped` matches. */
export function filesUnder(
  root: string,
  entries: readonly string[],
  limit: number,
  skipped?: RegExp,
): string[] {
  const files: string[] = []
  const pending = [...entries]
  for (let path; files.length < limit && (path = pending.pop()) !== undefined;) {
    if (skipped?.test(path)) continue
    if (!path.endsWith('/')) files.push(path)
    else {
      for (const entry of readFolder(join(root, readablePath({ path }))))
        pending.push(`${path}${rawPath(entry.name)}${entry.isDirectory() ? '/' : ''}`)
    }
  }
  return files
}

function readFolder(path: string): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true })
  } catch {
    // What cannot be read here, the agent could not have read or written either.
    return []
  }
}

export async function recordAsFound(snapshots: Snapshots, isCommitted = true): Promise<AsFound> {
  const root = snapshots.cwd
  const [{ branches, stashes }, ignored, hooks] = await Promise.all([
    readRefs(snapshots),
    listIgnored(snapshots),
    isCommitted ? findCommitHooks(snapshots) : [],
  ])
  const found = {
    branchTips: [...new Set(branches.values())],
    stashes: [...stashes],
    workTrees: (await otherWorkTrees(snapshots)).map(({ path }) => path),
    ignored: ignored.flatMap((path) => {
      const files = filesUnder(root, [path], LARGE_FOLDER_FILES)
      return files.length < LARGE_FOLDER_FILES ? files : path
    }),
    hooks,
    operation: operationIn(root),
    headLogBytes: sizeOf(headLogOf(root)),
  }
  replaceFile(fileOf(snapshots), JSON.stringify(found))
  return found
}

/** A task of Longhaul 1.0 has no such record, so its repository counts as it is when it is taken up. */
export const readAsFound = async (snapshots: Snapshots): Promise<AsFound> =>
  readJson(AsFound, readIfPresent(fileOf(snapshots))) ?? recordAsFound(snapshots)

/** Whether a path, or a folder above it, is in a list of `listIgnored`. */
export function isListed(ignored: ReadonlySet<string>, path: string): boolean {
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
    if (ignored.has(path.slice(0, end + 1))) return true
  }
  return ignored.has(path)
}

/** Undefined for a path of git's that is not in the work tree. */
export function statsOf(root: string, path: string): Stats | undefined {
  try {
    return lstatSync(Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')]))
  } catch {
    return undefined
  }
}

/**
 * Returns a test for the files that were there and ignored when the task began. The list does not
 * name what a large folder holds, so such a file counts unless it was made since.
 */
export function ignoredAtStart(
  found: AsFound,
  root: string,
  startMs: number,
): (path: string) => boolean {
  const ignored = new Set(found.ignored)
  return (path) => {
    if (ignored.has(path)) return true
    if (!isListed(ignored, path)) return false
    const stats = statsOf(root, path)
    return !stats || (stats.birthtimeMs || stats.ctimeMs) <= startMs
  }
}

// Claude Code's own sandbox mounts over files that a command must not write, such as .bashrc, and
// makes an empty, read-only one where there is none. If it is killed, those stay behind.

export function isPlaceholder(root: string, path: string, sinceMs: number): boolean {
  const stats = statsOf(root, path)
  if (!stats?.isFile()) return false
  return stats.size === 0 && (stats.mode & 0o222) === 0 && stats.ctimeMs > sinceMs
}

/** An empty .gitmodules or .claude/settings.json would get in the way of the next attempt. */
export async function removePlaceholders(place: GitPlace, sinceMs: number): Promise<void> {
  const untracked = await tryGit(place, argv`ls-files -z --others --exclude-standard`)
  for (const path of entriesIn(untracked.stdout)) {
    if (isPlaceholder(place.cwd, path, sinceMs))
      await filesOf(place.spawner).rm(join(place.cwd, readablePath({ path })), { force: true })
  }
}
