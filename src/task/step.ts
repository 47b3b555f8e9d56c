import { afterAttempt } from './after-attempt.js'
import { afterReview } from './after-checks.js'
import type { StopCause } from './agent-state.js'
import type { Decision, MonitorEvent, Observation } from './events.js'
import { afterLifecycleEvent } from './lifecycle.js'
import { BACKGROUND_REMINDER, markTaken, sendMessage, sendRequests, WIND_DOWN } from './messages.js'
import type { Outcome } from './outcome.js'
import { capOutcome, deadlineOutcome, type Policy, spentCap } from './policy.js'
import { hasUnsentRequest, placeRequests } from './requests.js'
import { addSupervisorCall, finish, type TaskState } from './state.js'
import { causeFromStatus, causeFromVerdict, needsReminder } from './stop-cause.js'

export interface Step {
  readonly state: TaskState
  readonly decision: Decision
}

/** The state machine, and the only way in which a task's state changes. It has no clock, I/O or randomness. */
export function step(state: TaskState, observation: Observation, policy: Policy): Step {
  const { event, nowMs } = observation
  switch (event.kind) {
    case 'restored':
    case 'reopened':
    case 'scheduled':
    case 'found-finished':
    case 'requested':
    case 'aborted':
    case 'noted':
      return moveOn(afterLifecycleEvent(state, event, nowMs))
    default:
      return afterMonitorEvent(state, { ...observation, event }, policy)
  }
}

function afterMonitorEvent(
  state: TaskState,
  observation: Observation & { readonly event: MonitorEvent },
  policy: Policy,
): Step {
  const { phase } = state
  const { event, nowMs } = observation
  if (phase.kind === 'finished') return { state, decision: 'finish' }
  const halt =
    observation.halt ?? (nowMs >= state.deadlineAtMs ? deadlineOutcome(policy, nowMs) : undefined)
  const isLive = phase.kind === 'running' || phase.kind === 'stopping'

  if (event.kind === 'idle' && phase.kind === 'waiting') {
    if (phase.endsAs && !halt) return moveOn({ ...state, phase: phase.endsAs })
    const cap = spentCap(state, policy)
    const outcome = halt ?? (cap && capOutcome(cap, state, policy))
    if (outcome) return moveOn(finish(state, outcome, nowMs))
    if (nowMs < Math.max(phase.untilMs, observation.pausedUntilMs ?? 0))
      return { state, decision: 'wait' }
    return { state: launch(state, event.spareSessionId, nowMs), decision: 'launch' }
  }
  if (event.kind === 'alive' && isLive) {
    const { status } = event
    const current = markTaken(state, status)
    const isListening = status.takesMessages && phase.kind === 'running' && !halt
    if (isListening && hasUnsentRequest(current)) return moveOn(sendRequests(current, nowMs))
    const cause = causeFromStatus(current, status, nowMs, halt, policy)
    if (!cause && needsReminder(current, status, nowMs)) {
      const reminder = { purpose: 'reminder', text: BACKGROUND_REMINDER, sentAtMs: nowMs } as const
      return moveOn(sendMessage(current, reminder))
    }
    return tellOrStop(current, cause, status.takesMessages, nowMs)
  }
  if (event.kind === 'supervised' && isLive) {
    const { supervisorCall } = event
    const cause = supervisorCall.verdict && causeFromVerdict(state, supervisorCall.verdict, policy)
    return tellOrStop(addSupervisorCall(state, supervisorCall), cause, event.takesMessages, nowMs)
  }
  if (event.kind === 'ended' && isLive) {
    return moveOn(unlessHalted(afterAttempt(state, event.report, nowMs, policy), halt, nowMs))
  }
  if (event.kind === 'reviewed' && phase.kind === 'reviewing') {
    const next = afterReview(state, event.evidence, nowMs, halt, policy)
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

/** What the agent only needs to hear is sent to it. One that takes no messages is stopped, and told on resuming. */
function tellOrStop(
  state: TaskState,
  cause: StopCause | undefined,
  takesMessages: boolean | undefined,
  sentAtMs: number,
): Step {
  if (!takesMessages || state.phase.kind !== 'running') return stopFor(state, cause)
  if (cause?.kind === 'redirect') {
    // A stuck agent may never get to its next tool result.
    const text = cause.instruction
    const told = sendMessage(state, { purpose: 'guidance', text, sentAtMs, interrupts: true })
    return moveOn({ ...told, rounds: state.rounds + 1 })
  }
  if (cause?.kind === 'wind-down' && !state.isWindingDown) {
    const message = { purpose: 'wind-down', text: WIND_DOWN, sentAtMs, interrupts: true } as const
    return moveOn({ ...sendMessage(state, message), isWindingDown: true })
  }
  return stopFor(state, cause)
}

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
  return {
    ...placeRequests(state, 0).state,
    phase: { kind: 'running' },
    attempts: [...state.attempts, attempt],
  }
}
