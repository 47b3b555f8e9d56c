import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { scriptEnvironment } from '../claude/environment.js'
import { gitPath } from '../git/checkout.js'
import type { Work } from '../git/commits.js'
import { createCourier, lenderAt } from '../git/courier.js'
import type { Snapshots } from '../git/store.js'
import type { Task } from './task.js'

/** Lends `use` a courier that can read all of a task's work. It is new, so the agent never saw it. */
export async function withCourier<T>(
  { directory, record, environment: jobEnvironment }: Task,
  { start }: Work,
  use: (courier: Snapshots) => Promise<T>,
): Promise<T> {
  const { workplace, projectDir } = record
  const environment = scriptEnvironment(jobEnvironment)
  const shallow = workplace?.own
    ? lenderAt(join(workplace.own.path, '.git')).shallow
    : (workplace?.checkout.shallow ?? (await gitPath({ cwd: projectDir, environment }, 'shallow')))
  const lenders = [
    { objects: lenderAt(directory.private('git')).objects, shallow },
    ...(workplace ? [lenderAt(workplace.fetched)] : []),
  ]
  const path = mkdtempSync(directory.private('courier-'))
  try {
    return await use(await createCourier(path, lenders, [start], environment))
  } finally {
    rmSync(path, { recursive: true, force: true })
  }
}
