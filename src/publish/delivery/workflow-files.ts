import { differences } from '../../git/trees.js'
import { listed, LISTED_PATHS } from '../../task/text.js'
import { writeChanges } from '../../work/changes.js'
import { toLeftover } from '../../work/leftovers.js'
import { unpushedWorkflows, WORKFLOWS } from '../../work/own-work.js'
import { snapshotsOf, type WorkspaceTask } from '../../work/workspace-task.js'

/** Makes the task's changes to workflow files a leftover, if it has others too. Says whether it has done so. */
export async function setWorkflowsAside(task: WorkspaceTask): Promise<boolean> {
  const { baseline, final } = task.state.work
  if (!baseline?.root || !baseline.tree || !final || unpushedWorkflows(task.state.work))
    return false
  const snapshots = snapshotsOf(task, baseline.root)
  const changes = await differences(snapshots, baseline.tree, final.tree)
  const workflows = changes.filter(({ path }) => path.startsWith(WORKFLOWS))
  if (workflows.length === 0 || workflows.length === changes.length) return false
  const leftover = await toLeftover(snapshots, 'workflow', 'files', workflows)
  task.apply({
    kind: 'work-read',
    final: { ...final, leftovers: [...(final.leftovers ?? []), leftover] },
  })
  task.caveat(
    `The changes to ${listed(leftover.paths, LISTED_PATHS)} are not on the branch, as the token may not push workflow files.`,
    leftover.paths,
  )
  const written = await writeChanges(task)
  if (written)
    task.apply({ kind: 'patch-written', changes: { ...task.state.work.changes, ...written } })
  return true
}
