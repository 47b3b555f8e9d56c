// What `run` and `resume` share.
import { createReviewers } from '../checks/verify.js'
import { given } from '../options/settings.js'
import { driveTask } from '../pipeline/run-task.js'
import { deliver } from '../publish/deliver.js'
import { modelCredentials } from '../sandbox/environment.js'
import type { Manifest } from '../store/manifest.js'
import type { LogSink } from '../store/task-writer.js'
import type { Task } from '../store/task.js'
import { errorMessage } from '../system/errors.js'
import type { TaskState } from '../task/state.js'
import { sentence } from '../task/text.js'
import { KEY_VARIABLE } from './requirements.js'
import { complain, print, printAside, printJson } from './terminal.js'

export async function drive(
  task: Task,
  cancel: AbortSignal,
  isJson: boolean,
  amend?: (state: TaskState) => TaskState,
): Promise<Manifest> {
  printAside(`The task's files are in ${task.directory.path}\n`)
  const log = isJson ? printAside : print
  const manifest = await driveTask(task, { log, cancel, reviewers: createReviewers(task) }, amend)
  return close(task, manifest, log)
}

/** Puts the work on its branch and writes the checkpoint, where those are asked for. */
export async function close(task: Task, ended: Manifest, log: LogSink): Promise<Manifest> {
  const manifest = await deliver(task, ended, { log, warn: complain })
  const key = given(task.environment, KEY_VARIABLE)
  if (key === undefined) return manifest
  try {
    const { park } = await import('../checkpoint/pack.js')
    await park(task, manifest, key, modelCredentials(task.environment))
  } catch (error) {
    complain(
      task.sanitize(
        `no checkpoint was written for ${task.record.name}: ${sentence(errorMessage(error))}`,
      ),
    )
  }
  return manifest
}

export const hasPassed = ({ status, delivery }: Manifest): boolean =>
  (status === 'completed' || status === 'skipped') && delivery?.state !== 'failed'

export function conclude(manifest: Manifest, isJson: boolean): number {
  if (isJson) printJson(manifest)
  return hasPassed(manifest) ? 0 : 1
}
