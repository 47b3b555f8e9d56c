import { readFileSync } from 'node:fs'
import { lockHolder, withLock } from '../store/lock.js'
import type { Manifest } from '../store/manifest.js'
import { waitUntil } from '../system/clock.js'
import { replaceFile } from '../system/files.js'
import { signalProcess, stopProcesses } from '../system/stop-processes.js'
import { CANCELLED, type Outcome } from '../task/outcome.js'
import type { Reviewers } from '../task/review.js'
import { finish, type TaskState } from '../task/state.js'
import { formatDuration, formatTime } from '../task/text.js'
import { Journal, type Mirror } from './journal.js'
import { Monitor, type Halt, type Share } from './monitor.js'
import { prepareWork } from './preparation.js'
import type { Task } from './task.js'
import { wrapUp } from './wrap-up.js'

const SIGN_OF_LIFE_MS = 60_000

/** After a cancel, `notify` may run until then. Stopping it can take one more second of the seven. */
const NOTIFY_CUTOFF_MS = 5000

/** What the action or the command lends to the engine. */
export interface Host {
  readonly mirror: Mirror
  readonly reviewers: Reviewers
  readonly cancel: AbortSignal
  /** What `cancel` means, where it is not a person's cancel. */
  readonly whyCancelled?: () => Outcome
  readonly share?: Share
  readonly signOfLifeMs?: number
}

/** Sees a task through to its end, from wherever it stands. The caller holds its lock. */
export async function driveTask(
  task: Task,
  host: Host,
  amend = (state: TaskState): TaskState => state,
): Promise<Manifest> {
  const journal = new Journal(task, host.mirror)
  const isNew = journal.state.attempts.length === 0
  const cutoff = new AbortController()
  const startCutoff = (): void => {
    setTimeout(() => {
      cutoff.abort()
    }, NOTIFY_CUTOFF_MS).unref()
  }
  if (host.cancel.aborted) startCutoff()
  host.cancel.addEventListener('abort', startCutoff)

  const state = amend(journal.state)
  const hasWork = state.phase.kind !== 'finished'
  const date = formatTime(Date.now()).slice(0, 10)
  const verb = isNew && !state.conversation ? 'starts' : 'is taken up again'
  if (hasWork) journal.say(`task ${task.record.name} ${verb} on ${date}; times are UTC`)
  journal.advance(state)
  if (hasWork) {
    journal.publish()
    await prepareWork(task, journal, host.cancel)
  }
  const outcome = host.whyCancelled ?? ((): Outcome => CANCELLED)
  await monitor(task, journal, host, { signal: host.cancel, outcome })
  return wrapUp(task, journal, cutoff.signal)
}

/**
 * Makes a task's files final without starting anything. If its monitor died, this stops what is
 * left and completes the log from the capture; `outcome` applies unless the capture shows an ending.
 */
export async function settleTask(
  task: Task,
  host: Omit<Host, 'cancel'>,
  outcome: Outcome,
): Promise<Manifest> {
  const { directory } = task
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    const holder = lockHolder(directory)
    if (holder) signalProcess(holder, signal)
    await waitUntil(() => !lockHolder(directory), 8000)
  }
  return withLock(directory, async () => {
    const journal = new Journal(task, host.mirror)
    await monitor(task, journal, host, { signal: AbortSignal.abort(), outcome: () => outcome })
    journal.guard(() => {
      // This process may know secrets that the one that wrote the log was never given.
      const log = readFileSync(directory.report('log'), 'utf8')
      const safe = task.redact(log)
      if (safe !== log) replaceFile(directory.report('log'), safe)
    })
    return wrapUp(task, journal, new AbortController().signal)
  })
}

async function monitor(
  task: Task,
  journal: Journal,
  host: Omit<Host, 'cancel'>,
  halt: Halt,
): Promise<void> {
  const loop = new Monitor(task, journal, host.reviewers, halt, host.share)
  const { signOfLifeMs = SIGN_OF_LIFE_MS } = host
  const timer = setInterval(() => {
    if (Date.now() - journal.lastLineAtMs < signOfLifeMs * 0.95) return
    const elapsed = formatDuration(Date.now() - task.record.startedAtMs)
    journal.say(`still running after ${elapsed}: ${loop.activity()}`)
  }, signOfLifeMs / 20)
  try {
    // A check that a dead monitor started may still be running.
    if (journal.state.phase.kind === 'reviewing') await stopProcesses(task.record.tag)
    // After an error the fault is set, so a second run only stops the agent in order.
    for (let runs = 0; runs < 2; runs++) {
      await loop.run().catch((error: unknown) => {
        journal.fail(error)
      })
    }
    if (journal.state.phase.kind !== 'finished') {
      journal.advance(finish(journal.state, journal.fault ?? halt.outcome(), Date.now()))
    }
  } finally {
    clearInterval(timer)
  }
}
