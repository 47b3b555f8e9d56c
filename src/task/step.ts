import { afterAttempt } from './after-attempt.js'
import { afterReview } from './after-checks.js'
import { isAttemptRunning, type StopCause } from './agent-state.js'
import type { AttemptReport } from './ending.js'
import type { Decision, MonitorEvent, Observation } from './events.js'
import {
  addMessage,
  BACKGROUND_REMINDER,
  hasUnsentRequest,
  type InboxState,
  markTaken,
  type Message,
  placeRequests,
  sendRequests,
  WIND_DOWN,
} from './inbox-state.js'
import { afterLifecycleEvent } from './lifecycle.js'
import type { Outcome } from './outcome.js'
import { capOutcome, deadlineOutcome, type Policy, spentCap } from './policy.js'
import { addSupervisorCall, finish, type TaskState, update } from './state.js'
import { causeFromStatus, causeFromVerdict, needsReminder } from './stop-cause.js'

export interface Step {
  readonly state: TaskState
  readonly decision: Decision
}

/** The state machine, and the only way in which a task's state changes. It has no clock, I/O or randomness. */
export function step(state: TaskState, observation: Observation, policy: Policy): Step {
  const { event, nowMs } = observation
  switch (event.kind) {
    case 'idle':
    case 'alive':
    case 'supervised':
    case 'ended':
    case 'verified':
      return afterMonitorEvent(state, { ...observation, event }, policy)
    default:
      return moveOn(afterLifecycleEvent(state, event, nowMs))
  }
}

function afterMonitorEvent(
  state: TaskState,
  observation: Observation & { readonly event: MonitorEvent },
  policy: Policy,
): Step {
  const { agent } = state
  const { phase } = agent
  const { event, nowMs } = observation
  if (phase.kind === 'finished') return { state, decision: 'finish' }

  const halt =
    observation.halt ?? (nowMs >= agent.deadlineAtMs ? deadlineOutcome(policy, nowMs) : undefined)
  const isRunning = isAttemptRunning(agent)

  if (event.kind === 'idle' && phase.kind === 'waiting') {
    if (phase.endsAs && !halt) return moveOn(update(state, { agent: { phase: phase.endsAs } }))
    const cap = spentCap(agent, policy)
    const outcome = halt ?? (cap && capOutcome(cap, agent, policy))
    if (outcome) return moveOn(finish(state, outcome, nowMs))
    if (nowMs < Math.max(phase.untilMs, observation.pausedUntilMs ?? 0))
      return { state, decision: 'wait' }
    return { state: launch(state, event.spareSessionId, nowMs), decision: 'launch' }
  }
  if (event.kind === 'alive' && isRunning) {
    const { status } = event
    const inbox = markTaken(state, status)
    const current = inbox === state.inbox ? state : { ...state, inbox }
    const isListening = status.takesMessages && phase.kind === 'running' && !halt
    if (isListening && hasUnsentRequest(current))
      return moveOn({ ...state, inbox: sendRequests(inbox, nowMs) })
    const told = inbox.messages.filter(({ purpose }) => purpose === 'task').length
    if (isListening && status.reminder !== undefined && told < (status.unremindedCompactions ?? 0))
      return moveOn({
        ...state,
        inbox: addMessage(inbox, { purpose: 'task', text: status.reminder, sentAtMs: nowMs }),
      })
    const cause = causeFromStatus(current, status, nowMs, halt, policy)
    if (!cause && needsReminder(inbox, status, nowMs)) {
      const reminder = { purpose: 'reminder', text: BACKGROUND_REMINDER, sentAtMs: nowMs } as const
      return moveOn({ ...state, inbox: addMessage(inbox, reminder) })
    }
    return tellOrStop(current, cause, status.takesMessages, nowMs)
  }
  if (event.kind === 'supervised' && isRunning) {
    const { supervisorCall } = event
    const cause = supervisorCall.verdict && causeFromVerdict(agent, supervisorCall.verdict, policy)
    return tellOrStop(addSupervisorCall(state, supervisorCall), cause, event.takesMessages, nowMs)
  }
  if (event.kind === 'ended' && isRunning) {
    return moveOn(unlessHalted(afterAttempt(state, event.report, nowMs, policy), halt, nowMs))
  }
  if (event.kind === 'verified' && phase.kind === 'verifying') {
    const next = afterReview(state, event.evidence, nowMs, halt, policy)
    return moveOn(unlessHalted(next, halt, nowMs))
  }
  return { state, decision: 'wait' }
}

const moveOn = (state: TaskState): Step => ({
  state,
  decision: state.agent.phase.kind === 'finished' ? 'finish' : 'look',
})

const unlessHalted = (state: TaskState, halt: Outcome | undefined, nowMs: number): TaskState =>
  halt && state.agent.phase.kind === 'waiting' ? finish(state, halt, nowMs) : state

/** What the agent only needs to hear is sent to it. One that takes no messages is stopped, and told on resuming. */
function tellOrStop(
  state: TaskState,
  cause: StopCause | undefined,
  takesMessages: boolean | undefined,
  sentAtMs: number,
): Step {
  const { phase, rounds, isWindingDown } = state.agent
  if (!takesMessages || phase.kind !== 'running') return stopFor(state, cause)
  // A stuck agent may never get to its next tool result.
  const interrupt = (purpose: Message['purpose'], text: string): InboxState =>
    addMessage(state.inbox, { purpose, text, sentAtMs, interrupts: true })
  if (cause?.kind === 'redirect')
    return moveOn(
      update(state, {
        inbox: interrupt('guidance', cause.instruction),
        agent: { rounds: rounds + 1 },
      }),
    )
  if (cause?.kind === 'wind-down' && !isWindingDown)
    return moveOn(
      update(state, { inbox: interrupt('wind-down', WIND_DOWN), agent: { isWindingDown: true } }),
    )
  return stopFor(state, cause)
}

/** The first cause of a stop is never overwritten. */
function stopFor(state: TaskState, cause: StopCause | undefined): Step {
  if (state.agent.phase.kind === 'stopping') return { state, decision: 'stop' }
  if (!cause) return { state, decision: 'wait' }
  return {
    state: update(state, { agent: { phase: { kind: 'stopping', cause } } }),
    decision: 'stop',
  }
}

function launch(state: TaskState, spareSessionId: string, startedAtMs: number): TaskState {
  const { attempts, conversation } = state.agent
  const attempt = {
    number: attempts.length + 1,
    sessionId: conversation?.id ?? spareSessionId,
    isResume: conversation !== undefined,
    startedAtMs,
  }
  return update(state, {
    agent: { phase: { kind: 'running' }, attempts: [...attempts, attempt] },
    inbox: hasUnsentRequest(state) ? placeRequests(state.inbox, 0) : state.inbox,
  })
}

/** The state that a task would have if it ended now. `report` is what is known of an attempt that runs. */
export function stateIfEnded(
  state: TaskState,
  outcome: Outcome,
  report: AttemptReport | undefined,
  nowMs: number,
  policy: Policy,
): TaskState {
  if (!report || !isAttemptRunning(state.agent)) return finish(state, outcome, nowMs)
  const stopping = update(state, {
    agent: { phase: { kind: 'stopping', cause: { kind: 'end', outcome } } },
  })
  return afterAttempt(stopping, report, nowMs, policy)
}
