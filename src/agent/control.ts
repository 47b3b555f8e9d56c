import { setMaxListeners } from 'node:events'
import type { Outcome } from '../task/outcome.js'
import type { Halt, MonitorView } from './monitor.js'

const TICK_MS = 500

/** Something that runs beside a task's monitor, such as a listener for requests. */
export interface Companion {
  /** Called when an attempt has been started, and the monitor has time to spare. */
  readonly onLaunch?: () => void
  /** Called twice a second, until the task has to end. */
  readonly tick?: () => void
  /** Looks for requests once more, as the task is about to end. It soon gives up. */
  readonly catchUp?: () => Promise<void>
  /** Starts nothing more, and resolves once what it has started is over. */
  readonly close?: () => Promise<unknown> | undefined
}

/** What the companions of a monitor may do with its task: watch it, and end it. */
export class TaskControl {
  /** The job's halt, and also a person's stop or a later run. */
  readonly halt: Halt
  /** Undefined until the monitor runs. */
  view: MonitorView | undefined
  /** Resolves once the companions are closed and none of their writes is under way. */
  settled: Promise<unknown> = Promise.resolve()
  readonly #own = new AbortController()
  #companions: readonly Companion[] = []
  #timer: NodeJS.Timeout | undefined
  #outcome: Outcome | undefined

  constructor(jobHalt: Halt) {
    const signal = AbortSignal.any([jobHalt.signal, this.#own.signal])
    setMaxListeners(0, signal)
    this.halt = { signal, outcome: () => this.#outcome ?? jobHalt.outcome() }
  }

  start(companions: readonly Companion[]): void {
    this.#companions = companions
    this.#timer = setInterval(this.#tick, TICK_MS)
    this.#tick()
  }

  launched(): void {
    for (const companion of this.#companions) companion.onLaunch?.()
  }

  async catchUp(): Promise<void> {
    await Promise.all(this.#companions.map(async (companion) => companion.catchUp?.()))
  }

  /** Ends the task with this outcome, unless it is ending already. */
  readonly stop = (outcome: Outcome): void => {
    if (this.halt.signal.aborted) return
    this.#outcome = outcome
    this.#own.abort()
  }

  readonly close = (): void => {
    clearInterval(this.#timer)
    this.settled = Promise.all(this.#companions.map(async (companion) => companion.close?.()))
  }

  readonly #tick = (): void => {
    for (const companion of this.#companions) if (!this.halt.signal.aborted) companion.tick?.()
  }
}
