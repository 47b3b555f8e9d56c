// What `run` and `resume` share.
import { driveTask } from '../monitor/drive.js'
import type { Task } from '../monitor/task.js'
import type { Problems } from '../options/settings.js'
import { createReviewers } from '../review/reviewers.js'
import type { Manifest } from '../store/manifest.js'
import { findProgram, type Environment } from '../system/environment.js'
import type { TaskState } from '../task/state.js'
import { TMUX_REMEDY } from '../tmux/server.js'
import { print, printAside, printJson } from './terminal.js'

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

export function drive(
  task: Task,
  cancel: AbortSignal,
  isJson: boolean,
  amend?: (state: TaskState) => TaskState,
): Promise<Manifest> {
  printAside(`The task's files are in ${task.directory.path}\n`)
  return driveTask(
    task,
    { mirror: isJson ? printAside : print, cancel, reviewers: createReviewers(task) },
    amend,
  )
}

export function conclude(manifest: Manifest, isJson: boolean): number {
  if (isJson) printJson(manifest)
  return manifest.status === 'completed' ? 0 : 1
}
