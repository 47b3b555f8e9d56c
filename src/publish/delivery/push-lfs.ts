import { gitLine } from '../../git/git.js'
import { findLfsObjects, lfsStorageOf, uploadLfsObjects } from '../../git/lfs.js'
import type { Connection } from '../../git/remote.js'
import type { Task } from '../../record/task.js'
import { scanFile } from '../../secrets/file-scan.js'
import { readRange, sizeOf } from '../../system/files.js'
import { SecretGuard } from '../../work/secret-guard.js'
import { SecretFound } from './secret-scan.js'

/** Uploads the Git LFS content that the new commits point to. It has to be there before they are. */
export async function pushLfsObjects(
  task: Task,
  connection: Connection,
  checkoutRoot: string,
  tip: string,
  known: readonly [string, ...string[]],
): Promise<void> {
  const { scratch } = connection
  const storage = lfsStorageOf(task.state.work.baseline?.root ?? checkoutRoot)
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
  const guard = new SecretGuard(task, scratch, known)
  for (const { blob, file } of objects) {
    const read = (start: number, end: number): string =>
      readRange(file, start, end).toString('latin1')
    const matches = await scanFile(task.findSecrets, { size: sizeOf(file), read })
    const [secret] = await guard.secretsAmong(matches.map((match) => ({ match })))
    if (!secret) continue
    const path = paths.get(blob) ?? 'a file in Git LFS'
    throw new SecretFound(`${path} holds a secret: ${secret.match.label}. Take it out.`)
  }
  await uploadLfsObjects(connection, storage, objects, known[0])
}
