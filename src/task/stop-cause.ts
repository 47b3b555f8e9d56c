import { outOfRounds, supervisorOutcome } from './after-checks.js'
import type { AgentState, StopCause } from './agent-state.js'
import type { AttemptEnding } from './ending.js'
import type { AttemptStatus } from './events.js'
import { type InboxState, untaken } from './inbox-state.js'
import type { Outcome } from './outcome.js'
import { isOutOfMoney, type Policy, windDownMs } from './policy.js'
import type { TaskState } from './state.js'
import { withoutMentions } from './text.js'
import type { SupervisorVerdict } from './verdict-state.js'

const LINGER_GRACE_MS = 5000

/** Whether the agent has said its last word. One that has wound down leaves background work behind. */
export const isOver = ({ isWindingDown }: AgentState, status: AttemptStatus): boolean =>
  status.hasLastResult || (isWindingDown === true && status.awaitsBackground === true)

/** Why a running attempt must be stopped now, if it must. */
export function causeFromStatus(
  state: TaskState,
  status: AttemptStatus,
  nowMs: number,
  halt: Outcome | undefined,
  policy: Policy,
): StopCause | undefined {
  if (isOver(state.agent, status) && !(status.takesMessages && untaken(state.inbox).length > 0)) {
    const isOverdue = nowMs - status.lastOutputAtMs >= LINGER_GRACE_MS
    return halt || isOverdue ? { kind: 'lingering' } : undefined
  }
  if (halt) return { kind: 'end', outcome: halt }
  const ending = overrun(state, status, policy) ?? hopeless(state, status.fatal, nowMs, policy)
  if (ending) return { kind: 'fatal', ending }

  const windDownAtMs = state.agent.deadlineAtMs - windDownMs(policy)
  const hasWork = status.turns > 0 || state.agent.conversation !== undefined
  const beganInTime = (state.agent.attempts.at(-1)?.startedAtMs ?? nowMs) < windDownAtMs
  if (nowMs >= windDownAtMs && hasWork && beganInTime) {
    const sent = state.inbox.messages.find(({ purpose }) => purpose === 'wind-down')
    // An agent that does not take the message in time is told in a new attempt.
    const isAwaited = sent && (sent.isTaken || nowMs - sent.sentAtMs < windDownMs(policy) / 2)
    if (!isAwaited) return { kind: 'wind-down' }
  }

  const hangs = status.turns > 0 ? 0 : state.agent.sinceProgress.hangs
  const { readAtMs = nowMs } = status
  const unexplainedMs = readAtMs - Math.max(status.lastOutputAtMs, status.excusedUntilMs)
  if (unexplainedMs < policy.stallTimeoutMs * 2 ** hangs) return undefined
  return { kind: 'hang', silentMs: readAtMs - status.lastOutputAtMs }
}

/** Claude Code is told what is left of each cap. This catches the cases where it goes on anyway. */
function overrun(
  state: TaskState,
  status: AttemptStatus,
  policy: Policy,
): AttemptEnding | undefined {
  if (state.agent.turns + status.turns > (policy.maxTurns ?? Infinity)) {
    return { kind: 'capped', cap: 'max-turns' }
  }
  const isSpent = status.isRequesting && isOutOfMoney(state.agent.costUsd + status.costUsd, policy)
  return isSpent ? { kind: 'capped', cap: 'max-cost' } : undefined
}

/** Claude Code may sit out a limit by itself, as long as the task could have waited that long too. */
function hopeless(
  state: TaskState,
  ending: AttemptEnding | undefined,
  nowMs: number,
  policy: Policy,
): AttemptEnding | undefined {
  if (ending?.kind !== 'limited') return ending
  const latestMs = Math.min(nowMs + policy.maxLimitWaitMs, state.agent.deadlineAtMs)
  return (ending.resetsAtMs ?? 0) > latestMs ? ending : undefined
}

/** What a verdict in mid-run means for the running attempt. */
export function causeFromVerdict(
  agent: AgentState,
  verdict: SupervisorVerdict,
  policy: Policy,
): StopCause | undefined {
  if (verdict.action === 'continue') return undefined
  if (verdict.action === 'stop' && verdict.outcome !== 'done') {
    return { kind: 'end', outcome: supervisorOutcome(verdict.outcome, verdict.reason) }
  }
  if (agent.rounds >= policy.maxRounds) {
    if (verdict.action === 'stop') return undefined
    return { kind: 'end', outcome: outOfRounds(agent, verdict.reason) }
  }
  // "Done" in mid-run is no success yet: the agent still has to finish its turn and pass the verification.
  const guidance =
    verdict.action === 'inject'
      ? verdict.command
      : `The work looks complete (${verdict.reason}). Stop what you were repeating and give your final summary.`
  return {
    kind: 'redirect',
    instruction: `A supervisor interrupted you:\n\n${withoutMentions(guidance)}`,
  }
}

/** How long an agent may be idle over a background command before it is asked whether it needs it. */
const REMINDER_MS = 10 * 60_000

/** A server that was left running would keep the task from ending. */
export function needsReminder(
  { messages }: InboxState,
  status: AttemptStatus,
  nowMs: number,
): boolean {
  const isWaiting = status.takesMessages && status.isIdle && status.awaitsBackground
  const wasReminded = messages.some(({ purpose }) => purpose === 'reminder')
  return isWaiting === true && !wasReminded && nowMs - status.lastOutputAtMs >= REMINDER_MS
}
