import { type Outcome, WORK_IS_KEPT } from './outcome.js'
import type { TaskState } from './state.js'

/** An outcome's message as people are shown it. */
export function shownMessage(outcome: Outcome, { changes }: TaskState): string | undefined {
  const { message, neverStarted: isUnstarted } = outcome
  if (isUnstarted) return `Never started. ${message?.replace(WORK_IS_KEPT, '') ?? ''}`
  // A question is the agent's own text.
  if (outcome.status === 'needs-input') return message
  if (changes?.problem !== null || changes.left_out.length > 0)
    return message?.replace(WORK_IS_KEPT, '')
  return changes.leftovers
    ? message?.replace(WORK_IS_KEPT, ' The work so far is kept, part of it in leftovers/.')
    : message
}
