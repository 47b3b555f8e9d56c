import { afterOverflow } from './after-overflow.js'
import { afterPlanning } from './after-planning.js'
import { addCost, type AgentState, NO_SETBACKS, type StopCause } from './agent-state.js'
import type { AttemptEnd, AttemptEnding, AttemptReport, Denial } from './ending.js'
import {
  afterLastTurn,
  hasUnsentRequest,
  type InboxState,
  markTaken,
  missedGuidance,
  paragraphs,
} from './inbox-state.js'
import { abandoned, failed, needsInput, type Outcome } from './outcome.js'
import { backoffMs, capOutcome, deadlineOutcome, type Policy, spentCap } from './policy.js'
import { finish, type TaskState, update, waitFor } from './state.js'
import { causeOf, counted, formatDuration, formatTime, sentence } from './text.js'

const MAX_DENIALS = 50
/** This many resumes in a row that die before the conversation opens point at the transcript. */
const MAX_FAILED_RESUMES = 3
/** An agent that stops short this often with no work in between will do so again. */
const MAX_SHORT_STOPS = 3
/** Our clock and the API's differ, and a request that comes a moment early is refused again. */
const RESET_MARGIN_MS = 1000

type Fate = AttemptEnding | Extract<StopCause, { kind: 'hang' | 'redirect' | 'wind-down' | 'end' }>

/** Records an attempt that has ended, and decides what follows it. */
export function afterAttempt(
  before: TaskState,
  report: AttemptReport,
  nowMs: number,
  policy: Policy,
): TaskState {
  const fate = fateOf(before.agent, report)
  const inbox = markTaken(before, report)
  const state = {
    ...before,
    agent: book(before.agent, report, fate, nowMs),
    inbox: afterLastTurn(inbox, report.turns, fate.kind !== 'finished'),
  }
  const wasResume = before.agent.attempts.at(-1)?.isResume ?? false
  const mayDoubt = wasResume && report.turns === 0 && !state.agent.hasDoubtedTranscript

  switch (fate.kind) {
    case 'finished': {
      const { result } = fate
      if (isOwedAnotherTurn(inbox, before.agent) || mayTakeRequest(state, policy))
        return waitFor(state, nowMs)
      if (result.question !== undefined) {
        return finish(state, needsInput('blocked', result.question), nowMs)
      }
      if (result.gaveUp !== undefined && !state.agent.isWindingDown) {
        const message = `The agent could not do the task: ${causeOf(result.gaveUp, 2000)}`
        return finish(state, failed('gave-up', message), nowMs)
      }
      // The agent was told to stop early, so the end of its turn is not the end of the task.
      if (state.agent.isWindingDown) return finish(state, deadlineOutcome(policy, nowMs), nowMs)
      if (state.tools.isPlanning) return afterPlanning(state, nowMs, policy)
      return update(state, { agent: { phase: { kind: 'verifying', result } } })
    }
    case 'unfinished':
      if (state.agent.isWindingDown) return finish(state, deadlineOutcome(policy, nowMs), nowMs)
      if ((state.agent.shortStops ?? 0) >= MAX_SHORT_STOPS)
        return finish(state, fate.outcome, nowMs)
      return restart(state, report, nowMs, policy)
    case 'wind-down':
      return update(waitFor(state, nowMs), { agent: { isWindingDown: true } })
    case 'end':
      return finish(state, fate.outcome, nowMs)
    case 'capped':
      return finish(state, capOutcome(fate.cap, state.agent, policy), nowMs)
    case 'redirect':
      return update(waitFor(state, nowMs), {
        inbox: { instruction: paragraphs(state.inbox.instruction, fate.instruction) },
        agent: { rounds: state.agent.rounds + 1 },
      })
    case 'limited':
      return afterLimit(state, fate.resetsAtMs, nowMs, policy)
    case 'refused':
      if (fate.mayBeTranscript && mayDoubt) return waitFor(doubtTranscript(state), nowMs)
      return finish(state, fate.outcome, nowMs)
    case 'overfull':
      return afterOverflow(state, fate.detail, wasResume || report.turns > 0, nowMs)
    case 'unresumable':
      // The fault that led to this resume has used a restart already.
      if (wasResume) return waitFor(update(state, { agent: { conversation: undefined } }), nowMs)
      return restart(state, report, nowMs, policy)
    case 'hang':
    case 'crashed':
    case 'api-error': {
      const isSuspect = mayDoubt && state.agent.sinceProgress.failedResumes >= MAX_FAILED_RESUMES
      return restart(isSuspect ? doubtTranscript(state) : state, report, nowMs, policy)
    }
  }
}

/** Whether a task that could end is to go on for a request. Otherwise the request's own run does the work. */
export const mayTakeRequest = (state: TaskState, policy: Policy): boolean =>
  hasUnsentRequest(state) && !spentCap(state.agent, policy)

/** The agent has missed a message, or has wound down for a deadline that a person has since moved. */
const isOwedAnotherTurn = (inbox: InboxState, { isWindingDown }: AgentState): boolean =>
  missedGuidance(inbox).length > 0 ||
  (!isWindingDown && inbox.messages.some(({ purpose }) => purpose === 'wind-down'))

/** What the monitor did to an attempt explains its end better than the exit that followed. */
function fateOf({ phase, isWindingDown }: AgentState, report: AttemptReport): Fate {
  if (phase.kind === 'stopping' && phase.cause.kind === 'lingering' && isWindingDown) {
    // The agent's background work was stopped on purpose, which is no crash.
    if (report.ending.kind === 'crashed')
      return { kind: 'finished', result: { text: report.lastMessage ?? '' } }
  }
  if (phase.kind !== 'stopping' || phase.cause.kind === 'lingering') return report.ending
  return phase.cause.kind === 'fatal' ? phase.cause.ending : phase.cause
}

