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
import { workOf } from '../workspace/changes.js'
import { pullsOf } from '../workspace/choose-branch.js'
import { withScratchRepo } from '../workspace/scratch-repo.js'
import { pushWork } from './push.js'
import { checkCommits } from './secret-scan.js'

export interface Pushed extends Branch<Pull> {
  readonly tip: string
  /** How the branch differs from the work tree that the agent and `verify` saw. */
  readonly caveats: readonly string[]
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
  const whole = workOf(task.state)
  if (changes?.problem && !whole) throw new Error('it could not be read from the work tree')
  if (!whole || !workspace) return undefined
  const { identity, holdsEarlierWork } = workspace
  const work: Work = earlier
    ? { ...whole, start: earlier.commit, head: undefined, baseline: earlier.tree }
    : whole
  const isComplete = status === 'completed'
  const message =
    titleOf(task) + (isComplete ? '' : `\n\nUnfinished: ${statusLabel(status, reason)}.`)
  // A mere question on someone's pull request must not push the draft that waits beside it.
  const isUnrelated = target.pull !== undefined && holdsEarlierWork
  const completesEarlier = isComplete && destination.continuesFrom !== undefined && !isUnrelated

  return withScratchRepo(task, work, async (scratch) => {
    const { start, upstream = start } = work
    const { tip } = await commitWork(scratch, work, message, identity)
    if (tip === start && !earlier && !completesEarlier) return undefined
    await checkCommits(task, scratch, tip, [start, upstream, destination.base.tip])
    const connection = { scratch, remote: destination.remote, auth: forge.auth, signal }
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
    const caveats = [...(branch.tip === tip ? [] : [moved]), ...(await leftBehind(scratch, whole))]
    return { ...branch, caveats: caveats.map((caveat) => oneLine(task.sanitize(caveat), 600)) }
  })
}

async function leftBehind(scratch: Snapshots, { start, baseline }: Work): Promise<string[]> {
  const paths = (await differences(scratch, start, baseline))
    .filter(({ before }) => !isAbsent(before) && !isSubmodule(before))
    .map(readablePath)
  return paths.length === 0
    ? []
    : [
        `The task ran with changes that were there before it and are not on its branch: ${paths.slice(0, 20).join(', ')}.`,
      ]
}
