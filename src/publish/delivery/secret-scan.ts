import { versionsIn } from '../../git/file-versions.js'
import { git, gitLine } from '../../git/git.js'
import { findLfsObjects, lfsStorageOf, uploadLfsObjects } from '../../git/lfs.js'
import type { Connection } from '../../git/remote.js'
import type { Snapshots } from '../../git/snapshot-store.js'
import type { Task } from '../../record/task.js'
import { scanFile } from '../../secrets/file-scan.js'
import { argv } from '../../system/argv.js'
import { readRange, sizeOf } from '../../system/files.js'
import { type SecretFind, secretsAddedBy } from '../../work/new-secrets.js'
import { SecretGuard } from '../../work/secret-guard.js'
import type { WorkspaceTask } from '../../work/workspace-task.js'

export class SecretFound extends Error {}

/** A refusal is cut at 500 characters, and its remedy comes last. */
const LIST_LENGTH = 340

type Find = Pick<SecretFind, 'description' | 'isCertain'>

function refusal(finds: readonly Find[]): Error {
  let length = 0
  const listed = finds
    .map(({ description }) => description)
    .filter(
      (description, index) => (length += description.length + 2) <= LIST_LENGTH || index === 0,
    )
  const more = finds.length > listed.length ? `; and ${finds.length - listed.length} more` : ''
  const override = finds.every(({ isCertain }) => isCertain)
    ? ''
    : ' If it is no secret, add it to `unmask`.'
  return new SecretFound(
    `${listed.join('; ')}${more}. Take it out of every commit that has it. The patch has *** in its place.${override}`,
  )
}

/** Throws if any of these commits must not be pushed. Lines that were there before do not count. */
export async function checkCommits(
  task: WorkspaceTask,
  scratch: Snapshots,
  tip: string,
  /** Commits that the remote has already. The first is the one that the task started from. */
  known: readonly [string, ...string[]],
): Promise<void> {
  const range = [tip, ...known.map((commit) => `^${commit}`)]
  const guard = new SecretGuard(task, scratch, known)
  const finds = [
    ...(await secretsInMessages(guard, scratch, range)),
    ...(await secretsAddedBy(task, guard, await versionsIn(scratch, range))),
  ]
  if (finds.length > 0) throw refusal(finds)
}

async function secretsInMessages(
  guard: SecretGuard,
  scratch: Snapshots,
  range: readonly string[],
): Promise<Find[]> {
  const args = argv`log --ignore-missing ${'--format=%an %ae %cn %ce%n%B'} ${range}`
  const matches = await guard.matchesInText((await git(scratch, args)).toString('latin1'))
  const secrets = await guard.secretsAmong(matches.map((match) => ({ match })))
  const byLabel = new Map(secrets.map(({ match }) => [match.label, match.isCertain]))
  return Array.from(byLabel, ([label, isCertain]) => ({
    description: `a commit message holds a secret: ${label}`,
    isCertain,
  }))
}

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
    const list = await gitLine(
      scratch,
      argv`rev-list --ignore-missing --objects ${tip} --not ${known}`,
    )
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