function describe(fate: Fate): { readonly ended: AttemptEnd; readonly summary: string } {
  switch (fate.kind) {
    case 'finished':
      return { ended: 'finished', summary: 'finished' }
    case 'crashed':
      return { ended: 'crashed', summary: fate.detail }
    case 'unresumable':
      return { ended: 'crashed', summary: 'found no conversation to resume' }
    case 'overfull':
      return { ended: 'api-error', summary: "overfilled the model's context" }
    case 'unfinished':
      return { ended: 'stopped', summary: fate.detail }
    case 'hang':
      return { ended: 'hung', summary: `hung (silent for ${formatDuration(fate.silentMs)})` }
    case 'api-error':
      return { ended: 'api-error', summary: `ended on an API error (${fate.detail})` }
    case 'limited':
      return { ended: 'limited', summary: `hit a ${fate.resetsAtMs ? 'usage' : 'rate'} limit` }
    case 'refused':
      return { ended: fate.ended, summary: `failed (${fate.outcome.reason ?? 'error'})` }
    case 'capped':
      return { ended: 'stopped', summary: `was stopped (${fate.cap})` }
    case 'redirect':
      return { ended: 'stopped', summary: 'was interrupted by the supervisor' }
    case 'wind-down':
      return { ended: 'stopped', summary: 'was interrupted as the deadline came near' }
    case 'end': {
      const { reason, status } = fate.outcome
      return { ended: 'stopped', summary: `was stopped (${reason ?? status})` }
    }
  }
}

function book(agent: AgentState, report: AttemptReport, fate: Fate, nowMs: number): AgentState {
  const attempt = agent.attempts.at(-1)
  if (!attempt) return agent
  const hasProgress = report.turns > 0
  const costUsd = report.sessionCostUsd ?? agent.conversation?.costUsd ?? 0
  const before = hasProgress ? NO_SETBACKS : agent.sinceProgress
  const lastWords =
    report.lastMessage === undefined
      ? agent.result
      : { text: report.lastMessage, structuredOutput: agent.result?.structuredOutput }
  return {
    ...addCost(agent, report),
    attempts: agent.attempts.with(-1, {
      ...attempt,
      ...describe(fate),
      finishedAtMs: nowMs,
      exitCode: report.exitCode,
    }),
    conversation: report.hasTranscript ? { id: attempt.sessionId, costUsd } : undefined,
    shortStops:
      fate.kind === 'unfinished' ? (report.callCount ? 0 : (agent.shortStops ?? 0)) + 1 : undefined,
    turns: agent.turns + report.turns,
    sinceProgress: {
      ...before,
      setbacks: before.setbacks + (hasProgress ? 0 : 1),
      hangs: before.hangs + (fate.kind === 'hang' ? 1 : 0),
      failedResumes: attempt.isResume && !report.hasStarted ? before.failedResumes + 1 : 0,
    },
    model: report.model ?? agent.model,
    result: fate.kind === 'finished' ? fate.result : lastWords,
    denials: distinct([...agent.denials, ...report.denials]).slice(0, MAX_DENIALS),
    analysis: report.analysis ?? agent.analysis,
  }
}

const doubtTranscript = (state: TaskState): TaskState =>
  update(state, { agent: { conversation: undefined, hasDoubtedTranscript: true } })

const distinct = (denials: readonly Denial[]): Denial[] => [
  ...new Map(denials.map((denial) => [`${denial.tool} ${denial.detail}`, denial])).values(),
]

function restart(
  state: TaskState,
  report: AttemptReport,
  nowMs: number,
  policy: Policy,
): TaskState {
  if (state.agent.restarts < policy.maxRestarts) {
    const delayMs = report.turns > 0 ? 0 : backoffMs(state.agent.sinceProgress.setbacks)
    return update(waitFor(state, nowMs + delayMs), {
      agent: { restarts: state.agent.restarts + 1 },
    })
  }
  const last = sentence(`The last attempt ${state.agent.attempts.at(-1)?.summary ?? 'failed'}`)
  const message = `Gave up after ${counted(state.agent.restarts, 'restart')}. ${last} Remove the cause, or raise \`max-restarts\`.`
  return finish(state, abandoned('max-restarts', message), nowMs)
}

function afterLimit(
  state: TaskState,
  resetsAtMs: number | undefined,
  nowMs: number,
  policy: Policy,
): TaskState {
  const { setbacks, limitedAtMs = nowMs } = state.agent.sinceProgress
  const isAhead = resetsAtMs !== undefined && resetsAtMs > nowMs
  const dueMs = isAhead ? resetsAtMs : nowMs + backoffMs(Math.max(1, setbacks))
  if (dueMs - limitedAtMs <= policy.maxLimitWaitMs && dueMs < state.agent.deadlineAtMs) {
    const waiting = waitFor(state, dueMs + (isAhead ? RESET_MARGIN_MS : 0))
    return update(waiting, {
      agent: { sinceProgress: { ...state.agent.sinceProgress, limitedAtMs } },
    })
  }
  const cause = isAhead
    ? `The usage limit resets at ${formatTime(dueMs)}, later than`
    : 'The API has been refusing requests over a limit for as long as'
  const bound = dueMs < state.agent.deadlineAtMs ? 'max-limit-wait' : 'deadline'
  const outcome: Outcome = {
    status: 'suspended',
    reason: resetsAtMs === undefined ? 'rate-limit' : 'usage-limit',
    message: `${cause} \`${bound}\` allows.${policy.hasCheckpoints ? '' : ` Run the task again later, or raise \`${bound}\`.`}`,
    resumeAtMs: dueMs,
  }
  return finish(state, outcome, nowMs)
}
