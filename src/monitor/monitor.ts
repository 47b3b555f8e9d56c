import { randomUUID } from 'node:crypto'
import { withTimeLimit } from '../system/clock.js'
import { Doorbell } from '../system/doorbell.js'
import { isOutOfSpace } from '../system/files.js'
import type { Decision, Sighting } from '../task/observation.js'
import type { Outcome } from '../task/outcome.js'
import type { Policy } from '../task/policy.js'
import type { Reviewers } from '../task/review.js'
import type { TaskState } from '../task/state.js'
import { step } from '../task/step.js'
import { Adviser } from './adviser.js'
import { AttemptWatch } from './attempt.js'
import { gatherEvidence } from './evidence.js'
import { diskFull, type Journal } from './journal.js'
import type { Task } from './task.js'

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
  readonly #journal: Journal
  readonly #reviewers: Reviewers
  readonly #halt: Halt
  readonly #doorbell = new Doorbell()
  readonly #adviser: Adviser
  readonly #share: Share | undefined
  #watch: AttemptWatch | undefined
  #liveUsd = 0

  constructor(task: Task, journal: Journal, reviewers: Reviewers, halt: Halt, share?: Share) {
    this.#share = share
    this.#task = task
    this.#journal = journal
    this.#reviewers = reviewers
    this.#halt = halt
    this.#adviser = new Adviser(task, journal, reviewers.consult, this.#doorbell.ring)
  }

  /** What the task is busy with, for a sign of life. */
  activity(): string {
    const { phase, attempts } = this.#journal.state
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
    this.#halt.signal.addEventListener('abort', this.#doorbell.ring)
    try {
      while (this.#journal.state.phase.kind !== 'finished') {
        const sighting = await this.#observe()
        if (sighting.kind === 'ended') {
          const consultation = await this.#adviser.withdraw()
          if (consultation) this.#step({ kind: 'advised', consultation })
        }
        await this.#act(this.#step(sighting))
      }
    } finally {
      this.#halt.signal.removeEventListener('abort', this.#doorbell.ring)
      this.#doorbell.close()
      await this.#adviser.withdraw()
    }
  }

  #step(sighting: Sighting): Decision {
    const { path } = this.#task.directory
    // pipe-pane dies without a word on a full disk, so the monitor has to look.
    if (isOutOfSpace(path)) this.#journal.fault ??= diskFull(path)
    const halt = this.#halt.signal.aborted ? this.#halt.outcome() : this.#journal.fault
    const pausedUntilMs = this.#share?.pausedUntilMs()
    const observation = { sighting, nowMs: Date.now(), halt, pausedUntilMs }
    if (sighting.kind === 'alive') this.#liveUsd = sighting.pulse.costUsd
    const { state, decision } = step(this.#journal.state, observation, this.#policy())
    if (sighting.kind === 'ended') this.#liveUsd = 0
    this.#journal.advance(state)
    this.#share?.report(state, this.#liveUsd)
    return decision
  }

  /** In a batch, the task may spend no more than is left for all. */
  #policy(): Policy {
    const { settings, record } = this.#task
    const { state } = this.#journal
    this.#share?.report(state, this.#liveUsd)
    const sharedUsd = state.costUsd + this.#liveUsd + (this.#share?.leftUsd() ?? Infinity)
    const isBudgetShared = sharedUsd < (settings.maxCostUsd ?? Infinity)
    const maxCostUsd = isBudgetShared ? sharedUsd : settings.maxCostUsd
    return { ...settings, parks: record.parks, maxCostUsd, isBudgetShared }
  }

  async #observe(): Promise<Sighting> {
    const { phase, deadlineAtMs } = this.#journal.state
    if (phase.kind === 'waiting') return { kind: 'idle', spareSessionId: randomUUID() }
    if (phase.kind === 'reviewing') {
      const evidence = await withTimeLimit(deadlineAtMs - Date.now(), this.#halt.signal, (signal) =>
        gatherEvidence(
          this.#task,
          this.#journal,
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
    const sighting = await watch.look()
    if (sighting.kind === 'ended' || watch.progress.result) return sighting
    this.#adviser.consider(watch)
    const consultation = this.#adviser.take()
    return consultation ? { kind: 'advised', consultation } : sighting
  }

  async #act(decision: Decision): Promise<void> {
    switch (decision) {
      case 'launch':
        return this.#watchNewest().launch(this.#policy().maxCostUsd)
      case 'stop':
        return this.#watch?.stop()
      case 'wait': {
        const { phase } = this.#journal.state
        if (phase.kind !== 'waiting' && this.#watch?.isBehind) this.#doorbell.ring()
        const pausedUntilMs = this.#share?.pausedUntilMs() ?? 0
        const dueMs =
          phase.kind === 'waiting' ? Math.max(phase.untilMs, pausedUntilMs) - Date.now() : POLL_MS
        return this.#doorbell.wait(Math.min(POLL_MS, dueMs))
      }
      case 'look':
      case 'finish':
        return
    }
  }

  #watchNewest(): AttemptWatch {
    this.#watch = new AttemptWatch(this.#task, this.#journal)
    this.#doorbell.watch(this.#watch.directory)
    return this.#watch
  }
}
