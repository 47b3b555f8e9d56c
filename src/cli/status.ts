// `longhaul status`.
import { hasDeadHolder, lockHolder } from '../record/directory/lock.js'
import { readManifest } from '../record/directory/manifest-file.js'
import { TaskDirectory } from '../record/directory/task-directory.js'
import { Job, readBatch } from '../record/job.js'
import { describeBatch, describeTask } from '../report/terminal.js'
import type { Environment } from '../system/environment.js'
import { type Invocation, isOn } from './command-line.js'
import { locateTask } from './fleet.js'
import { isDriven, manifestOf, sayMonitorIsGone } from './open-task.js'
import { print, printJson, screenOf } from './terminal.js'

export function status(invocation: Invocation, environment: Environment): number {
  const isJson = isOn(invocation, 'json')
  invocation.problems.throwIfAny()
  const screen = screenOf(process.stdout, environment)
  const path = locateTask(invocation.directory, environment)
  const batch = readBatch(path)
  if (batch) {
    if (isJson) printJson(batch)
    else print(describeBatch(batch.tasks, screen))
    const job = Job.open(path)
    for (const member of job && hasDeadHolder(job.lock) ? job.directories() : []) {
      if (readManifest(member)?.status === 'running' && !lockHolder(member))
        sayMonitorIsGone(member)
    }
    return 0
  }
  const directory = new TaskDirectory(path)
  const manifest = manifestOf(directory)
  if (isJson) printJson(manifest)
  else print(describeTask(manifest, directory.path, screen))
  isDriven(directory)
  return 0
}
