// What the repository held beside its files when the task began. It can be long, so it is kept with
// the snapshots and not in the state.

import { lstatSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { entriesIn, git, type GitPlace } from '../git/git.js'
import {
  findCommitHooks,
  headLogOf,
  operationIn,
  otherWorkTrees,
  readRefs,
} from '../git/repo-state.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { readIfPresent, replaceFile, sizeOf } from '../system/files.js'
import { parseJson } from '../system/json.js'

const texts = v.array(v.string())

const AsFound = v.object({
  branchTips: texts,
  stashes: texts,
  workTrees: texts,
  /** Folders end in a slash. */
  ignored: texts,
  hooks: texts,
  operation: v.optional(v.string()),
  headLogBytes: v.number(),
})

export type AsFound = v.InferOutput<typeof AsFound>

const fileOf = ({ storeDir }: Snapshots): string => join(storeDir, 'as-found.json')

/** The files that git ignores, with a folder that holds nothing else as one entry. */
export const listIgnored = async (place: GitPlace): Promise<string[]> =>
  entriesIn(
    await git(place, [
      'ls-files',
      '-z',
      '--others',
      '--ignored',
      '--exclude-standard',
      '--directory',
    ]),
  )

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
    workTrees: otherWorkTrees(root).map(({ path }) => path),
    ignored,
    hooks,
    operation: operationIn(root),
    headLogBytes: sizeOf(headLogOf(root)),
  }
  replaceFile(fileOf(snapshots), JSON.stringify(found))
  return found
}

/** A task of Longhaul 1.0 has no such record, so its repository counts as it is when it is taken up. */
export async function readAsFound(snapshots: Snapshots): Promise<AsFound> {
  const stored = parseJson(readIfPresent(fileOf(snapshots)) ?? '')
  return v.is(AsFound, stored) ? stored : recordAsFound(snapshots)
}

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
 * name what an ignored folder holds, so such a file counts unless it was made since.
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
