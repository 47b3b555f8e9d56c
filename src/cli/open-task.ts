// What the commands that look at a task have in common.
import { dirname } from 'node:path'
import { BadInput } from '../options/settings.js'
import { hasDeadHolder } from '../record/directory/lock.js'
import { readManifest } from '../record/directory/manifest-file.js'
import { TaskDirectory } from '../record/directory/task-directory.js'
import type { Environment } from '../system/environment.js'
import type { Manifest } from '../task/manifest.js'
import type { Invocation } from './command-line.js'
import { batchAt, hasMonitor, locateTask } from './fleet.js'
import { printAside } from './terminal.js'

/** A task's directory, or an artifact that was downloaded and unpacked. */
export function openDirectory(
  { directory: argument, problems }: Invocation,
  environment: Environment,
): TaskDirectory {
  problems.throwIfAny()
  const directory = new TaskDirectory(locateTask(argument, environment))
  manifestOf(directory)
  return directory
}

export function manifestOf(directory: TaskDirectory): Manifest {
  const manifest = readManifest(directory)
  if (manifest) return manifest
  throw new BadInput(
    `${directory.path} holds no manifest.json. Give a task's output directory; in a batch, that is the task's own folder.`,
  )
}

export function sayMonitorIsGone({ path }: TaskDirectory): void {
  printAside(`The task's monitor is gone. Take it up with: longhaul resume ${path}\n`)
}

/** Whether a monitor is still at work. Says so if the task is left without one. */
export function isDriven(directory: TaskDirectory): boolean {
  // The lock is read first, because a monitor writes its last manifest before it lets go.
  const batch = batchAt(dirname(directory.path))
  const isLeft = hasDeadHolder(directory) || (batch !== undefined && hasDeadHolder(batch.lock))
  const isMonitorGone = !directory.holdsTask() || (isLeft && !hasMonitor(directory))
  if (manifestOf(directory).status !== 'running') return false
  if (isMonitorGone) sayMonitorIsGone(directory)
  return !isMonitorGone
}
