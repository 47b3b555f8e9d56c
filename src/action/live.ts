import { runJob } from '../job/job.js'
import { Job } from '../record/job.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import { stepContext } from './context.js'
import { withForge } from './node-step.js'
import { freeDisk } from './run.js'

/** The second step of a live job. It holds the tokens, and leaves the verdict to publish all the same. */
export async function live(environment: Environment): Promise<void> {
  const job = environment.LONGHAUL_DIRECTORY && Job.open(environment.LONGHAUL_DIRECTORY)
  if (!job) return
  process.stdout.on('error', () => undefined)
  const step = { ...stepContext(environment), cancel: cancelOnSignals() }
  await runJob(
    job,
    { ...(await withForge(step)), checkpointIntervalMs: job.plan.checkpointIntervalMs },
    freeDisk,
  )
}
