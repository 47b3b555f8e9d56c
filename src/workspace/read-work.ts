import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { gitPath } from '../git/checkout.js'
import type { Work } from '../git/commits.js'
import { alternateAt, createScratchRepo } from '../git/scratch-repo.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { scriptEnvironment } from '../sandbox/environment.js'
import type { Task } from '../store/task.js'

/** Lends `use` a courier that can read all of a task's work. It is new, so the agent never saw it. */
export async function withScratchRepo<T>(
  { directory, record, environment: jobEnvironment }: Task,
  { start }: Work,
  use: (scratch: Snapshots) => Promise<T>,
): Promise<T> {
  const { workplace, projectDir } = record
  const environment = scriptEnvironment(jobEnvironment)
  const shallow = workplace?.own
    ? alternateAt(join(workplace.own.path, '.git')).shallow
    : (workplace?.checkout.shallow ?? (await gitPath({ cwd: projectDir, environment }, 'shallow')))
  const alternates = [
    { objects: alternateAt(directory.private('git')).objects, shallow },
    ...(workplace ? [alternateAt(workplace.fetched)] : []),
  ]
  const path = mkdtempSync(directory.private('courier-'))
  try {
    return await use(await createScratchRepo(path, alternates, [start], environment))
  } finally {
    rmSync(path, { recursive: true, force: true })
  }
}
