import { randomUUID } from 'node:crypto'
import { gatherEvidence } from '../checks/run-checks.js'
import { StuckCheck } from '../checks/stuck-check.js'
import { diskFull, type TaskWriter } from '../store/task-writer.js'
import type { Task } from '../store/task.js'
import { withTimeLimit } from '../system/clock.js'
import { isOutOfSpace } from '../system/files.js'
import { Waker } from '../system/waker.js'
import type { Reviewers } from '../task/checks.js'
import type { Decision, MonitorEvent } from '../task/events.js'
import type { Outcome } from '../task/outcome.js'
import type { Policy } from '../task/policy.js'
import type { TaskState } from '../task/state.js'
import { step } from '../task/step.js'
import { AttemptWatch } from './attempt.js'

/** Events wake the monitor. This poll backs them up, and notices silence and lost processes. */
const POLL_MS = 500

/** Something outside the task that ends it, and the outcome that it gives. */
export interface Halt {
  readonly signal: AbortSignal
  readonly outcome: () => Outcome
}

/** A task's part in a batch, whose tasks have one budget and one usage limit. */
export interface Share {
  /** Hears where the task stands, and what its live attempt has spent on top. */
  readonly report: (state: TaskState, liveUsd: number) => void
  readonly leftUsd: () => number
  readonly pausedUntilMs: () => number
}

/** The loop around the state machine: observe, step, save, act. */
export class Monitor {
  readonly #task: Task
  readonly #writer: TaskWriter
  readonly #reviewers: Reviewers
  readonly #halt: Halt
  readonly #waker = new Waker()
  readonly #stuckCheck: StuckCheck
  readonly #share: Share | undefined
  #watch: AttemptWatch | undefined
  #liveUsd = 0

  constructor(task: Task, writer: TaskWriter, reviewers: Reviewers, halt: Halt, share?: Share) {
    this.#share = share
    this.#task = task
    this.#writer = writer
    this.#reviewers = reviewers
    this.#halt = halt
    this.#stuckCheck = new StuckCheck(task, writer, reviewers.consult, this.#waker.wake)
  }

  /** What the task is busy with, for a sign of life. */
  activity(): string {
    const { phase, attempts } = this.#writer.state
    if (phase.kind === 'waiting') return 'waiting to start the next attempt'
    if (phase.kind === 'reviewing') return 'reviewing the work'
    const { openCalls = [], backgroundTasks = 0 } = this.#watch?.progress ?? {}
    const call = openCalls.at(-1)
    const subject = call
      ? `${call.name}: ${call.detail}`
      : backgroundTasks > 0
        ? 'background work'
        : 'the model'
    return `attempt ${attempts.length} is waiting for ${subject}`
  }

  async run(): Promise<void> {
    this.#halt.signal.addEventListener('abort', this.#waker.wake)
    try {
      while (this.#writer.state.phase.kind !== 'finished') {
        const event = await this.#observe()
        if (event.kind === 'ended') {
          const consultation = await this.#stuckCheck.withdraw()
          if (consultation) this.#step({ kind: 'advised', consultation })
        }
        await this.#act(this.#step(event))
      }
    } finally {
      this.#halt.signal.removeEventListener('abort', this.#waker.wake)
      this.#waker.close()
      await this.#stuckCheck.withdraw()
    }
  }

  #step(event: MonitorEvent): Decision {
    const { path } = this.#task.directory
    // pipe-pane dies without a word on a full disk, so the monitor has to look.
    if (isOutOfSpace(path)) this.#writer.fault ??= diskFull(path)
    const halt = this.#halt.signal.aborted ? this.#halt.outcome() : this.#writer.fault
    const pausedUntilMs = this.#share?.pausedUntilMs()
    const observation = { event, nowMs: Date.now(), halt, pausedUntilMs }
    if (event.kind === 'alive') this.#liveUsd = event.status.costUsd
    const { state, decision } = step(this.#writer.state, observation, this.#policy())
    if (event.kind === 'ended') this.#liveUsd = 0
    this.#writer.advance(state)
    this.#share?.report(state, this.#liveUsd)
    return decision
  }

  /** In a batch, the task may spend no more than is left for all. */
  #policy(): Policy {
    const { settings, record } = this.#task
    const { state } = this.#writer
    this.#share?.report(state, this.#liveUsd)
    const sharedUsd = state.costUsd + this.#liveUsd + (this.#share?.leftUsd() ?? Infinity)
    const isBudgetShared = sharedUsd < (settings.maxCostUsd ?? Infinity)
    const maxCostUsd = isBudgetShared ? sharedUsd : settings.maxCostUsd
    return { ...settings, parks: record.parks, maxCostUsd, isBudgetShared }
  }

  async #observe(): Promise<MonitorEvent> {
    const { phase, deadlineAtMs } = this.#writer.state
    if (phase.kind === 'waiting') return { kind: 'idle', spareSessionId: randomUUID() }
    if (phase.kind === 'reviewing') {
      const evidence = await withTimeLimit(deadlineAtMs - Date.now(), this.#halt.signal, (signal) =>
        gatherEvidence(
          this.#task,
          this.#writer,
          phase.result,
          this.#reviewers,
          this.#policy(),
          signal,
        ),
      )
      return { kind: 'reviewed', evidence }
    }
    let watch = this.#watch
    if (!watch) (watch = this.#watchNewest()).adopt()
    const event = await watch.look()
    if (event.kind === 'ended' || watch.progress.result) return event
    this.#stuckCheck.consider(watch)
    const consultation = this.#stuckCheck.take()
    return consultation ? { kind: 'advised', consultation } : event
  }

  async #act(decision: Decision): Promise<void> {
    switch (decision) {
      case 'launch':
        return this.#watchNewest().launch(this.#policy().maxCostUsd)
      case 'stop':
        return this.#watch?.stop()
      case 'wait': {
        const { phase } = this.#writer.state
        if (phase.kind !== 'waiting' && this.#watch?.isBehind) this.#waker.wake()
        const pausedUntilMs = this.#share?.pausedUntilMs() ?? 0
        const dueMs =
          phase.kind === 'waiting' ? Math.max(phase.untilMs, pausedUntilMs) - Date.now() : POLL_MS
        return this.#waker.wait(Math.min(POLL_MS, dueMs))
      }
      case 'look':
      case 'finish':
        return
    }
  }

  #watchNewest(): AttemptWatch {
    this.#watch = new AttemptWatch(this.#task, this.#writer)
    this.#waker.watch(this.#watch.directory)
    return this.#watch
  }
}
