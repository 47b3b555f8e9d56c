import type { JobContext } from '../forge/job-context.js'
import { takeLock, TaskBusy } from '../record/directory/lock.js'
import { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import type { Sandbox } from '../sandbox/sandbox.js'
import { errorMessage } from '../system/errors.js'

/** Does something for one task. If that throws, the task is left alone from then on, and the others go on. */
export type ForTask = <T>(task: Task, work: () => Promise<T>) => Promise<T | undefined>

export interface OpenTasks {
  readonly tasks: readonly Task[]
  /** Why the files of some tasks could not be read or written. It grows with each `attempt` that fails. */
  readonly errors: readonly string[]
  readonly attempt: ForTask
  /** Closes the tasks' sandboxes, and lets go of their locks. */
  readonly release: Sandbox['close']
}

/** Opens all of a job's tasks, and takes their locks. */
export function openTasks(job: Job, context: JobContext): OpenTasks {
  const tasks: Task[] = []
  const errors: string[] = []
  const locks = new Map<Task, () => void>()
  const held = new Set<Task>()
  for (const directory of job.directories()) {
    try {
      const task = job.openTask(directory, context)
      tasks.push(task)
      locks.set(task, takeLock(directory))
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
    async release(options) {
      for (const [{ sandbox }, unlock] of locks) await sandbox.close(options).finally(unlock)
    },
  }
}
