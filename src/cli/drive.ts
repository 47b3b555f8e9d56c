// What `run` and `resume` share.
import { modelCredentials } from '../claude/environment.js'
import { deliver } from '../delivery/deliver.js'
import { driveTask } from '../monitor/drive.js'
import type { Mirror } from '../monitor/journal.js'
import type { Task } from '../monitor/task.js'
import { given, type Problems, type Settings } from '../options/settings.js'
import { checkpointKey } from '../options/values.js'
import { createReviewers } from '../review/reviewers.js'
import type { Manifest } from '../store/manifest.js'
import { findProgram, type Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import type { TaskState } from '../task/state.js'
import { sentence } from '../task/text.js'
import { TMUX_REMEDY } from '../tmux/server.js'
import { complain, print, printAside, printJson } from './terminal.js'

export const KEY_VARIABLE = 'LONGHAUL_CHECKPOINT_KEY'

/** Checks that tmux is there, and finds Claude Code on PATH unless another one was chosen. */
export function findPrograms(
  chosen: string | undefined,
  environment: Environment,
  problems: Problems,
): string | undefined {
  if (!findProgram('tmux', environment)) problems.add('tmux', `it is not on PATH. ${TMUX_REMEDY}`)
  if (chosen !== undefined) return chosen
  const found = findProgram('claude', environment)
  if (!found) {
    problems.add(
      'claude',
      'it is not on PATH. Run `npm install -g @anthropic-ai/claude-code`, or give --claude-path.',
    )
  }
  return found
}

/** The key that turns checkpoints on. */
export function readCheckpointKey(
  environment: Environment,
  problems: Problems,
): string | undefined {
  const key = given(environment, KEY_VARIABLE)
  return key && problems.check(KEY_VARIABLE, () => checkpointKey(key))
}

/** The command has no remote to open a pull request on. */
export function checkDelivery({ deliver: mode }: Settings, problems: Problems): void {
  if (mode === 'pull-request') {
    problems.add(
      'deliver',
      'only the action opens pull requests. Use `branch`, and push it yourself.',
    )
  }
}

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
