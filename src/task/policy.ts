import type { Spend } from './ending.js'
import { abandoned, type Outcome } from './outcome.js'
import { counted, formatDuration, formatUsd } from './text.js'

/** The limits under which a task runs. */
export interface Policy {
  readonly deadlineMs: number
  readonly stallTimeoutMs: number
  readonly maxRestarts: number
  readonly maxTurns: number | undefined
  readonly maxCostUsd: number | undefined
  readonly maxLimitWaitMs: number
  readonly maxRounds: number
  readonly verify: string | undefined
}

/** 5 s after the first setback in a row, doubling up to 5 min. */
export const backoffMs = (setbacks: number): number =>
  setbacks === 0 ? 0 : Math.min(5000 * 2 ** (setbacks - 1), 300_000)

// Sums of prices are not exact, and Claude Code takes no budget of next to nothing.
const DUST_USD = 1e-6

export const isOutOfMoney = (costUsd: number, policy: Policy): boolean =>
  costUsd + DUST_USD >= (policy.maxCostUsd ?? Infinity)

/** The cap that leaves no room for another turn, if there is one. */
export function spentCap(spend: Spend, policy: Policy): 'max-turns' | 'max-cost' | undefined {
  if (spend.turns >= (policy.maxTurns ?? Infinity)) return 'max-turns'
  return isOutOfMoney(spend.costUsd, policy) ? 'max-cost' : undefined
}

export function capOutcome(cap: 'max-turns' | 'max-cost', spend: Spend): Outcome {
  const [used, input] =
    cap === 'max-turns'
      ? [counted(spend.turns, 'turn'), 'max-turns']
      : [formatUsd(spend.costUsd), 'max-cost-usd']
  return abandoned(
    cap,
    `The task reached its cap after ${used}. The work so far is kept. Raise \`${input}\` to go further.`,
  )
}

export const deadlineOutcome = (policy: Policy): Outcome =>
  abandoned(
    'deadline',
    `The deadline of ${formatDuration(policy.deadlineMs)} passed. The work so far is kept. Raise \`deadline\`, or split the task.`,
  )
