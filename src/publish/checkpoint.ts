import { existsSync } from 'node:fs'
import { STRUCTURED_OUTPUT_LENGTH, structuredJson } from '../action/outputs.js'
import { checkpointKey, credentialsIn, withCredentials } from '../action/step-environment.js'
import { createReviewers } from '../checks/verify.js'
import { runUrl, type WorkflowRun } from '../github/workflow-run.js'
import { restingManifest } from '../pipeline/create-task.js'
import { settleTask } from '../pipeline/run-task.js'
import { modelCredentials } from '../sandbox/environment.js'
import { checkpointName } from '../sources/find-checkpoint.js'
import type { Manifest } from '../store/manifest.js'
import type { LogSink } from '../store/task-writer.js'
import { loadCommission, type Task } from '../store/task.js'
import { toManifest } from '../store/to-manifest.js'
import type { Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { failed, isParked, type Outcome } from '../task/outcome.js'
import { isCutShort } from '../task/policy.js'
import { finish, initialState } from '../task/state.js'
import { oneLine, sentence } from '../task/text.js'
import { baselineOf } from '../workspace/baseline.js'
import { hasWorkChanged } from '../workspace/changes.js'
import type { Access } from '../workspace/repository.js'
import { upload } from './artifact.js'
import { deliver } from './deliver.js'

export interface Closer extends Access {
  readonly environment: Environment
  readonly job: WorkflowRun
  /** The outcome of a task that the run step did not bring to an end. */
  readonly unfinished: Outcome
  /** Aborts when there is no more time to push. */
  readonly signal: AbortSignal | undefined
  readonly log: LogSink
  readonly warn: (message: string) => void
}

export interface Closed {
  readonly manifest: Manifest
  /** It is parked, and a later run can go on from its checkpoint. */
  readonly isKept: boolean
}

/** Makes a task's files final, delivers its work and stores its checkpoint. */
export async function closeTask(task: Task, closer: Closer): Promise<Closed> {
  const { job, log, warn, signal, auth, api } = closer
  const resting = restingManifest(task.directory)
  if (resting) return { manifest: resting, isKept: await store(task, resting, closer, true) }

  const host = { log, reviewers: createReviewers(task) }
  const settled = await settleTask(task, host, closer.unfinished).catch((error: unknown) => {
    const message = `The task's files could not be made final: ${sentence(errorMessage(error))}`
    return toManifest(task, finish(initialState(0), failed('internal-error', message), Date.now()))
  })
  for (const caveat of await caveatsOf(task, settled)) warn(caveat)
  const manifest = await deliver(task, settled, {
    log,
    warn,
    signal,
    github: { auth, api, runUrl: runUrl(job) },
  })
  return {
    manifest,
    isKept: (await store(task, manifest, closer, false)) && isParked(manifest.status),
  }
}

/** Says whether the task's newest checkpoint is up to date. */
async function store(
  task: Task,
  manifest: Manifest,
  closer: Closer,
  rests: boolean,
): Promise<boolean> {
  const { environment, job, warn } = closer
  const { directory, settings, sanitize } = task
  const key = checkpointKey(environment)
  if (key === undefined) return false
  try {
    if (!rests) {
      const { park } = await import('../checkpoint/pack.js')
      await park(task, manifest, key, [
        ...credentialsIn(environment),
        ...modelCredentials(withCredentials(environment)),
      ])
    }
    const wasParked = directory.load('taken-over') !== undefined
    if (!existsSync(directory.checkpoint)) return wasParked
    const { id } = loadCommission(directory)
    const isDueAgain = manifest.status === 'suspended' || (wasParked && isCutShort(manifest))
    const rename = (number: number): string => checkpointName(id, isDueAgain, number)
    const files = [directory.checkpoint]
    const { retentionDays } = settings
    await upload(job, 'Upload the checkpoint', {
      name: rename(1),
      rename,
      root: directory.path,
      files,
      retentionDays,
    })
    return true
  } catch (error) {
    warn(
      `No checkpoint was stored, so a later run starts afresh or from an older one: ${sentence(oneLine(sanitize(errorMessage(error)), 300))}`,
    )
    return false
  }
}

/** What a green step would otherwise hide. */
async function caveatsOf(task: Task, manifest: Manifest): Promise<string[]> {
  const { status, changes, attempts, supervisor, project_dir: directory } = manifest
  const isUntracked =
    !changes &&
    attempts.length > 0 &&
    baselineOf(task) !== undefined &&
    (await hasWorkChanged(task).catch(() => false))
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
