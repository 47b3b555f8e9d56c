import { appendFileSync, existsSync } from 'node:fs'
import * as core from '@actions/core'
import { readJob, runUrl, type Job } from '../github/job.js'
import { settleTask } from '../monitor/drive.js'
import { openTask, type Task } from '../monitor/task.js'
import { logTail, toManifest } from '../monitor/to-manifest.js'
import { hasWorkChanged } from '../monitor/work.js'
import { defuseCommands } from '../redaction/workflow-commands.js'
import { finalComment, jobSummary, type Report } from '../report/markdown.js'
import { createReviewers } from '../review/reviewers.js'
import { TaskDirectory } from '../store/directory.js'
import type { Manifest } from '../store/manifest.js'
import { within } from '../system/clock.js'
import type { Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { CANCELLED, failed, statusLabel, type Outcome } from '../task/outcome.js'
import { finish, initialState } from '../task/state.js'
import { brief, sentence, slug } from '../task/text.js'
import { mirror } from './job-log.js'
import {
  OUTPUTS,
  stepOutputName,
  STRUCTURED_OUTPUT_LENGTH,
  structuredJson,
  type Published,
} from './outputs.js'
import { credentialsIn, githubToken, withCredentials } from './step-environment.js'
import { postComment, type Posting } from './thread.js'

// A cancelled job has about five minutes left for all of this.
const UPLOAD_LIMIT_MS = 150_000
const COMMENT_LIMIT_MS = 75_000

const MONITOR_LOST = failed(
  'monitor-lost',
  "Longhaul's monitor was killed before the task ended, most often because the runner ran out of memory. The agent has been stopped and the work so far is kept. Run the job again.",
)

type Warn = (message: string) => void

/** The last step, which always runs. Each report is tried even when another has failed. */
export async function publish(environment: Environment): Promise<void> {
  const unfinished = unfinishedOutcome(environment)
  if (!environment.LONGHAUL_DIRECTORY) {
    core.setOutput('status', unfinished.status)
    core.setOutput('reason', unfinished.reason ?? '')
    return
  }
  const directory = new TaskDirectory(environment.LONGHAUL_DIRECTORY)
  const job = readJob(environment)
  const task = openTask(directory, withCredentials(environment), credentialsIn(environment))
  const warnings: string[] = []
  const warn: Warn = (message) => {
    warnings.push(task.clean(message))
    core.warning(defuseCommands(task.clean(message)))
  }
  const attempt = (what: string, write: () => void): void => {
    try {
      write()
    } catch (error) {
      warn(`${what} could not be written: ${sentence(errorMessage(error))}`)
    }
  }

  const manifest = await settleTask(
    task,
    { mirror, reviewers: createReviewers(task) },
    unfinished,
  ).catch((error: unknown) => {
    const outcome = failed(
      'internal-error',
      `The task's files could not be made final: ${sentence(errorMessage(error))}`,
    )
    return toManifest(task, finish(initialState(0), outcome, Date.now()))
  })
  for (const caveat of await caveatsOf(task, manifest)) warn(caveat)
  const artifactUrl = await upload(task, job, warn)
  const tail = logTail(task, task.settings.tailLines)
  const report: Report = {
    manifest,
    tail,
    runUrl: runUrl(job),
    artifactUrl,
    warnings,
  }
  const posting = directory.load('posting') as Posting
  const audience = { job, token: githubToken(environment), settings: task.settings, warn }
  const comment = await postComment(audience, posting, COMMENT_LIMIT_MS, () =>
    finalComment(report, posting),
  )

  attempt('The job summary', () => {
    appendFileSync(environment.GITHUB_STEP_SUMMARY ?? '/dev/null', jobSummary(report))
  })
  attempt('The outputs', () => {
    const paths = { outputDir: directory.path, manifestPath: directory.report('manifest') }
    const published: Published = { manifest, tail, ...paths, artifactUrl, commentUrl: comment?.url }
    for (const [name, { from }] of Object.entries(OUTPUTS))
      core.setOutput(stepOutputName(name), String(from(published) ?? ''))
  })
  conclude(manifest)
}

/** What a green step would otherwise hide. */
async function caveatsOf(task: Task, manifest: Manifest): Promise<string[]> {
  const { status, changes, attempts, supervisor, project_dir: directory } = manifest
  const isUntracked =
    !changes && attempts.length > 0 && (await hasWorkChanged(task).catch(() => false))
  return [
    isUntracked &&
      `Files changed, but ${directory} is not a git work tree, so there is no patch. Check the repository out there, or set \`working-directory\`.`,
    status === 'completed' &&
      supervisor?.reviewed === false &&
      `The task was not reviewed: ${sentence(supervisor.verdicts.at(-1)?.reason ?? 'the supervisor gave no verdict')}`,
    structuredJson(manifest).length > STRUCTURED_OUTPUT_LENGTH &&
      'The structured output is too large for a step output. Read it from manifest.json.',
  ].filter((caveat) => caveat !== false)
}

/** The outcome of a task that the run step did not bring to an end. */
function unfinishedOutcome(environment: Environment): Outcome {
  const { LONGHAUL_SETUP_REASON: reason, LONGHAUL_SETUP_MESSAGE: message = '' } = environment
  if (environment.LONGHAUL_JOB_STATUS === 'cancelled') return CANCELLED
  return reason ? failed(reason, message) : MONITOR_LOST
}

/** Returns the artifact's address. */
async function upload(
  { directory, record, settings, clean }: Task,
  job: Job,
  warn: Warn,
): Promise<string | undefined> {
  const wanted =
    settings.artifactName ?? `longhaul-${slug(clean(record.name))}-${record.tag.slice(0, 8)}`
  const files = (['log', 'manifest', 'patch'] as const)
    .map((name) => directory.report(name))
    .filter(existsSync)
  try {
    if (!job.hasArtifactApi) throw new Error('GitHub Enterprise Server has no API for it')
    const { uploadArtifact } = await import('../github/artifact.js')
    const { id, name } = await within(
      UPLOAD_LIMIT_MS,
      core.group('Upload the artifact', () =>
        uploadArtifact({
          name: wanted,
          root: directory.path,
          files,
          retentionDays: settings.retentionDays,
        }),
      ),
    )
    if (name !== wanted)
      warn(`This run has an artifact named ${wanted} already, so this one is ${name}.`)
    return `${runUrl(job)}/artifacts/${id}`
  } catch (error) {
    warn(
      `The artifact could not be uploaded: ${sentence(brief(clean(errorMessage(error)), 300))} The log, manifest and patch are on the runner in ${directory.path} (the \`output-dir\` output), where a later step can take them.`,
    )
    return undefined
  }
}

function conclude({ status, reason, message }: Manifest): void {
  if (status === 'completed' || status === 'skipped') return
  core.setFailed(
    defuseCommands(brief(`Longhaul: ${statusLabel(status, reason)}. ${message ?? ''}`, 2000)),
  )
}
