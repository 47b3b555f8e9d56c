import { createReviewers } from '../checks/verify.js'
import { emptyWorkTree } from '../git/work-tree.js'
import { driveTask } from '../pipeline/run-task.js'
import { prefixed, runPool } from '../pipeline/scheduler.js'
import { BatchDirectory } from '../store/job-directory.js'
import { withLock } from '../store/lock.js'
import type { Manifest } from '../store/manifest.js'
import { TaskDirectory } from '../store/task-directory.js'
import { loadState, openTask, type Task } from '../store/task.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import { log } from './job-log.js'
import { credentialsIn, withCredentials } from './step-environment.js'

/** The second step: the agent. It holds no GitHub or artifact token, and leaves the verdict to publish. */
export async function run(environment: Environment): Promise<void> {
  const path = environment.LONGHAUL_DIRECTORY
  if (!path) return
  const cancel = cancelOnSignals()
  process.stdout.on('error', () => undefined)
  const open = (directory: TaskDirectory): Task =>
    openTask(directory, withCredentials(environment), credentialsIn(environment))
  const batch = new BatchDirectory(path)
  const plan = batch.plan()
  if (plan) {
    return runPool(batch, plan, {
      open,
      cancel,
      logFor: (task) => prefixed(task, log),
      onEnd: freeDisk,
    })
  }
  const task = open(new TaskDirectory(path))
  if (loadState(task.directory).phase.kind === 'finished') return
  await withLock(task.directory, () =>
    driveTask(task, { log, cancel, reviewers: createReviewers(task) }),
  )
}

/** A hundred work trees with their dependencies would fill a runner. The snapshot has the work. */
function freeDisk({ record }: Task, { status, changes }: Manifest): undefined {
  const path = record.workplace?.own?.path
  if (path !== undefined && status === 'completed' && changes?.problem === null) emptyWorkTree(path)
}
