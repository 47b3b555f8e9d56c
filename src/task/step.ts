import { afterAttempt } from './after-attempt.js'
import { afterReview } from './after-review.js'
import type { Decision, Observation } from './observation.js'
import type { Outcome } from './outcome.js'
import { capOutcome, deadlineOutcome, spentCap, type Policy } from './policy.js'
import { addConsultation, finish, type StopCause, type TaskState } from './state.js'
import { causeFromPulse, causeFromVerdict } from './stop-cause.js'

export interface Step {
  readonly state: TaskState
  readonly decision: Decision
}

/** The state machine. It has no clock, no I/O and no randomness. */
export function step(state: TaskState, observation: Observation, policy: Policy): Step {
  const { phase } = state
  const { sighting, nowMs } = observation
  if (phase.kind === 'finished') return { state, decision: 'finish' }
  const halt =
    observation.halt ?? (nowMs >= state.deadlineAtMs ? deadlineOutcome(policy, nowMs) : undefined)
  const isLive = phase.kind === 'running' || phase.kind === 'stopping'

  if (sighting.kind === 'idle' && phase.kind === 'waiting') {
    const cap = spentCap(state, policy)
    const outcome = halt ?? (cap && capOutcome(cap, state, policy))
    if (outcome) return moveOn(finish(state, outcome, nowMs))
    if (nowMs < Math.max(phase.untilMs, observation.pausedUntilMs ?? 0))
      return { state, decision: 'wait' }
    return { state: launch(state, sighting.spareSessionId, nowMs), decision: 'launch' }
  }
  if (sighting.kind === 'alive' && isLive) {
    return stopFor(state, causeFromPulse(state, sighting.pulse, nowMs, halt, policy))
  }
  if (sighting.kind === 'advised' && isLive) {
    const { consultation } = sighting
    const cause = consultation.verdict && causeFromVerdict(state, consultation.verdict, policy)
    return stopFor(addConsultation(state, consultation), cause)
  }
  if (sighting.kind === 'ended' && isLive) {
    return moveOn(unlessHalted(afterAttempt(state, sighting.report, nowMs, policy), halt, nowMs))
  }
  if (sighting.kind === 'reviewed' && phase.kind === 'reviewing') {
    const next = afterReview(state, sighting.evidence, nowMs, halt, policy)
    return moveOn(unlessHalted(next, halt, nowMs))
  }
  return { state, decision: 'wait' }
}

const moveOn = (state: TaskState): Step => ({
  state,
  decision: state.phase.kind === 'finished' ? 'finish' : 'look',
})

const unlessHalted = (state: TaskState, halt: Outcome | undefined, nowMs: number): TaskState =>
  halt && state.phase.kind === 'waiting' ? finish(state, halt, nowMs) : state

/** The first cause of a stop is never overwritten. */
function stopFor(state: TaskState, cause: StopCause | undefined): Step {
  if (state.phase.kind === 'stopping') return { state, decision: 'stop' }
  if (!cause) return { state, decision: 'wait' }
  return { state: { ...state, phase: { kind: 'stopping', cause } }, decision: 'stop' }
}

function launch(state: TaskState, spareSessionId: string, nowMs: number): TaskState {
  const attempt = {
    number: state.attempts.length + 1,
    sessionId: state.conversation?.id ?? spareSessionId,
    isResume: state.conversation !== undefined,
    startedAtMs: nowMs,
  }
  return { ...state, phase: { kind: 'running' }, attempts: [...state.attempts, attempt] }
}
