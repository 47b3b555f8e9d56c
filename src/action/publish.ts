import { appendFileSync } from 'node:fs'
import * as core from '@actions/core'
import { BatchDirectory } from '../batch/directory.js'
import { prefixed } from '../batch/pool.js'
import { readJob, runUrl, type Job } from '../github/job.js'
import { openTask, type Task } from '../monitor/task.js'
import { logTail } from '../monitor/to-manifest.js'
import { defuseCommands } from '../redaction/workflow-commands.js'
import { batchSummary } from '../report/batch.js'
import { jobSummary, links, type Report } from '../report/markdown.js'
import { TaskDirectory } from '../store/directory.js'
import type { Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { sizeOf } from '../system/files.js'
import { CANCELLED, failed, neverStarted, skipped, type Outcome } from '../task/outcome.js'
import { sentence } from '../task/text.js'
import { accessFrom } from './access.js'
import { announce, outlook } from './announce.js'
import { closeTask, type Closed } from './closing.js'
import { conclude } from './conclusion.js'
import { mirror } from './job-log.js'
import { OUTPUTS, stepOutputName, summarise, type Published } from './outputs.js'
import { credentialsIn, githubToken, withCredentials } from './step-environment.js'
import { uploadReports } from './upload.js'

/** It outlasts a secondary rate limit, which most often asks for a minute. */
const REQUEST_LIMIT_MS = 75_000

/** A cancelled job has about five minutes left, and the artifact and the comment need theirs. */
const PUSH_AFTER_CANCEL_MS = 60_000

const MONITOR_LOST = failed(
  'monitor-lost',
  "Longhaul's monitor was killed before the task ended, most often because the runner ran out of memory. The agent has been stopped and the work so far is kept. Run the job again.",
)

interface Member extends Closed {
  readonly task: Task
  readonly warnings: readonly string[]
  readonly warn: (message: string) => void
}

/** The last step, which always runs. Each report is tried even when another has failed. */
export async function publish(environment: Environment): Promise<void> {
  const path = environment.LONGHAUL_DIRECTORY
  if (!path) {
    const { status, reason = '' } = unfinishedOutcome(environment)
    core.setOutput('status', status)
    core.setOutput('reason', reason)
    return
  }
  const job = readJob(environment)
  const folder = new BatchDirectory(path)
  const batch = folder.plan() && folder
  const members = await closeAll(
    batch?.members() ?? [new TaskDirectory(path)],
    batch !== undefined,
    environment,
    job,
  )
  const manifests = members.map(({ manifest }) => manifest)
  const single = batch ? undefined : members[0]
  const general: string[] = []
  const warn = single?.warn ?? warner(general, members[0]?.task.clean ?? String)
  const attempt = (what: string, write: () => unknown): void => {
    try {
      write()
    } catch (error) {
      warn(`${what} could not be written: ${sentence(errorMessage(error))}`)
    }
  }

  attempt('batch.json', () => batch?.write(manifests))
  const artifactUrl = await uploadReports(
    members.map(({ task }) => task),
    batch,
    path,
    job,
    warn,
  )
  const reportOf = (member: Member): Report => ({
    manifest: member.manifest,
    tail: logTail(member.task, member.task.settings.tailLines),
    runUrl: runUrl(job),
    artifactUrl,
    notes: outlook(member, member.task.settings.triggerPhrase),
    warnings: member.warnings,
  })
  const commentUrls = []
  for (const member of members) {
    const audience = { job, token: githubToken(environment), warn: member.warn }
    commentUrls.push(await announce(member.task, member, reportOf(member), audience))
  }

  attempt('The job summary', () => {
    const warnings = [...general, ...members.flatMap((member) => member.warnings)]
    const summary = single
      ? jobSummary(reportOf(single))
      : batchSummary(manifests, warnings, [links({ runUrl: runUrl(job), artifactUrl })])
    appendFileSync(environment.GITHUB_STEP_SUMMARY ?? '/dev/null', summary)
  })
  const published: Published = {
    manifest: single?.manifest ?? summarise(manifests),
    tail: single && reportOf(single).tail,
    outputDir: path,
    manifestPath: single?.task.directory.report('manifest') ?? folder.report,
    artifactUrl,
    commentUrl: single && commentUrls[0],
  }
  attempt('The outputs', () => {
    for (const [name, { from }] of Object.entries(OUTPUTS))
      core.setOutput(stepOutputName(name), String(from(published) ?? ''))
  })
  conclude(members, batch !== undefined)
}

const warner =
  (warnings: string[], clean: (text: string) => string) =>
  (message: string): void => {
    warnings.push(clean(message))
    core.warning(defuseCommands(clean(message)))
  }

async function closeAll(
  directories: readonly TaskDirectory[],
  isBatch: boolean,
  environment: Environment,
  job: Job,
): Promise<Member[]> {
  const outcome = unfinishedOutcome(environment)
  const signal = outcome === CANCELLED ? AbortSignal.timeout(PUSH_AFTER_CANCEL_MS) : undefined
  const common = { ...accessFrom(environment, job, REQUEST_LIMIT_MS), environment, job, signal }
  const members: Member[] = []
  for (const directory of directories) {
    const task = openTask(directory, withCredentials(environment), credentialsIn(environment))
    const warnings: string[] = []
    const warn = warner(warnings, (text) =>
      task.clean(isBatch ? `${task.record.name}: ${text}` : text),
    )
    const unfinished =
      isBatch && sizeOf(directory.report('log')) === 0 ? neverStarted(outcome) : outcome
    const closer = {
      ...common,
      unfinished,
      warn,
      mirror: isBatch ? prefixed(task, mirror) : mirror,
    }
    members.push({ ...(await closeTask(task, closer)), task, warnings, warn })
  }
  return members
}

/** The outcome of a task that the run step did not bring to an end. */
function unfinishedOutcome(environment: Environment): Outcome {
  const { LONGHAUL_SETUP_REASON: reason, LONGHAUL_SETUP_MESSAGE: message = '' } = environment
  if (environment.LONGHAUL_JOB_STATUS === 'cancelled') return CANCELLED
  if (!reason) return MONITOR_LOST
  return (environment.LONGHAUL_SETUP_STATUS === 'skipped' ? skipped : failed)(reason, message)
}
