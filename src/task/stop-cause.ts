import { outOfRounds, supervisorOutcome } from './after-checks.js'
import type { StopCause } from './agent-state.js'
import type { Verdict } from './checks.js'
import type { AttemptEnding } from './ending.js'
import type { AttemptStatus } from './events.js'
import type { Outcome } from './outcome.js'
import { isOutOfMoney, windDownMs, type Policy } from './policy.js'
import type { TaskState } from './state.js'
import { withoutMentions } from './text.js'

const LINGER_GRACE_MS = 5000

/** Why a live attempt must be stopped now, if it must. */
export function causeFromStatus(
  state: TaskState,
  status: AttemptStatus,
  nowMs: number,
  halt: Outcome | undefined,
  policy: Policy,
): StopCause | undefined {
  if (status.hasLastResult) {
    const isOverdue = nowMs - status.lastOutputAtMs >= LINGER_GRACE_MS
    return halt || isOverdue ? { kind: 'lingering' } : undefined
  }
  if (halt) return { kind: 'end', outcome: halt }
  const ending = overrun(state, status, policy) ?? hopeless(state, status.fatal, nowMs, policy)
  if (ending) return { kind: 'fatal', ending }

  const windDownAtMs = state.deadlineAtMs - windDownMs(policy)
  const hasWork = status.turns > 0 || state.conversation !== undefined
  const beganInTime = (state.attempts.at(-1)?.startedAtMs ?? nowMs) < windDownAtMs
  if (nowMs >= windDownAtMs && hasWork && beganInTime) return { kind: 'wind-down' }

  const hangs = status.turns > 0 ? 0 : state.sinceProgress.hangs
  const unexplainedMs = nowMs - Math.max(status.lastOutputAtMs, status.excusedUntilMs)
  if (unexplainedMs < policy.stallTimeoutMs * 2 ** hangs) return undefined
  return { kind: 'hang', silentMs: nowMs - status.lastOutputAtMs }
}

/** Claude Code is told what is left of each cap. This catches the cases where it goes on anyway. */
function overrun(
  state: TaskState,
  status: AttemptStatus,
  policy: Policy,
): AttemptEnding | undefined {
  if (state.turns + status.turns > (policy.maxTurns ?? Infinity)) {
    return { kind: 'capped', cap: 'max-turns' }
  }
  const isOver = status.isRequesting && isOutOfMoney(state.costUsd + status.costUsd, policy)
  return isOver ? { kind: 'capped', cap: 'max-cost' } : undefined
}

/** Claude Code may sit out a limit by itself, as long as the task could have waited that long too. */
function hopeless(
  state: TaskState,
  ending: AttemptEnding | undefined,
  nowMs: number,
  policy: Policy,
): AttemptEnding | undefined {
  if (ending?.kind !== 'limited') return ending
  const latestMs = Math.min(nowMs + policy.maxLimitWaitMs, state.deadlineAtMs)
  return (ending.resetsAtMs ?? 0) > latestMs ? ending : undefined
}

/** What a verdict in mid-run means for the live attempt. */
export function causeFromVerdict(
  state: TaskState,
  verdict: Verdict,
  policy: Policy,
): StopCause | undefined {
  if (verdict.action === 'continue') return undefined
  if (verdict.action === 'stop' && verdict.outcome !== 'done') {
    return { kind: 'end', outcome: supervisorOutcome(verdict.outcome, verdict.reason) }
  }
  if (state.rounds >= policy.maxRounds) {
    if (verdict.action === 'stop') return undefined
    return { kind: 'end', outcome: outOfRounds(state, verdict.reason) }
  }
  // "Done" in mid-run is no success yet: the agent still has to finish its turn and pass review.
  const guidance =
    verdict.action === 'inject'
      ? verdict.command
      : `The work looks complete (${verdict.reason}). Stop what you were repeating and give your final summary.`
  return {
    kind: 'redirect',
    instruction: `A supervisor interrupted you:\n\n${withoutMentions(guidance)}`,
  }
}
