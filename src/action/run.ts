import { emptyWorkTree } from '../git/work-tree.js'
import { runJob } from '../job/job.js'
import { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import { outcomeOf } from '../task/ending-view.js'
import { stepContext } from './context.js'

/** The second step: the agent. It holds no GitHub or artifact token, and leaves the verdict to publish. */
export async function run(environment: Environment): Promise<void> {
  const job = environment.LONGHAUL_DIRECTORY && Job.open(environment.LONGHAUL_DIRECTORY)
  if (!job) return
  process.stdout.on('error', () => undefined)
  await runJob(job, { ...stepContext(environment), cancel: cancelOnSignals() }, freeDisk)
}

/** A hundred work trees with their dependencies would fill a runner. The snapshot has the work. */
export async function freeDisk({ state, sandbox }: Task): Promise<void> {
  const path = state.work.workspace?.own?.path
  const isSaved = outcomeOf(state)?.status === 'completed' && state.work.changes?.problem === null
  if (path === undefined || !isSaved) return
  await sandbox.close({ discardsLayers: true })
  emptyWorkTree(path)
}
