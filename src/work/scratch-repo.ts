import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { gitPath } from '../git/checkout.js'
import { alternateAt, createScratchRepo } from '../git/scratch-repo.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { type OwnWork, ownWorkOf } from './own-work.js'
import type { WorkspaceTask } from './workspace-task.js'

/** Lends `use` a scratch repository that can read all of a task's work. It is new, so the agent never saw it. */
export async function withScratchRepo<T>(
  task: WorkspaceTask,
  use: (scratch: Snapshots, work: OwnWork) => Promise<T>,
): Promise<T> {
  const { directory, spec, sandbox } = task
  const { workspace, baseline } = task.state.work
  const shallow = workspace?.own
    ? alternateAt(join(workspace.own.path, '.git')).shallow
    : (workspace?.checkout.shallow ??
      (await gitPath({ cwd: spec.projectDir, spawner: sandbox }, 'shallow')))
  const alternates = [
    { objects: alternateAt(directory.private('git')).objects, shallow },
    ...(workspace ? [alternateAt(workspace.fetched)] : []),
  ]
  const path = mkdtempSync(directory.private('scratch-'))
  try {
    const known = [baseline?.head ?? ''] as const
    const scratch = await createScratchRepo(path, alternates, known, sandbox.outsideEnvironment)
    const untrustedRoot = task.state.machine.isolation?.namespaces && workspace?.checkout.root
    return await use({ ...scratch, untrustedRoot }, await ownWorkOf(task, scratch))
  } finally {
    rmSync(path, { recursive: true, force: true })
  }
}
