import { setMaxListeners } from 'node:events'
import { createReviewers } from '../checks/verify.js'
import type { BatchDirectory, BatchPlan } from '../store/job-directory.js'
import { withLock } from '../store/lock.js'
import type { Manifest } from '../store/manifest.js'
import type { TaskDirectory } from '../store/task-directory.js'
import { TaskWriter, type LogSink } from '../store/task-writer.js'
import { loadRecord, loadState, saveRecord, type Task } from '../store/task.js'
import { sleep } from '../system/clock.js'
import { errorMessage } from '../system/errors.js'
import { neverStarted } from '../task/outcome.js'
import { finish, type TaskState } from '../task/state.js'
import { restingManifest } from './create-task.js'
import { driveTask } from './run-task.js'
import { SharedLimits } from './shared-limits.js'

const POLL_MS = 500
const REPORT_EVERY_MS = 5000

export interface PoolHost {
  readonly open: (directory: TaskDirectory) => Task
  readonly logFor: (task: Task) => LogSink
  readonly cancel: AbortSignal
  readonly onEnd: (task: Task, manifest: Manifest) => Promise<unknown> | undefined
}

/** Gives every line its task, so that the lines of several can mingle. */
export const prefixed =
  ({ record, sanitize }: Task, log: LogSink): LogSink =>
  (text) => {
    log(text.replace(/^(?=.)/gm, () => `[${sanitize(record.name)}] `))
  }

/** Sees every task of a batch through to its end, some at a time. */
export async function runPool(
  batch: BatchDirectory,
  plan: BatchPlan,
  host: PoolHost,
): Promise<void> {
  const limits = new SharedLimits(plan, host.cancel)
  setMaxListeners(0, limits.halt)
  const queue = batch.members().filter((directory) => !restingManifest(directory))
  let reportedAtMs = 0

  async function work(): Promise<void> {
    for (let directory; (directory = queue.shift());) {
      const task = await whenItsTurn(directory, limits, host)
      const log = host.logFor(task)
      try {
        const manifest = await withLock(directory, () => drive(task, plan, limits, log))
        await host.onEnd(task, manifest)
        if (Date.now() - reportedAtMs < REPORT_EVERY_MS) continue
        batch.write()
        reportedAtMs = Date.now()
      } catch (error) {
        // The others go on. Whoever reports on the batch finds this one unfinished.
        log(task.sanitize(`Longhaul could not go on: ${errorMessage(error)}\n`))
      }
    }
  }
  for (const task of queue.map(host.open)) new TaskWriter(task, host.logFor(task)).publish()
  batch.write()
  await Promise.all(Array.from({ length: plan.concurrency }, work))
  batch.write()
}

/** Waits out a pause. A task's time counts from its own start. */
async function whenItsTurn(
  directory: TaskDirectory,
  limits: SharedLimits,
  host: PoolHost,
): Promise<Task> {
  while (Date.now() < limits.pausedUntilMs && !limits.closure(false, Date.now())) {
    await sleep(Math.min(POLL_MS, limits.pausedUntilMs - Date.now()), limits.halt)
  }
  if (loadState(directory).attempts.length === 0) {
    saveRecord(directory, { ...loadRecord(directory), startedAtMs: Date.now() })
  }
  return host.open(directory)
}

function drive(task: Task, plan: BatchPlan, limits: SharedLimits, log: LogSink): Promise<Manifest> {
  const amend = (state: TaskState): TaskState => {
    if (state.phase.kind === 'finished') return state
    const nowMs = Date.now()
    const closure = limits.closure(task.record.parks, nowMs)
    if (closure) return finish(state, neverStarted(closure), nowMs)
    return { ...state, deadlineAtMs: Math.min(plan.deadlineAtMs, nowMs + task.settings.deadlineMs) }
  }
  const host = {
    log,
    reviewers: createReviewers(task),
    cancel: limits.halt,
    whyCancelled: limits.whyHalted,
    share: limits.share(loadState(task.directory).costUsd, task.settings.model),
  }
  return driveTask(task, host, amend)
}
