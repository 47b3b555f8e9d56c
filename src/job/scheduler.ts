import { basename } from 'node:path'
import type { Halt, LimitShare, Watcher } from '../agent/monitor.js'
import type { JobContext } from '../forge/job-context.js'
import { withLock } from '../record/directory/lock.js'
import type { TaskDirectory } from '../record/directory/task-directory.js'
import type { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import { sleep } from '../system/clock.js'
import { errorMessage } from '../system/errors.js'
import type { Outcome } from '../task/outcome.js'
import { SharedLimits } from './shared-limits.js'

const POLL_MS = 500
const REPORT_EVERY_MS = 5000

/** A task's turn in its job. */
export interface Turn {
  readonly halt: Halt
  readonly share?: LimitShare
  readonly watcher?: Watcher
}

/**
 * Gives each task of a job its turn, `concurrency` at a time and after those that it needs, with its
 * lock held. A task for which `stopOf` has an outcome ends without waiting for its turn.
 */
export async function schedule(
  job: Job,
  context: JobContext,
  run: (task: Task, turn: Turn) => Promise<void>,
  stopOf: (directory: TaskDirectory) => Outcome | undefined = () => undefined,
): Promise<void> {
  const limits = new SharedLimits(job.plan, context.cancel)
  const queue = new Map(job.directories().map((directory) => [directory, job.needsOf(directory)]))
  const unfinished = new Set([...queue.keys()].map(({ path }) => path))
  const turns = new Set<Promise<void>>()
  let reportedAtMs = 0

  /** Why a task is not to start. A dependant that may start is put on the work of its needs. */
  async function closureOf(task: Task): Promise<Outcome | undefined> {
    const { spec, state, directory } = task
    const stop = stopOf(directory)
    const closure = stop ?? limits.closure(spec.hasCheckpoints, Date.now())
    if (!spec.target.needs || state.phase.kind === 'finished') return closure
    // A dependant is parked only if it could have begun.
    if (closure && closure.status !== 'suspended') return closure
    return (await (await import('./start-on-needs.js')).startOnNeeds(task, context)) ?? closure
  }

  async function takeTurn(directory: TaskDirectory): Promise<void> {
    while (
      Date.now() < limits.pausedUntilMs &&
      !limits.closure(false, Date.now()) &&
      !stopOf(directory)
    ) {
      await sleep(Math.min(POLL_MS, limits.pausedUntilMs - Date.now()), limits.halt.signal)
    }
    const task = job.openTask(directory, context)
    const { settings } = task.spec
    await withLock(directory, async () => {
      const closure = await closureOf(task)
      // A task's time counts from its own start.
      const deadlineAtMs = Math.min(job.plan.deadlineAtMs, Date.now() + settings.deadlineMs)
      task.writer.record({ kind: 'scheduled', deadlineAtMs, closure })
      return run(task, {
        halt: limits.halt,
        share: limits.share(task.state.costUsd, settings.model),
      }).finally(task.sandbox.close)
    })
  }

  function reportProgress(): void {
    if (Date.now() - reportedAtMs < REPORT_EVERY_MS) return
    reportedAtMs = Date.now()
    try {
      job.writeBatchFile()
    } catch {
      // The last stage writes batch.json again, and says so if it cannot.
    }
  }

  function begin(directory: TaskDirectory): void {
    queue.delete(directory)
    reportProgress()
    const turn = takeTurn(directory)
      .catch((error: unknown) => {
        // The other tasks go on, and the last stage finds this one unfinished.
        const name = basename(directory.path)
        context.log(
          context.sanitize(`Longhaul could not go on with ${name}: ${errorMessage(error)}\n`),
        )
      })
      .finally(() => {
        unfinished.delete(directory.path)
        turns.delete(turn)
        beginWhatIsDue()
      })
    turns.add(turn)
  }

  function beginWhatIsDue(): void {
    for (const [directory, needs] of queue) {
      if (turns.size >= job.plan.concurrency) return
      if (!needs.some(({ path }) => unfinished.has(path))) begin(directory)
    }
  }

  const timer = setInterval(() => {
    for (const directory of queue.keys()) if (stopOf(directory)) begin(directory)
    if (queue.size === 0) clearInterval(timer)
  }, POLL_MS)
  try {
    beginWhatIsDue()
    while (turns.size > 0) await Promise.all(turns)
  } finally {
    clearInterval(timer)
  }
}
