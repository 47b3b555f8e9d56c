import { git } from './git.js'
import { editTree, inStore, type Snapshots } from './store.js'

/** GitHub warns of a larger file, and each file's part of the patch is searched in memory. */
export const FILE_LIMIT_MB = 50

/** The tree `to`, with each file that is too large before or after put back as it is in `from`. */
export async function withoutLargeFiles(
  snapshots: Snapshots,
  from: string,
  to: string,
): Promise<{ tree: string; largeFiles: string[] }> {
  const store = inStore(snapshots)
  const raw = await git(snapshots, ['diff-tree', '-r', '-z', '--no-renames', from, to], store)
  const changes = Array.from(
    raw.toString('latin1').matchAll(/:(\d+) \d+ (\w+) (\w+) \w\0([^\0]*)\0/g),
    ([, mode = '', before = '', after = '', path = '']) => ({ mode, before, after, path }),
  )
  const input = Buffer.from(changes.map(({ before, after }) => `${before}\n${after}\n`).join(''))
  const sizes = String(await git(snapshots, ['cat-file', '--batch-check'], { ...store, input }))
  const largeBlobs = new Set(
    [...sizes.matchAll(/^(\w+) blob (\d+)$/gm)]
      .filter(([, , bytes]) => Number(bytes) > FILE_LIMIT_MB * 1024 * 1024)
      .map(([, id]) => id),
  )
  const large = changes.filter(
    ({ before, after }) => largeBlobs.has(before) || largeBlobs.has(after),
  )
  if (large.length === 0) return { tree: to, largeFiles: [] }

  // A mode of zero, as a new file had, removes the entry.
  const entries = large.map(({ mode, before, path }) => `${mode} ${before}\t${path}\0`).join('')
  const tree = await editTree(snapshots, to, (run) =>
    run(['update-index', '-z', '--index-info'], Buffer.from(entries, 'latin1')),
  )
  return { tree, largeFiles: large.map(({ path }) => Buffer.from(path, 'latin1').toString()) }
}
