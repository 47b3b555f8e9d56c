import { argv } from '../system/argv.js'
import { git } from './git.js'
import { inStore, type Snapshots } from './snapshot-store.js'
import { type Entry, isAbsent, isSubmodule } from './trees.js'

/** A file as a change leaves it. Paths are read as Latin-1. */
export interface FileVersion {
  readonly path: string
  /** Undefined if the file is deleted, or is a submodule. */
  readonly blob: string | undefined
  /** What it was before, also under another name. A merge has one for each parent. */
  readonly earlierBlobs: readonly string[]
  readonly isNewPath: boolean
}

const RAW = argv`-r -z --raw --no-abbrev --find-renames --ignore-submodules=none`

export const blobOf = (entry: Entry): string | undefined =>
  isAbsent(entry) || isSubmodule(entry) ? undefined : entry.id

export const versionsBetween = (
  snapshots: Snapshots,
  from: string,
  to: string,
): Promise<FileVersion[]> => listVersions(snapshots, ['diff-tree', ...RAW, from, to])

/** What each commit in `range` changes. Of a merge, that is the files which differ from every parent's. */
export const versionsIn = (
  snapshots: Snapshots,
  range: readonly string[],
): Promise<FileVersion[]> =>
  listVersions(snapshots, argv`log --ignore-missing --reverse --format= -c ${RAW} ${range}`)

async function listVersions(snapshots: Snapshots, args: string[]): Promise<FileVersion[]> {
  const fields = (await git(snapshots, args, inStore(snapshots))).toString('latin1').split('\0')
  const versions: FileVersion[] = []
  for (let at = 0; at < fields.length; at++) {
    // A colon for each parent, then the modes, the ids and the status.
    const [, colons, rest = ''] = /^\n*(:+)(.*)$/.exec(fields[at] ?? '') ?? []
    if (colons === undefined) continue
    const words = rest.split(' ')
    const sides = colons.length + 1
    const blobs = words
      .slice(0, sides)
      .map((mode, side) => blobOf({ mode, id: words[sides + side] ?? '' }))
    const status = words.at(-1) ?? ''
    at += /^[RC]\d/.test(status) ? 2 : 1
    versions.push({
      path: fields[at] ?? '',
      blob: blobs.at(-1),
      earlierBlobs: blobs.slice(0, -1).flatMap((blob) => blob ?? []),
      isNewPath: /^[ARC]+\d*$/.test(status),
    })
  }
  return versions
}
