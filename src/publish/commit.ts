import type { Forge } from '../context/forge.js'
import { commitWork, type Work } from '../git/commits.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { differences, isAbsent, isSubmodule, readablePath } from '../git/trees.js'
import type { Pull } from '../github/pulls.js'
import { withoutClosing } from '../report/pull-request.js'
import type { Task } from '../store/task.js'
import { statusLabel, type Outcome } from '../task/outcome.js'
import { oneLine } from '../task/text.js'
import type { Branch, Destination } from '../task/workspace.js'
import { pullsOf } from '../workspace/choose-branch.js'
import { hasCommittableWork, type OwnWork } from '../workspace/own-work.js'
import { withScratchRepo } from '../workspace/scratch-repo.js'
import { pushLfsObjects } from './push-lfs.js'
import { pushWork } from './push.js'
import { checkCommits, SecretFound } from './secret-scan.js'

export interface Pushed extends Branch<Pull> {
  readonly tip: string
}

export const titleOf = ({ spec, sanitize }: Task): string =>
  withoutClosing(oneLine(sanitize(spec.identity.title), 200))

/** Commits, scans and pushes. Undefined if there is nothing new, and no earlier work is now complete. */
export async function commitAndPush(
  task: Task,
  { status, reason }: Outcome,
  destination: Destination,
  forge: Forge,
  signal: AbortSignal | undefined,
): Promise<Pushed | undefined> {
  const { workspace, changes, pushed: earlier } = task.state
  const { target } = task.spec
  if (!hasCommittableWork(task.state) || !workspace) {
    if (changes?.problem) throw new Error('it could not be read from the work tree')
    return undefined
  }
  const { identity, holdsEarlierWork } = workspace
  const isComplete = status === 'completed'
  const message =
    titleOf(task) + (isComplete ? '' : `\n\nUnfinished: ${statusLabel(status, reason)}.`)
  // A mere question on someone's pull request must not push the draft that waits beside it.
  const isUnrelated = target.pull !== undefined && holdsEarlierWork
  const completesEarlier = isComplete && destination.continuesFrom !== undefined && !isUnrelated

  return withScratchRepo(task, async (scratch, whole) => {
    const work = earlier
      ? { ...whole, start: earlier.commit, head: undefined, baseline: earlier.tree }
      : whole
    const { start, upstream = start } = work
    const known = [start, upstream, destination.base.tip] as const
    warnOfLeftOut(task, whole)
    let { tip } = await commitWork(scratch, work, message, identity)
    if (tip === start && !earlier && !completesEarlier) return undefined
    await checkCommits(task, scratch, tip, known).catch(async (error: unknown) => {
      // A secret that the agent has taken out again is still in its earlier commits.
      if (!(error instanceof SecretFound)) throw error
      tip = (await commitWork(scratch, { ...work, isSquashed: true }, message, identity)).tip
      await checkCommits(task, scratch, tip, known)
      task.warn("The agent's commits were squashed into one, as one of them held a secret.")
    })
    const connection = { scratch, remote: destination.remote, auth: forge.auth, signal }
    await pushLfsObjects(task, connection, workspace.checkout.root, tip, known)
    const pulls = pullsOf(target, forge)
    const branch = await pushWork({
      connection,
      pulls,
      target,
      destination,
      start,
      tip,
      isComplete,
    })
    task.writer.note({ pushed: { commit: branch.tip, tree: work.final } })
    const moved = `${branch.name} had moved, so the work was put on top of it. Nothing has checked the two together.`
    if (branch.tip !== tip) task.warn(moved)
    await warnOfEarlierChanges(task, scratch, whole)
    return branch
  })
}

const listed = (paths: readonly string[]): string =>
  `${paths.slice(0, 20).join(', ')}${paths.length > 20 ? ` and ${paths.length - 20} more` : ''}`

function warnOfLeftOut({ warn }: Task, { untracked, writtenByChecks }: OwnWork): void {
  if (untracked.length > 0) {
    warn(
      `The agent changed files that were there before it and are not in the repository. They are in changes.patch, and not on the branch: ${listed(untracked)}.`,
    )
  }
  if (writtenByChecks.length > 0) {
    warn(`What \`verify\` or a commit hook wrote is not on the branch: ${listed(writtenByChecks)}.`)
  }
}

async function warnOfEarlierChanges(
  { warn }: Task,
  scratch: Snapshots,
  { start, baseline }: Work,
): Promise<void> {
  const paths = (await differences(scratch, start, baseline))
    .filter(({ before }) => !isAbsent(before) && !isSubmodule(before))
    .map(readablePath)
  if (paths.length === 0) return
  warn(
    `The task ran with changes that were there before it and are not on its branch: ${listed(paths)}.`,
  )
}
