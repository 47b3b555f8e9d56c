import { git } from './git.js'
import { inStore, type Snapshots } from './snapshot-store.js'
import { differences, readablePath, withEntries } from './trees.js'

/** GitHub warns of a larger file, and each file's part of the patch is searched in memory. */
export const FILE_LIMIT_MB = 50

/** The tree `to`, with each file that is too large before or after put back as it is in `from`. */
export async function withoutLargeFiles(
  snapshots: Snapshots,
  from: string,
  to: string,
): Promise<{ tree: string; largeFiles: string[] }> {
  const store = inStore(snapshots)
  const changes = await differences(snapshots, from, to)
  const input = Buffer.from(
    changes.map(({ before, after }) => `${before.id}\n${after.id}\n`).join(''),
  )
  const sizes = String(await git(snapshots, ['cat-file', '--batch-check'], { ...store, input }))
  const largeBlobs = new Set(
    [...sizes.matchAll(/^(\w+) blob (\d+)$/gm)]
      .filter(([, , bytes]) => Number(bytes) > FILE_LIMIT_MB * 1024 * 1024)
      .map(([, id]) => id),
  )
  const large = changes.filter(
    ({ before, after }) => largeBlobs.has(before.id) || largeBlobs.has(after.id),
  )
  const entries = large.map(({ path, before }) => ({ path, ...before }))
  return { tree: await withEntries(snapshots, to, entries), largeFiles: large.map(readablePath) }
}
