// A person's checkout does not stand still between the end of a task and `longhaul resume`.
import { checkOutFiles } from '../git/checkout-files.js'
import { changedPaths, differences, readablePath, withChanges } from '../git/trees.js'
import { listed, LISTED_PATHS } from '../task/text.js'
import { markWork } from './changes.js'
import { snapshotsOf, type WorkspaceTask } from './workspace-task.js'

/**
 * Puts delivered work back into a checkout that has been tidied up, or the next commit would take
 * it off the branch. Returns a warning if the files differ in any other way from how the task left them.
 */
export async function reconcileWorkTree(task: WorkspaceTask): Promise<string | undefined> {
  const { baseline, final } = task.state.work
  const { pushed } = task.state.effects
  if (baseline?.root === undefined || baseline.tree === undefined || !final) return undefined
  const snapshots = snapshotsOf(task, baseline.root)
  let { tree: now = final.tree } = await markWork(task)
  if (now === final.tree) return undefined
  const work = await differences(snapshots, baseline.tree, final.tree)
  const present = await changedPaths(snapshots, baseline.tree, now)
  if (pushed && work.length > 0 && !work.some(({ path }) => present.has(path))) {
    now = await withChanges(snapshots, now, work)
    await checkOutFiles(snapshots, now, work)
    task.say("the task's work was no longer in the files, and has been put back")
  }
  const others = (await differences(snapshots, final.tree, now)).map(readablePath)
  return others.length === 0
    ? undefined
    : `These files were changed or removed after the task had ended, and that now counts as part of its work: ${listed(others, LISTED_PATHS)}.`
}
