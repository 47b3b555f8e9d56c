import { commitWork, type Work } from '../git/commits.js'
import type { GitAuth } from '../git/remote.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { differences, isAbsent, isSubmodule, readablePath } from '../git/trees.js'
import type { GitHubClient } from '../github/client.js'
import { withoutClosing } from '../report/pull-request.js'
import type { Manifest } from '../store/manifest.js'
import { loadCommission, type Task } from '../store/task.js'
import { statusLabel } from '../task/outcome.js'
import { oneLine } from '../task/text.js'
import { workOf } from '../workspace/changes.js'
import type { Branch } from '../workspace/choose-branch.js'
import { withScratchRepo } from '../workspace/read-work.js'
import type { Destination } from '../workspace/start-commit.js'
import { pushWork } from './push.js'
import { checkCommits } from './secret-scan.js'

export interface Pushed extends Branch {
  readonly tip: string
  /** How the branch differs from the work tree that the agent and `verify` saw. */
  readonly caveats: readonly string[]
}

/** What went out at an earlier ending of a task that was then resumed. */
interface Sent {
  readonly commit: string
  readonly final: string
}

export const titleOf = (task: Task): string =>
  withoutClosing(oneLine(task.sanitize(loadCommission(task.directory).title), 200))

/** Commits, checks and pushes. Undefined if there is nothing new, and no earlier work is now complete. */
export async function commitAndPush(
  task: Task,
  { status, reason, changes }: Manifest,
  destination: Destination,
  { api, auth, signal }: { api?: GitHubClient; auth?: GitAuth; signal?: AbortSignal },
): Promise<Pushed | undefined> {
  const { directory, record } = task
  const whole = workOf(task)
  if (changes?.problem && !whole) throw new Error('it could not be read from the work tree')
  if (!whole || !record.workplace) return undefined
  const { identity, holdsEarlierWork } = record.workplace
  const commission = loadCommission(directory)
  const sent = directory.load('sent') as Sent | undefined
  const work: Work = sent
    ? { ...whole, start: sent.commit, head: undefined, baseline: sent.final }
    : whole
  const isComplete = status === 'completed'
  const message =
    titleOf(task) + (isComplete ? '' : `\n\nUnfinished: ${statusLabel(status, reason)}.`)
  // A mere question on someone's pull request must not push the draft that waits beside it.
  const isUnrelated = commission.pull !== undefined && holdsEarlierWork
  const completesEarlier = isComplete && destination.continuesFrom !== undefined && !isUnrelated

  return withScratchRepo(task, work, async (scratch) => {
    const { start, upstream = start } = work
    const { tip } = await commitWork(scratch, work, message, identity)
    if (tip === start && !sent && !completesEarlier) return undefined
    const known = [start, upstream, destination.base.tip].map((commit) => `^${commit}`)
    await checkCommits(scratch, [tip, ...known], task.redact)
    const connection = { scratch, remote: destination.remote, auth, signal }
    const branch = await pushWork({
      connection,
      api,
      commission,
      destination,
      start,
      tip,
      isComplete,
    })
    directory.save('sent', { commit: branch.tip, final: work.final } satisfies Sent)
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
