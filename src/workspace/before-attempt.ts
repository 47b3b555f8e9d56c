import { keepConfigTrusted } from './baseline.js'
import type { WorkspaceTask } from './workspace-task.js'

/** Makes the work tree fit for the attempt that is about to start. */
export async function beforeAttempt(task: WorkspaceTask): Promise<void> {
  if (task.state.attempts.length > 1) await keepConfigTrusted(task)
}
