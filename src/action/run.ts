import { driveTask } from '../monitor/drive.js'
import { openTask } from '../monitor/task.js'
import { createReviewers } from '../review/reviewers.js'
import { TaskDirectory } from '../store/directory.js'
import { withLock } from '../store/lock.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import { mirror } from './job-log.js'
import { credentialsIn, withCredentials } from './step-environment.js'

/** The second step: the agent. It holds no GitHub or artifact token, and leaves the verdict to publish. */
export async function run(environment: Environment): Promise<void> {
  const cancel = cancelOnSignals()
  process.stdout.on('error', () => undefined)
  const directory = new TaskDirectory(environment.LONGHAUL_DIRECTORY ?? '')
  const task = openTask(directory, withCredentials(environment), credentialsIn(environment))
  await withLock(directory, () =>
    driveTask(task, { mirror, cancel, reviewers: createReviewers(task) }),
  )
}
