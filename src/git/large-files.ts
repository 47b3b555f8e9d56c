import { lookUpObjects } from './blobs.js'
import type { Snapshots } from './snapshot-store.js'
import { type Difference, differences, readablePath, withoutChanges } from './trees.js'

/** GitHub warns of a larger file. */
export const FILE_LIMIT_MB = 50

/** Those of `ids` that are over `limitMb`. */
export async function largeBlobs(
  snapshots: Snapshots,
  ids: readonly string[],
  limitMb: number,
): Promise<Set<string>> {
  const objects = [...(await lookUpObjects(snapshots, ids)).values()]
  return new Set(objects.filter(({ size }) => size > limitMb * 1024 * 1024).map(({ id }) => id))
}

/** The tree `to`, with each file that is too large before or after put back as it is in `from`. */
export async function withoutLargeFiles(
  snapshots: Snapshots,
  from: string,
  to: string,
): Promise<{ tree: string; kept: Difference[]; largeFiles: string[] }> {
  const changes = await differences(snapshots, from, to)
  const ids = changes.flatMap(({ before, after }) => [before.id, after.id])
  const tooLarge = await largeBlobs(snapshots, ids, FILE_LIMIT_MB)
  const isLarge = ({ before, after }: Difference): boolean =>
    tooLarge.has(before.id) || tooLarge.has(after.id)
  const large = changes.filter(isLarge)
  return {
    tree: await withoutChanges(snapshots, to, large),
    kept: changes.filter((change) => !isLarge(change)),
    largeFiles: large.map(readablePath),
  }
}
