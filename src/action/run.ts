import type { JobContext } from '../forge/job-context.js'
import { emptyWorkTree } from '../git/work-tree.js'
import { runJob } from '../job/job.js'
import { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import { cancelOnSignals } from '../system/cancellation.js'
import type { Environment } from '../system/environment.js'
import { outcomeOf } from '../task/ending-view.js'
import { discardKeptFiles } from '../work/kept-files.js'
import { stepContext } from './context.js'

/** The second step: the agent. Only in a live job does `equip` add the forge, and so the tokens. */
export async function run(
  environment: Environment,
  equip?: (context: JobContext) => Promise<JobContext>,
): Promise<void> {
  const job = environment.LONGHAUL_DIRECTORY && Job.open(environment.LONGHAUL_DIRECTORY)
  if (!job) return
  process.stdout.on('error', () => undefined)
  const context = { ...stepContext(environment), cancel: cancelOnSignals() }
  const mayPause = environment.LONGHAUL_MAY_PAUSE === 'true'
  await runJob(job, (await equip?.(context)) ?? { ...context, mayPause }, freeDisk)
  const isPaused = mayPause && !job.isBatch && job.toBatch().tasks[0]?.status === 'running'
  if (isPaused && !context.cancel.aborted) (await import('@actions/core')).setOutput('paused', true)
}

/** A hundred work trees with their dependencies would fill a runner. The snapshot has the work. */
export async function freeDisk({
  state,
  sandbox,
  directory,
}: Pick<Task, 'state' | 'sandbox' | 'directory'>): Promise<void> {
  const path = state.work.workspace?.own?.path
  const isSaved = outcomeOf(state)?.status === 'completed' && state.work.changes?.problem === null
  if (path === undefined || !isSaved) return
  await sandbox.close({ discardsLayers: true })
  emptyWorkTree(path)
  // Until the push, the work may have to be verified on a branch that has moved.
  if (state.effects.done.push || !sandbox.views) await discardKeptFiles({ directory })
}
