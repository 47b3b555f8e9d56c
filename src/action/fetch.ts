import { withLock } from '../record/directory/lock.js'
import { Job } from '../record/job.js'
import type { Environment } from '../system/environment.js'
import { fetchMovedBranch } from '../work/moved-branch.js'
import { nodeStepContext, withForge } from './node-step.js'

/** Between two steps that hold no token: fetches what someone has pushed to the task's branch meanwhile. */
export async function fetchBranch(environment: Environment): Promise<void> {
  const job = Job.open(environment.LONGHAUL_DIRECTORY ?? '')
  if (!job) return
  const context = await withForge(nodeStepContext(environment))
  for (const directory of job.directories())
    await withLock(directory, () =>
      fetchMovedBranch(job.openTask(directory, context), context.forge),
    )
}
