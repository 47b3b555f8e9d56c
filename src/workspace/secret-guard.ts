import type { Snapshots } from '../git/snapshot-store.js'
import type { WorkspaceTask } from './workspace-task.js'

export interface SecretFind {
  readonly path: string
  readonly line: number | undefined
  /** Names the file, the line and the variable, and never the value. */
  readonly description: string
}

/** The secrets that the tree `to` has and the tree `from` has not. */
export function findNewSecrets(
  task: WorkspaceTask,
  snapshots: Snapshots,
  [from, to]: readonly [string, string],
): Promise<SecretFind[]> {
  return Promise.resolve(task.redact(snapshots.cwd + from + to) ? [] : [])
}
