import { appendFileSync } from 'node:fs'
import * as core from '@actions/core'
import { readWorkflowRun, runUrl, type WorkflowRun } from '../github/workflow-run.js'
import { prefixed } from '../pipeline/scheduler.js'
import { uploadReports } from '../publish/artifact.js'
import { closeTask, type Closed } from '../publish/checkpoint.js'
import { announce, outlook } from '../publish/comment.js'
import { defuseCommands } from '../redaction/workflow-commands.js'
import { batchSummary } from '../report/batch.js'
import { jobSummary, links, type TaskReport } from '../report/comment.js'
import { BatchDirectory } from '../store/job-directory.js'
import { TaskDirectory } from '../store/task-directory.js'
import { openTask, type Task } from '../store/task.js'
import { logTail } from '../store/to-manifest.js'
import type { Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { sizeOf } from '../system/files.js'
import { CANCELLED, failed, neverStarted, skipped, type Outcome } from '../task/outcome.js'
import { sentence } from '../task/text.js'
import { accessFrom } from './access.js'
import { conclude } from './conclusion.js'
import { log } from './job-log.js'
import { OUTPUTS, stepOutputName, summarise, type Published } from './outputs.js'
import { credentialsIn, githubToken, withCredentials } from './step-environment.js'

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
  const job = readWorkflowRun(environment)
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
  const warn = single?.warn ?? warner(general, members[0]?.task.sanitize ?? String)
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
  const reportOf = (member: Member): TaskReport => ({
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
  (warnings: string[], sanitize: (text: string) => string) =>
  (message: string): void => {
    warnings.push(sanitize(message))
    core.warning(defuseCommands(sanitize(message)))
  }

async function closeAll(
  directories: readonly TaskDirectory[],
  isBatch: boolean,
  environment: Environment,
  job: WorkflowRun,
): Promise<Member[]> {
  const outcome = unfinishedOutcome(environment)
  const signal = outcome === CANCELLED ? AbortSignal.timeout(PUSH_AFTER_CANCEL_MS) : undefined
  const common = { ...accessFrom(environment, job, REQUEST_LIMIT_MS), environment, job, signal }
  const members: Member[] = []
  for (const directory of directories) {
    const task = openTask(directory, withCredentials(environment), credentialsIn(environment))
    const warnings: string[] = []
    const warn = warner(warnings, (text) =>
      task.sanitize(isBatch ? `${task.record.name}: ${text}` : text),
    )
    const unfinished =
      isBatch && sizeOf(directory.report('log')) === 0 ? neverStarted(outcome) : outcome
    const closer = {
      ...common,
      unfinished,
      warn,
      log: isBatch ? prefixed(task, log) : log,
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
