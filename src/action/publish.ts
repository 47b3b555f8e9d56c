import { appendFileSync, readFileSync } from 'node:fs'
import { relative } from 'node:path'
import * as core from '@actions/core'
import type { Forge } from '../forge/forge.js'
import { finishJob, type JobResult } from '../job/job.js'
import { reportOf } from '../publish/comments/final.js'
import { sealingKey } from '../record/checkpoint/encryption.js'
import { hasGivenKey } from '../record/checkpoint/keys.js'
import { stopLockHolder } from '../record/directory/lock.js'
import { Job } from '../record/job.js'
import { batchSummary } from '../report/batch.js'
import { jobSummary, links } from '../report/comment.js'
import { patchSections } from '../report/patches.js'
import type { Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { sizeOf } from '../system/files.js'
import { hasUnpushedWork } from '../task/ending-view.js'
import { CANCELLED, failed, type Outcome, skipped } from '../task/outcome.js'
import { sentence } from '../task/text.js'
import { conclude, warnOfCaveats } from './conclusion.js'
import { failStep, nodeStepContext, withForge } from './node-step.js'
import { asOneResult, OUTPUTS, type Published, stepOutputName } from './outputs.js'

/** The runner kills the last step of a cancelled job after 285 s, and the summary is still to be written. */
const AFTER_CANCEL_MS = 255_000

const MONITOR_LOST: Outcome = {
  status: 'failed',
  reason: 'monitor-lost',
  cause: 'monitor',
  message: `Longhaul's monitor was killed before the task ended, most often because the runner ran out of memory. The agent has been stopped. Run the job again.`,
}

/** The last step, which always runs. */
export async function publish(environment: Environment): Promise<void> {
  const unfinished = unfinishedOutcome(environment)
  const job = environment.LONGHAUL_DIRECTORY && Job.open(environment.LONGHAUL_DIRECTORY)
  if (!job) {
    core.setOutput('status', unfinished.status)
    core.setOutput('reason', unfinished.reason ?? '')
    if (environment.LONGHAUL_DIRECTORY && unfinished === MONITOR_LOST) core.setFailed(FILES_LOST)
    return
  }
  const endAtMs = unfinished.status === 'cancelled' ? Date.now() + AFTER_CANCEL_MS : undefined
  const step = nodeStepContext(environment)
  for (const { value } of step.checkpointKeys.slice(0, 1)) sealingKey(value).catch(() => undefined)
  // The artifact client is large, and is loaded while another thread stretches the key.
  if (step.checkpointKeys.length > 0)
    import('../forge/github/upload-artifact.js').catch(() => undefined)
  const context = await withForge(step, endAtMs)
  for (const directory of job.directories()) await stopLockHolder(directory)
  const result = await finishJob(job, context, unfinished, (task) => {
    // The run step has only logged its warnings. Here they become annotations.
    const label = job.isBatch ? `${task.spec.identity.name}: ` : ''
    for (const warning of task.state.run.warnings) context.warn(task.sanitize(label + warning))
    return warnOfCaveats(task)
  })

  const attempt = (what: string, write: () => void): void => {
    try {
      write()
    } catch (error) {
      context.warn(`${what} could not be written: ${sentence(errorMessage(error))}`)
    }
  }
  const { summary, published } = summarise(job, result, context.forge)
  attempt('The job summary', () =>
    appendFileSync(
      environment.GITHUB_STEP_SUMMARY ?? '/dev/null',
      summary + unsavedPatches(result),
    ),
  )
  attempt('The outputs', () => {
    for (const [name, { from }] of Object.entries(OUTPUTS))
      core.setOutput(stepOutputName(name), String(from(published) ?? ''))
  })
  for (const error of result.errors) failStep(context, error)
  for (const task of result.tasks) conclude(task, job.isBatch, hasGivenKey(context))
}

/** Without an artifact, the summary is the last place for work that is on no branch. */
function unsavedPatches({ tasks, artifactUrl }: JobResult): string {
  const unsaved =
    artifactUrl === undefined ? tasks.filter(({ state }) => hasUnpushedWork(state)) : []
  return patchSections(
    unsaved.flatMap(({ directory, spec, sanitize }) =>
      directory
        .reports()
        .filter((path) => path.endsWith('.patch'))
        .map((path) => ({
          title: `${sanitize(spec.identity.name)}: ${relative(directory.path, path)}`,
          bytes: sizeOf(path),
          read: () => readFileSync(path),
        })),
    ),
  )
}

const FILES_LOST =
  'Longhaul has no task to publish: its first step was killed, or its files in RUNNER_TEMP were deleted. Run the job again.'

function summarise(
  job: Job,
  { tasks, artifactUrl, warnings, errors }: JobResult,
  forge: Forge,
): { summary: string; published: Published } {
  const places = { outputDir: job.path, manifestPath: job.reportPath, artifactUrl }
  const single = job.isBatch ? undefined : tasks[0]
  if (single) {
    const report = reportOf(single, forge, warnings)
    const published = { ...places, ...report, commentUrl: single.state.effects.done.comments?.url }
    return { summary: jobSummary(report), published }
  }
  const manifests = tasks.map(({ writer }) => writer.manifest())
  const all = [
    ...errors,
    ...warnings,
    ...manifests.flatMap((task) =>
      (task.warnings ?? []).map((text) => `${task.task_name}: ${text}`),
    ),
  ]
  const lost = errors.length > 0 && ({ status: 'failed', reason: 'internal-error' } as const)
  return {
    summary: batchSummary(manifests, all, [links({ runUrl: forge.runUrl, artifactUrl })]),
    published: { ...places, manifest: { ...asOneResult(manifests), ...lost } },
  }
}

/** The outcome of a task that the run step did not bring to an end. */
function unfinishedOutcome(environment: Environment): Outcome {
  const { LONGHAUL_SETUP_REASON: reason, LONGHAUL_SETUP_MESSAGE: message = '' } = environment
  if (environment.LONGHAUL_JOB_STATUS === 'cancelled') return CANCELLED
  if (!reason) return MONITOR_LOST
  return (environment.LONGHAUL_SETUP_STATUS === 'skipped' ? skipped : failed)(reason, message)
}
