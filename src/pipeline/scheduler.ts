import { basename } from 'node:path'
import type { JobContext } from '../context/job-context.js'
import type { Halt, LimitShare, Watcher } from '../monitor/monitor.js'
import type { Job } from '../store/job.js'
import { withLock } from '../store/lock.js'
import type { TaskDirectory } from '../store/task-directory.js'
import type { Task } from '../store/task.js'
import { sleep } from '../system/clock.js'
import { errorMessage } from '../system/errors.js'
import { SharedLimits } from './shared-limits.js'

const POLL_MS = 500
const REPORT_EVERY_MS = 5000

/** A task's turn in its job. */
export interface Turn {
  readonly halt: Halt
  readonly share?: LimitShare
  readonly watcher?: Watcher
}

/** Gives each task of a job its turn, `concurrency` at a time, with its lock held. */
export async function schedule(
  job: Job,
  context: JobContext,
  run: (task: Task, turn: Turn) => Promise<void>,
): Promise<void> {
  const limits = new SharedLimits(job.plan, context.cancel)
  const queue = job.directories()
  let reportedAtMs = 0

  async function takeTurn(directory: TaskDirectory): Promise<void> {
    while (Date.now() < limits.pausedUntilMs && !limits.closure(false, Date.now())) {
      await sleep(Math.min(POLL_MS, limits.pausedUntilMs - Date.now()), limits.halt.signal)
    }
    const task = job.openTask(directory, context)
    const { settings, hasCheckpoints } = task.spec
    await withLock(directory, () => {
      // A task's time counts from its own start.
      const deadlineAtMs = Math.min(job.plan.deadlineAtMs, Date.now() + settings.deadlineMs)
      const closure = limits.closure(hasCheckpoints, Date.now())
      task.writer.record({ kind: 'scheduled', deadlineAtMs, closure })
      return run(task, {
        halt: limits.halt,
        share: limits.share(task.state.costUsd, settings.model),
      }).finally(task.sandbox.close)
    })
  }

  async function work(): Promise<void> {
    for (let directory; (directory = queue.shift());) {
      try {
        if (Date.now() - reportedAtMs >= REPORT_EVERY_MS) {
          reportedAtMs = Date.now()
          job.writeBatchFile()
        }
      } catch {
        // The last stage writes batch.json again, and says so if it cannot.
      }
      await takeTurn(directory).catch((error: unknown) => {
        // The other tasks go on, and the last stage finds this one unfinished.
        const name = basename(directory.path)
        context.log(
          context.sanitize(`Longhaul could not go on with ${name}: ${errorMessage(error)}\n`),
        )
      })
    }
  }
  await Promise.all(Array.from({ length: job.plan.concurrency }, work))
}
