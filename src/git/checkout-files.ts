import { lstatSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { filesOf } from '../system/agent-files.js'
import { toEntries } from './git.js'
import { editTree, type Snapshots } from './snapshot-store.js'
import { type Difference, isAbsent, isSubmodule, readablePath } from './trees.js'

/** Makes these changes, whose outcome is `tree`, in the work tree. Its index stays as it is. */
export async function checkOutFiles(
  snapshots: Snapshots,
  tree: string,
  changes: readonly Difference[],
): Promise<void> {
  if (changes.length === 0) return
  const files = changes.filter(({ before, after }) => !isSubmodule(before) && !isSubmodule(after))
  const written = files.filter(({ after }) => !isAbsent(after)).map(({ path }) => path)
  // Reading the tree comes first: git refuses one with a path that leads out of the work tree.
  await editTree(snapshots, tree, async (run) => {
    for (const file of files) if (isAbsent(file.after)) await remove(snapshots, readablePath(file))
    return run(['checkout-index', '-f', '-z', '--stdin'], toEntries(written))
  })
}

/** Removes a file, never through a symbolic link. Folders that it leaves empty go too, as with git. */
async function remove({ cwd: root, spawner }: Snapshots, path: string): Promise<void> {
  const folders: string[] = []
  for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) {
    folders.push(join(root, folder))
  }
  const isFolder = (folder: string): boolean =>
    lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? false
  if (!folders.toReversed().every(isFolder)) return
  await filesOf(spawner).rm(join(root, path), { force: true, recursive: true })
  try {
    for (const folder of folders) await filesOf(spawner).rmdir(folder)
  } catch {
    // It holds other files.
  }
}
