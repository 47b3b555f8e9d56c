import { gitLine } from '../git/git.js'
import { findLfsObjects, lfsStorageOf, uploadLfsObjects } from '../git/lfs.js'
import type { Connection } from '../git/remote.js'
import type { Task } from '../store/task.js'
import { readRange, sizeOf } from '../system/files.js'

const WINDOW_BYTES = 4 * 1024 * 1024
/** No secret is longer than this. */
const OVERLAP_BYTES = 64 * 1024

/** Uploads the Git LFS content that the new commits point to. It has to be there before they are. */
export async function pushLfsObjects(
  task: Task,
  connection: Connection,
  checkoutRoot: string,
  tip: string,
  known: readonly [string, ...string[]],
): Promise<void> {
  const { scratch } = connection
  const storage = lfsStorageOf(task.state.baseline?.root ?? checkoutRoot)
  const paths = new Map<string, string>()
  const objects = await findLfsObjects(scratch, storage, async () => {
    const list = await gitLine(scratch, [
      'rev-list',
      '--ignore-missing',
      '--objects',
      tip,
      '--not',
      ...known,
    ])
    for (const [, id = '', path = ''] of list.matchAll(/^(\w+) (.+)$/gm)) paths.set(id, path)
    return [...paths.keys()]
  })
  // The scan of the commits has seen only the pointers.
  for (const { blob, file } of objects) {
    for (let at = 0; at < sizeOf(file); at += WINDOW_BYTES) {
      const text = readRange(file, at, at + WINDOW_BYTES + OVERLAP_BYTES).toString('latin1')
      if (task.redact(text) !== text)
        throw new Error(
          `${paths.get(blob) ?? 'a file in Git LFS'} holds a secret. Take it out, or give the value to \`unmask\`.`,
        )
    }
  }
  await uploadLfsObjects(connection, storage, objects, known[0])
}
