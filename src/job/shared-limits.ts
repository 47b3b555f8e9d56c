import { setMaxListeners } from 'node:events'
import type { Halt, LimitShare } from '../agent/monitor.js'
import type { JobPlan } from '../record/job.js'
import type { Task } from '../record/task.js'
import type { AgentState } from '../task/agent-state.js'
import { CANCELLED, type Outcome } from '../task/outcome.js'
import { BUDGET_SPENT, deadlineOutcome, isOutOfMoney } from '../task/policy.js'

type Sharer = Pick<Task, 'spec' | 'state'>

/** What the tasks of a job have together: the budget, the usage limit and the credentials. */
export class SharedLimits {
  readonly #halt = new AbortController()
  #spentUsd = 0
  /** What the steps of each goal have spent in this job. */
  readonly #spentByGoal = new Map<number | undefined, number>()
  #pausedUntilMs = 0
  #why: Outcome = CANCELLED
  /** A limit that lasts longer than the batch may wait. */
  #limit: Outcome | undefined

  /** Aborts when every task has to end at once. */
  readonly halt: Halt = { signal: this.#halt.signal, outcome: () => this.#why }

  constructor(
    private readonly plan: JobPlan,
    cancel: AbortSignal,
  ) {
    setMaxListeners(0, this.#halt.signal)
    const onCancel = (): void => {
      this.#halt.abort()
    }
    if (cancel.aborted) onCancel()
    cancel.addEventListener('abort', onCancel)
  }

  get pausedUntilMs(): number {
    return this.#pausedUntilMs
  }

  #leftFor({ spec, state }: Sharer): number {
    const { goalLeftUsd = Infinity } = state.run.listEntry ?? {}
    return Math.min(
      (this.plan.maxCostUsd ?? Infinity) - this.#spentUsd,
      goalLeftUsd - (this.#spentByGoal.get(spec.target.goal) ?? 0),
    )
  }

  share(task: Sharer): LimitShare {
    const {
      settings: { model },
      target: { goal },
    } = task.spec
    // What the task has spent in other jobs does not count.
    let countedUsd = task.state.agent.costUsd
    return {
      report: (state, attemptUsd) => {
        const moreUsd = state.agent.costUsd + attemptUsd - countedUsd
        this.#spentUsd += moreUsd
        this.#spentByGoal.set(goal, (this.#spentByGoal.get(goal) ?? 0) + moreUsd)
        countedUsd = state.agent.costUsd + attemptUsd
        this.#learnFrom(state.agent, model)
      },
      leftUsd: () => this.#leftFor(task),
      pausedUntilMs: () => this.#pausedUntilMs,
    }
  }

  #learnFrom({ phase, attempts }: AgentState, model: string | undefined): void {
    if (phase.kind === 'waiting' && attempts.at(-1)?.ended === 'limited') {
      this.#pausedUntilMs = Math.max(this.#pausedUntilMs, phase.untilMs)
    }
    if (phase.kind !== 'finished') return
    const { outcome } = phase
    if (outcome.reason === 'usage-limit' || outcome.reason === 'rate-limit') {
      // The task's own deadline may be why it could not wait.
      const { resumeAtMs = Infinity } = outcome
      const latestMs = Math.min(phase.atMs + this.plan.maxLimitWaitMs, this.plan.deadlineAtMs)
      if (outcome.reason === 'rate-limit' || resumeAtMs > latestMs) this.#limit = outcome
      else this.#pausedUntilMs = Math.max(this.#pausedUntilMs, resumeAtMs)
    }
    // A key may be barred from one task's own model and be good for the others.
    const isOwnModel = model !== this.plan.model && outcome.apiStatus === 403
    if (outcome.cause === 'account' && !isOwnModel && !this.#halt.signal.aborted) {
      this.#why = outcome
      this.#halt.abort()
    }
  }

  /** Why no further task may start, if none may. */
  closure(nowMs: number, task?: Sharer): Outcome | undefined {
    const hasCheckpoints = task?.spec.hasCheckpoints
    const { deadlineMs, deadlineAtMs } = this.plan
    if (this.#halt.signal.aborted) return this.#why
    if (this.#limit) return this.#limit
    if (nowMs >= deadlineAtMs) return deadlineOutcome({ deadlineMs, hasCheckpoints }, nowMs)
    const isSpent = task
      ? isOutOfMoney(0, { maxCostUsd: this.#leftFor(task) })
      : isOutOfMoney(this.#spentUsd, this.plan)
    return isSpent ? BUDGET_SPENT : undefined
  }
}
