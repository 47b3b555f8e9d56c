// An issue that fails night after night must not go on costing money.
import { isCutShort, type Outcome } from './outcome.js'

export const MAX_FAILURES = 3

export interface FailureCount {
  readonly failures: number
  /** How often the issue has been given the label. When that changes, the count starts again. */
  readonly labellings: number
}

/** The count after a run. An ending that is not the task's own doing neither raises nor clears it. */
export function failuresAfter(before: number, outcome: Outcome, isParkedSafely: boolean): number {
  if (outcome.status === 'completed' && outcome.reason === undefined) return 0
  const isBlameless =
    isParkedSafely ||
    outcome.neverStarted === true ||
    outcome.cause === 'delivery' ||
    ['cancelled', 'suspended', 'skipped'].includes(outcome.status) ||
    isCutShort(outcome)
  return before + (isBlameless ? 0 : 1)
}
