import type { JobContext } from '../context/job-context.js'
import { Job } from '../store/job.js'
import { takeLock, TaskBusy } from '../store/lock.js'
import type { Task } from '../store/task.js'
import { errorMessage } from '../system/errors.js'

/** Does something for one task. If that throws, the task is left alone from then on, and the others go on. */
export type ForTask = <T>(task: Task, work: () => Promise<T>) => Promise<T | undefined>

export interface OpenTasks {
  readonly tasks: readonly Task[]
  /** Why the files of some tasks could not be read or written. It grows with each `attempt` that fails. */
  readonly errors: readonly string[]
  readonly attempt: ForTask
  readonly release: () => void
}

/** Opens all of a job's tasks, and takes their locks. */
export function openTasks(job: Job, context: JobContext): OpenTasks {
  const tasks: Task[] = []
  const errors: string[] = []
  const releases: (() => void)[] = []
  const held = new Set<Task>()
  for (const directory of job.directories()) {
    try {
      const task = job.openTask(directory, context)
      tasks.push(task)
      releases.push(takeLock(directory))
      held.add(task)
    } catch (error) {
      // A person may have resumed one task of a batch by now.
      if (!(error instanceof TaskBusy)) errors.push(context.sanitize(errorMessage(error)))
    }
  }
  return {
    tasks,
    errors,
    async attempt(task, work) {
      try {
        return held.has(task) ? await work() : undefined
      } catch (error) {
        held.delete(task)
        errors.push(task.sanitize(errorMessage(error)))
        return undefined
      }
    },
    release() {
      for (const release of releases) release()
    },
  }
}
