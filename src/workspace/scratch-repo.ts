import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { gitPath } from '../git/checkout.js'
import type { Work } from '../git/commits.js'
import { alternateAt, createScratchRepo } from '../git/scratch-repo.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { scriptEnvironment } from '../sandbox/environment.js'
import type { WorkspaceTask } from './workspace-task.js'

/** Lends `use` a scratch repository that can read all of a task's work. It is new, so the agent never saw it. */
export async function withScratchRepo<T>(
  { directory, spec, state: { workspace }, sandbox, environment }: WorkspaceTask,
  { start }: Work,
  use: (scratch: Snapshots) => Promise<T>,
): Promise<T> {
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
    return await use(
      await createScratchRepo(path, alternates, [start], scriptEnvironment(environment)),
    )
  } finally {
    rmSync(path, { recursive: true, force: true })
  }
}
