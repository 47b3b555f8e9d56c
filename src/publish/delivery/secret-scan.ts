import { versionsIn } from '../../git/file-versions.js'
import { git } from '../../git/git.js'
import type { Snapshots } from '../../git/snapshot-store.js'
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
  const args = ['log', '--ignore-missing', '--format=%an %ae %cn %ce%n%B', ...range]
  const matches = await guard.matchesInText((await git(scratch, args)).toString('latin1'))
  const secrets = await guard.secretsAmong(matches.map((match) => ({ match })))
  const byLabel = new Map(secrets.map(({ match }) => [match.label, match.isCertain]))
  return Array.from(byLabel, ([label, isCertain]) => ({
    description: `a commit message holds a secret: ${label}`,
    isCertain,
  }))
}
