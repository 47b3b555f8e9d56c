import { writePatch, type PatchNotes } from '../git/patch.js'
import type { Snapshots } from '../git/snapshot-store.js'
import type { WorkspaceTask } from './workspace-task.js'

/** Writes the patch between two trees to `path`, without secrets. */
export const writeSafePatch = (
  task: WorkspaceTask,
  snapshots: Snapshots,
  trees: readonly [string, string],
  path: string,
): Promise<PatchNotes> => writePatch(snapshots, trees, path, task.redact)
