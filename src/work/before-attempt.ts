import { readAsFound } from './as-found.js'
import { keepConfigTrusted } from './baseline.js'
import { removePlaceholders } from './placeholders.js'
import { enterTaskBranch } from './task-branch.js'
import { snapshotsOf, type WorkspaceTask } from './workspace-task.js'

/** Makes the work tree fit for the attempt that is about to start. */
export async function beforeAttempt(task: WorkspaceTask): Promise<void> {
  const { baseline, final } = task.state.work
  const { attempts } = task.state.agent
  if (baseline?.root === undefined) return
  if (final) task.apply({ kind: 'work-resumed' })
  const snapshots = snapshotsOf(task, baseline.root)
  await readAsFound(snapshots)
  await enterTaskBranch(task, snapshots)
  if (attempts.length === 1) return
  await keepConfigTrusted(task)
  await removePlaceholders(snapshots, baseline.atMs)
}
