import { setMaxListeners } from 'node:events'
import { driveTask } from '../monitor/drive.js'
import { Journal, type Mirror } from '../monitor/journal.js'
import { loadRecord, loadState, saveRecord, type Task } from '../monitor/task.js'
import { createReviewers } from '../review/reviewers.js'
import type { TaskDirectory } from '../store/directory.js'
import { withLock } from '../store/lock.js'
import type { Manifest } from '../store/manifest.js'
import { sleep } from '../system/clock.js'
import { errorMessage } from '../system/errors.js'
import { neverStarted } from '../task/outcome.js'
import { finish, type TaskState } from '../task/state.js'
import { Commons } from './commons.js'
import type { BatchDirectory, BatchPlan } from './directory.js'
import { restingManifest } from '../intake/enrol.js'

const POLL_MS = 500
const REPORT_EVERY_MS = 5000

export interface PoolHost {
  readonly open: (directory: TaskDirectory) => Task
  readonly mirrorFor: (task: Task) => Mirror
  readonly cancel: AbortSignal
  readonly onEnd: (task: Task, manifest: Manifest) => Promise<unknown> | undefined
}

/** Gives every line its task, so that the lines of several can mingle. */
export const prefixed =
  ({ record, clean }: Task, mirror: Mirror): Mirror =>
  (text) => {
    mirror(text.replace(/^(?=.)/gm, () => `[${clean(record.name)}] `))
  }

/** Sees every task of a batch through to its end, some at a time. */
export async function runPool(
  batch: BatchDirectory,
  plan: BatchPlan,
  host: PoolHost,
): Promise<void> {
  const commons = new Commons(plan, host.cancel)
  setMaxListeners(0, commons.halt)
  const queue = batch.members().filter((directory) => !restingManifest(directory))
  let reportedAtMs = 0

  async function work(): Promise<void> {
    for (let directory; (directory = queue.shift());) {
      const task = await whenItsTurn(directory, commons, host)
      const mirror = host.mirrorFor(task)
      try {
        const manifest = await withLock(directory, () => drive(task, plan, commons, mirror))
        await host.onEnd(task, manifest)
        if (Date.now() - reportedAtMs < REPORT_EVERY_MS) continue
        batch.write()
        reportedAtMs = Date.now()
      } catch (error) {
        // The others go on. Whoever reports on the batch finds this one unfinished.
        mirror(task.clean(`Longhaul could not go on: ${errorMessage(error)}\n`))
      }
    }
  }
  for (const task of queue.map(host.open)) new Journal(task, host.mirrorFor(task)).publish()
  batch.write()
  await Promise.all(Array.from({ length: plan.concurrency }, work))
  batch.write()
}

/** Waits out a pause. A task's time counts from its own start. */
async function whenItsTurn(
  directory: TaskDirectory,
  commons: Commons,
  host: PoolHost,
): Promise<Task> {
  while (Date.now() < commons.pausedUntilMs && !commons.closure(false, Date.now())) {
    await sleep(Math.min(POLL_MS, commons.pausedUntilMs - Date.now()), commons.halt)
  }
  if (loadState(directory).attempts.length === 0) {
    saveRecord(directory, { ...loadRecord(directory), startedAtMs: Date.now() })
  }
  return host.open(directory)
}

function drive(task: Task, plan: BatchPlan, commons: Commons, mirror: Mirror): Promise<Manifest> {
  const amend = (state: TaskState): TaskState => {
    if (state.phase.kind === 'finished') return state
    const nowMs = Date.now()
    const closure = commons.closure(task.record.parks, nowMs)
    if (closure) return finish(state, neverStarted(closure), nowMs)
    return { ...state, deadlineAtMs: Math.min(plan.deadlineAtMs, nowMs + task.settings.deadlineMs) }
  }
  const host = {
    mirror,
    reviewers: createReviewers(task),
    cancel: commons.halt,
    whyCancelled: commons.whyHalted,
    share: commons.share(loadState(task.directory).costUsd, task.settings.model),
  }
  return driveTask(task, host, amend)
}
