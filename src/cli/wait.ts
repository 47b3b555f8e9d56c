import { lockHolder } from '../record/directory/lock.js'
import { TaskDirectory } from '../record/directory/task-directory.js'
import { sleep } from '../system/clock.js'
import type { Environment } from '../system/environment.js'
import { hasPassed } from '../task/manifest.js'
import { statusLabel } from '../task/outcome.js'
import type { Invocation } from './command-line.js'
import { batchAt, locateTask } from './fleet.js'
import { isDriven, manifestOf } from './open-task.js'
import { print } from './terminal.js'

// `longhaul wait`.

const POLL_MS = 200

export async function wait(invocation: Invocation, environment: Environment): Promise<number> {
  invocation.problems.throwIfAny()
  const path = locateTask(invocation.directory, environment)
  const batch = batchAt(path)
  const directories = batch?.directories() ?? [new TaskDirectory(path)]
  // The monitor still delivers the work after the manifest says that the task has ended.
  for (const directory of directories)
    while (isDriven(directory) || lockHolder(directory)) await sleep(POLL_MS)
  while (batch && lockHolder(batch.lock)) await sleep(POLL_MS)
  const manifests = directories.map(manifestOf)
  for (const { task_name: name, status, reason } of manifests)
    print(`${name}: ${statusLabel(status, reason)}\n`)
  return manifests.every(hasPassed) ? 0 : 1
}
