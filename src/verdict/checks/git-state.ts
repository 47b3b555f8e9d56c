import { currentBranch, entriesIn, git, isAncestor } from '../../git/git.js'
import { operationIn } from '../../git/repo-state.js'
import { readablePath } from '../../git/trees.js'
import { argv } from '../../system/argv.js'
import type { Reading } from '../../work/final-snapshot.js'
import type { Check } from './check.js'

const AS_LONG_AS_IT_STAYS = { isBlocking: true, isPerTree: true }

/** git is in the middle of something, or on a branch from which the work cannot be delivered. */
export const gitState: Check = {
  async find(reading) {
    const resolve =
      'Resolve the conflicts, `git add` the files, and conclude or abort what git is doing.'
    const unfinished = await unfinishedOperation(reading)
    const place = unfinished.length === 0 && (await otherHistory(reading))
    if (!place) return unfinished.map((fact) => ({ fact, remedy: resolve, ...AS_LONG_AS_IT_STAYS }))
    const fact = `The work tree is on ${place}, which lacks the commit that the task started from.`
    const remedy = 'Go back to the branch that you started on, and bring your changes along.'
    return [{ fact, remedy, ...AS_LONG_AS_IT_STAYS }]
  },
}

/** A merge whose files are all resolved is not unfinished: it is committed as it stands. */
async function unfinishedOperation({
  snapshots,
  found,
  snapshot,
  baseline,
}: Reading): Promise<string[]> {
  const operation = operationIn(snapshots.cwd)
  if (found.operation !== undefined || (!operation && snapshot.tree === baseline.tree)) return []
  const entries = entriesIn(await git(snapshots, argv`ls-files -z --unmerged`))
  const paths = new Set(entries.map((entry) => readablePath({ path: entry.replace(/^.*?\t/, '') })))
  return [
    ...(operation && operation !== 'merge' ? [`git is in the middle of a ${operation}.`] : []),
    ...(paths.size > 0 ? [`These files are unmerged: ${[...paths].join(', ')}.`] : []),
  ]
}

/** Delivered from another branch, the work would undo what that branch lacks. Returns the branch. */
async function otherHistory({
  task,
  snapshots,
  baseline,
  head,
}: Reading): Promise<string | undefined> {
  const { workspace, taskBranch } = task.state.work
  if (!workspace?.destination || !baseline.head || head === baseline.head) return undefined
  const own = taskBranch?.name ?? workspace.own?.branch
  const branch = await currentBranch(snapshots)
  // On its own branch the agent may rewrite history, as a rebase does.
  if (own === undefined || branch === own || (await isAncestor(snapshots, baseline.head, 'HEAD')))
    return undefined
  return branch === undefined ? 'a detached commit' : `the branch ${branch}`
}
