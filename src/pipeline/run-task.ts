import { readFileSync } from 'node:fs'
import { Monitor, type Halt, type Share } from '../monitor/monitor.js'
import { lockHolder, withLock } from '../store/lock.js'
import type { Manifest } from '../store/manifest.js'
import { TaskWriter, type LogSink } from '../store/task-writer.js'
import type { Task } from '../store/task.js'
import { waitUntil } from '../system/clock.js'
import { replaceFile } from '../system/files.js'
import { signalProcess, stopProcesses } from '../system/stop-processes.js'
import type { Reviewers } from '../task/checks.js'
import { CANCELLED, type Outcome } from '../task/outcome.js'
import { finish, type TaskState } from '../task/state.js'
import { formatDuration, formatTime } from '../task/text.js'
import { prepareWork } from '../workspace/setup.js'
import { wrapUp } from './finish-task.js'

const SIGN_OF_LIFE_MS = 60_000

/** After a cancel, `notify` may run until then. Stopping it can take one more second of the seven. */
const NOTIFY_CUTOFF_MS = 5000

/** What the action or the command lends to the engine. */
export interface Host {
  readonly log: LogSink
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
  const writer = new TaskWriter(task, host.log)
  const isNew = writer.state.attempts.length === 0
  const cutoff = new AbortController()
  const startCutoff = (): void => {
    setTimeout(() => {
      cutoff.abort()
    }, NOTIFY_CUTOFF_MS).unref()
  }
  if (host.cancel.aborted) startCutoff()
  host.cancel.addEventListener('abort', startCutoff)

  const state = amend(writer.state)
  const hasWork = state.phase.kind !== 'finished'
  const date = formatTime(Date.now()).slice(0, 10)
  const verb = isNew && !state.conversation ? 'starts' : 'is taken up again'
  if (hasWork) writer.say(`task ${task.record.name} ${verb} on ${date}; times are UTC`)
  writer.advance(state)
  if (hasWork) {
    writer.publish()
    await prepareWork(task, writer, host.cancel)
  }
  const outcome = host.whyCancelled ?? ((): Outcome => CANCELLED)
  await monitor(task, writer, host, { signal: host.cancel, outcome })
  return wrapUp(task, writer, cutoff.signal)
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
    const writer = new TaskWriter(task, host.log)
    await monitor(task, writer, host, { signal: AbortSignal.abort(), outcome: () => outcome })
    writer.guard(() => {
      // This process may know secrets that the one that wrote the log was never given.
      const log = readFileSync(directory.report('log'), 'utf8')
      const safe = task.redact(log)
      if (safe !== log) replaceFile(directory.report('log'), safe)
    })
    return wrapUp(task, writer, new AbortController().signal)
  })
}

async function monitor(
  task: Task,
  writer: TaskWriter,
  host: Omit<Host, 'cancel'>,
  halt: Halt,
): Promise<void> {
  const loop = new Monitor(task, writer, host.reviewers, halt, host.share)
  const { signOfLifeMs = SIGN_OF_LIFE_MS } = host
  const timer = setInterval(() => {
    if (Date.now() - writer.lastLineAtMs < signOfLifeMs * 0.95) return
    const elapsed = formatDuration(Date.now() - task.record.startedAtMs)
    writer.say(`still running after ${elapsed}: ${loop.activity()}`)
  }, signOfLifeMs / 20)
  try {
    // A check that a dead monitor started may still be running.
    if (writer.state.phase.kind === 'reviewing') await stopProcesses(task.record.tag)
    // After an error the fault is set, so a second run only stops the agent in order.
    for (let runs = 0; runs < 2; runs++) {
      await loop.run().catch((error: unknown) => {
        writer.fail(error)
      })
    }
    if (writer.state.phase.kind !== 'finished') {
      writer.advance(finish(writer.state, writer.fault ?? halt.outcome(), Date.now()))
    }
  } finally {
    clearInterval(timer)
  }
}
