import type { Share } from '../monitor/monitor.js'
import { abandoned, CANCELLED, type Outcome } from '../task/outcome.js'
import { deadlineOutcome, isOutOfMoney } from '../task/policy.js'
import type { TaskState } from '../task/state.js'
import { formatUsd } from '../task/text.js'
import type { BatchPlan } from './directory.js'

/** What the tasks of a batch have together: the budget, the usage limit and the credentials. */
export class Commons {
  readonly #plan: BatchPlan
  readonly #halt = new AbortController()
  #spentUsd = 0
  #pausedUntilMs = 0
  #why: Outcome = CANCELLED
  /** A limit that lasts longer than the batch may wait. */
  #limit: Outcome | undefined

  constructor(plan: BatchPlan, cancel: AbortSignal) {
    this.#plan = plan
    const onCancel = (): void => {
      this.#halt.abort()
    }
    if (cancel.aborted) onCancel()
    cancel.addEventListener('abort', onCancel)
  }

  /** Aborts when every task has to end at once. */
  get halt(): AbortSignal {
    return this.#halt.signal
  }

  readonly whyHalted = (): Outcome => this.#why

  get pausedUntilMs(): number {
    return this.#pausedUntilMs
  }

  /** `earlierUsd` is what the task has spent in other jobs. */
  share(earlierUsd: number): Share {
    let countedUsd = earlierUsd
    return {
      report: (state, liveUsd) => {
        this.#spentUsd += state.costUsd + liveUsd - countedUsd
        countedUsd = state.costUsd + liveUsd
        this.#learnFrom(state)
      },
      leftUsd: () => (this.#plan.maxCostUsd ?? Infinity) - this.#spentUsd,
      pausedUntilMs: () => this.#pausedUntilMs,
    }
  }

  #learnFrom({ phase, attempts }: TaskState): void {
    if (phase.kind === 'waiting' && attempts.at(-1)?.ended === 'limited') {
      this.#pausedUntilMs = Math.max(this.#pausedUntilMs, phase.untilMs)
    }
    if (phase.kind !== 'finished') return
    const { outcome } = phase
    if (outcome.reason === 'usage-limit' || outcome.reason === 'rate-limit') this.#limit = outcome
    if (
      (outcome.reason === 'authentication' || outcome.reason === 'billing') &&
      !this.halt.aborted
    ) {
      this.#why = outcome
      this.#halt.abort()
    }
  }

  /** Why no further task may start, if none may. */
  closure(parks: boolean | undefined, nowMs: number): Outcome | undefined {
    const { deadlineMs, deadlineAtMs, maxCostUsd = Infinity } = this.#plan
    if (this.halt.aborted) return this.#why
    if (this.#limit) return this.#limit
    if (nowMs >= deadlineAtMs) return deadlineOutcome({ deadlineMs, parks }, nowMs)
    if (!isOutOfMoney(this.#spentUsd, this.#plan)) return undefined
    return abandoned(
      'max-cost',
      `The batch has spent its ${formatUsd(maxCostUsd)}. Raise \`max-cost-usd\` to go further.`,
    )
  }
}
