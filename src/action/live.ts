import { createGitHubForge } from '../forge/github-forge.js'
import { PATIENT } from '../forge/github/budget.js'
import { readWorkflowRun } from '../forge/github/workflow-run.js'
import { runJob } from '../job/job.js'
import { Job } from '../record/job.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import { stepContext } from './context.js'
import { freeDisk } from './run.js'
import { mintAhead, signIn } from './sign-in.js'

/** The second step of a live job. It holds the tokens, and leaves the verdict to publish all the same. */
export async function live(environment: Environment): Promise<void> {
  const job = environment.LONGHAUL_DIRECTORY && Job.open(environment.LONGHAUL_DIRECTORY)
  if (!job) return
  process.stdout.on('error', () => undefined)
  const step = { ...stepContext(environment), cancel: cancelOnSignals() }
  const run = readWorkflowRun(environment)
  const signedIn = signIn(step, run, PATIENT)
  const forge = createGitHubForge({ run, ...signedIn.access, patience: PATIENT })
  await mintAhead(signedIn)
  const { credentials } = signedIn
  const { checkpointIntervalMs } = job.plan
  await runJob(job, { ...step, credentials, forge, checkpointIntervalMs }, freeDisk)
}
