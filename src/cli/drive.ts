// What `run` and `resume` share.
import { modelCredentials } from '../claude/environment.js'
import { deliver } from '../delivery/deliver.js'
import { driveTask } from '../monitor/drive.js'
import type { Mirror } from '../monitor/journal.js'
import type { Task } from '../monitor/task.js'
import { given } from '../options/settings.js'
import { createReviewers } from '../review/reviewers.js'
import type { Manifest } from '../store/manifest.js'
import { errorMessage } from '../system/errors.js'
import type { TaskState } from '../task/state.js'
import { sentence } from '../task/text.js'
import { KEY_VARIABLE } from './checks.js'
import { complain, print, printAside, printJson } from './terminal.js'

export async function drive(
  task: Task,
  cancel: AbortSignal,
  isJson: boolean,
  amend?: (state: TaskState) => TaskState,
): Promise<Manifest> {
  printAside(`The task's files are in ${task.directory.path}\n`)
  const mirror = isJson ? printAside : print
  const manifest = await driveTask(
    task,
    { mirror, cancel, reviewers: createReviewers(task) },
    amend,
  )
  return close(task, manifest, mirror)
}

/** Puts the work on its branch and writes the checkpoint, where those are asked for. */
export async function close(task: Task, ended: Manifest, mirror: Mirror): Promise<Manifest> {
  const manifest = await deliver(task, ended, { mirror, warn: complain })
  const key = given(task.environment, KEY_VARIABLE)
  if (key === undefined) return manifest
  try {
    const { park } = await import('../checkpoint/park.js')
    await park(task, manifest, key, modelCredentials(task.environment))
  } catch (error) {
    complain(
      task.clean(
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
