import type { Spend } from './ending.js'
import { abandoned, type Outcome } from './outcome.js'
import { counted, formatDuration, formatUsd } from './text.js'

/** The limits under which a task runs. */
export interface Policy {
  readonly deadlineMs: number
  readonly stallTimeoutMs: number
  readonly maxRestarts: number
  readonly maxTurns: number | undefined
  readonly maxCostUsd?: number
  readonly maxLimitWaitMs: number
  readonly maxRounds: number
  readonly verify: string | undefined
  /** A checkpoint will be written, so the deadline only interrupts the task. */
  readonly hasCheckpoints?: boolean
  /** `maxCostUsd` is what the task's batch has left. */
  readonly isBudgetShared?: boolean
}

/** The wait before a restart: 5 s after the first setback in a row, doubling up to 5 min. */
export const backoffMs = (setbacks: number): number =>
  setbacks === 0 ? 0 : Math.min(5000 * 2 ** (setbacks - 1), 300_000)

// Sums of prices are not exact, and Claude Code takes no budget of next to nothing.
const DUST_USD = 1e-6

export const isOutOfMoney = (costUsd: number, policy: Pick<Policy, 'maxCostUsd'>): boolean =>
  costUsd + DUST_USD >= (policy.maxCostUsd ?? Infinity)

/** The cap that leaves no room for another turn, if there is one. */
export function spentCap(spend: Spend, policy: Policy): 'max-turns' | 'max-cost' | undefined {
  if (spend.turns >= (policy.maxTurns ?? Infinity)) return 'max-turns'
  return isOutOfMoney(spend.costUsd, policy) ? 'max-cost' : undefined
}

export const BUDGET_SPENT: Outcome = {
  status: 'abandoned',
  reason: 'max-cost',
  cause: 'batch',
  message: `The batch has spent its budget. Raise \`max-cost-usd\` to go further.`,
}

export function capOutcome(cap: 'max-turns' | 'max-cost', spend: Spend, policy: Policy): Outcome {
  if (cap === 'max-cost' && policy.isBudgetShared) return BUDGET_SPENT
  const [used, input, most] =
    cap === 'max-turns'
      ? [counted(spend.turns, 'turn'), 'max-turns', policy.maxTurns]
      : [formatUsd(spend.costUsd), 'max-cost-usd', policy.maxCostUsd]
  return abandoned(
    cap,
    `The task reached its cap after ${used}. Raise \`${input}\` above ${most ?? 'that'} to go further, and run or resume the task again.`,
  )
}

export function deadlineOutcome(
  { deadlineMs, hasCheckpoints }: Pick<Policy, 'deadlineMs' | 'hasCheckpoints'>,
  nowMs: number,
): Outcome {
  const deadline = `The deadline of ${formatDuration(deadlineMs)}`
  if (!hasCheckpoints) {
    const remedy =
      'Raise `deadline`, split the task, or give `checkpoint-key` a secret to go on in a later run.'
    return abandoned('deadline', `${deadline} passed. ${remedy}`)
  }
  const message = `${deadline} left no time to finish.`
  return { status: 'suspended', reason: 'deadline', message, resumeAtMs: nowMs }
}

/** How long before the deadline the agent is asked to reach a clean point. Zero for not at all. */
export function windDownMs({ deadlineMs, hasCheckpoints }: Policy): number {
  const leadMs = Math.min(deadlineMs / 5, 10 * 60_000)
  return hasCheckpoints && leadMs >= 3000 ? leadMs : 0
}
