// Git LFS keeps a file's content beside the repository, and commits a pointer in its place.
import { existsSync, lstatSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { argv } from '../system/argv.js'
import { lookUpObjects, readBlobs } from './blobs.js'
import { gitLine, type GitPlace, tryGit } from './git.js'
import { type Connection, runWithRemote } from './remote.js'
import { gitDirsOf } from './repo-state.js'
import { inStore, type Snapshots } from './snapshot-store.js'
import { type Difference, differences, withEntries } from './trees.js'

const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:.*\n)*?oid sha256:([\da-f]{64})\n/
const POINTER_LIMIT_BYTES = 1024

export interface LfsObject {
  /** The pointer's blob, and the id and the file of the content. */
  readonly blob: string
  readonly oid: string
  readonly file: string
}

/** A task's own work tree shares the checkout's store. */
export const lfsStorageOf = (root: string): string => join(gitDirsOf(root).commonDir, 'lfs')

/** Those of the blobs that are pointers to content in `storage`. */
export async function findLfsObjects(
  place: Snapshots,
  storage: string,
  listBlobs: () => Promise<readonly string[]>,
): Promise<LfsObject[]> {
  if (!existsSync(join(storage, 'objects'))) return []
  const small = [...(await lookUpObjects(place, await listBlobs())).values()].filter(
    ({ type, size }) => type === 'blob' && size < POINTER_LIMIT_BYTES,
  )
  const found: LfsObject[] = []
  await readBlobs(
    place,
    small.map(({ id }) => id),
    ({ id: blob, size, read }) => {
      const oid = POINTER.exec(read(0, size))?.[1]
      const file = oid && join(storage, 'objects', oid.slice(0, 2), oid.slice(2, 4), oid)
      if (file && lstatSync(file, { throwIfNoEntry: false })?.isFile())
        found.push({ blob, oid, file })
    },
  )
  return found
}

/** The tree `to`, with the content in place of each pointer that differs from `from`. */
export async function withLfsContent(
  place: Snapshots,
  storage: string,
  [from, to]: readonly [string, string],
): Promise<string> {
  let changes: Difference[] = []
  const objects = await findLfsObjects(place, storage, async () => {
    changes = await differences(place, from, to)
    return changes.map(({ after }) => after.id)
  })
  const entries = []
  for (const { blob, file } of objects) {
    const id = await gitLine(place, argv`hash-object -w --no-filters ${file}`, inStore(place))
    const pointers = changes.filter(({ after }) => after.id === blob)
    entries.push(...pointers.map(({ path, after }) => ({ path, mode: after.mode, id })))
  }
  return withEntries(place, to, entries)
}

/** `trusted` is the commit whose .lfsconfig may name another server. */
export async function uploadLfsObjects(
  connection: Connection,
  storage: string,
  objects: readonly LfsObject[],
  trusted: string,
): Promise<void> {
  // A local branch needs no upload, as the content is in the checkout's store already.
  if (objects.length === 0 || isAbsolute(connection.remote.url)) return
  const config = argv`config --blob ${trusted}:.lfsconfig lfs.url`
  const url = await gitLine(connection.scratch, config).catch(() => undefined)
  const settings = [['lfs.storage', storage], ...(url ? [['lfs.url', url]] : [])]
  for (let from = 0; from < objects.length; from += 500) {
    const oids = objects.slice(from, from + 500).map(({ oid }) => oid)
    await runWithRemote(connection, argv`lfs push --object-id`, oids, settings)
  }
}

/** Without a token, git-lfs could download nothing, and a checkout that tried would fail. */
export const WITHOUT_DOWNLOADS = { variables: { GIT_LFS_SKIP_SMUDGE: '1' } }

/** After a checkout without downloads, this puts in the content that is in the store. */
export async function checkOutLfsContent(place: GitPlace, storage: string): Promise<void> {
  if (existsSync(join(storage, 'objects'))) await tryGit(place, ['lfs', 'checkout'])
}
