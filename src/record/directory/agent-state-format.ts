// How the agent's state is stored, in checkpoints and in task directories alike. The names here
// are frozen: fields may be added, as optional ones, and none may change.
import * as v from 'valibot'
import type { AgentState } from '../../task/agent-state.js'
import { ANALYZER_STATES } from '../../task/checks.js'
import { ATTEMPT_ENDS } from '../../task/ending.js'
import { MESSAGE_PURPOSES } from '../../task/messages.js'
import { neverStarted, type Outcome, OUTSIDE_CAUSES, STATUSES } from '../../task/outcome.js'
import { Proposal, ToolScope } from '../../task/proposals.js'
import { storedAs } from './stored-as.js'

const text = v.string()
const number = v.number()
const flag = v.boolean()
const maybeText = v.optional(text)
const maybeNumber = v.optional(number)
const maybeFlag = v.optional(flag)

const NEVER_STARTED = 'Never started. '

/** Longhaul 1.0 stored no cause. It told these endings by their reason or their words. */
function withCause(outcome: Outcome): Outcome {
  const { reason, message = '' } = outcome
  if (message.startsWith(NEVER_STARTED)) {
    return withCause(neverStarted({ ...outcome, message: message.slice(NEVER_STARTED.length) }))
  }
  if (reason === 'authentication' || reason === 'billing') return { cause: 'account', ...outcome }
  if (reason === 'monitor-lost') return { cause: 'monitor', ...outcome }
  const isBatchBudget = message.startsWith('The batch has spent its budget.')
  return isBatchBudget && reason === 'max-cost' ? { cause: 'batch', ...outcome } : outcome
}

const StoredOutcome = v.pipe(
  storedAs<Outcome>()(
    v.object({
      status: v.picklist(STATUSES.filter((status) => status !== 'running')),
      reason: maybeText,
      message: maybeText,
      resumeAtMs: maybeNumber,
      cause: v.optional(v.picklist(OUTSIDE_CAUSES)),
      apiStatus: maybeNumber,
      neverStarted: maybeFlag,
    }),
  ),
  v.transform(withCause),
)

const kind = <const Kind extends string, Entries extends v.ObjectEntries>(
  name: Kind,
  entries: Entries,
): v.ObjectSchema<Entries & { kind: v.LiteralSchema<Kind, undefined> }, undefined> =>
  v.object({ ...entries, kind: v.literal(name) })

const Result = v.object({ text, structuredOutput: v.optional(v.unknown()), question: maybeText })

const Ending = v.variant('kind', [
  kind('finished', { result: Result }),
  kind('crashed', { detail: text }),
  kind('api-error', { detail: text }),
  kind('limited', { resetsAtMs: maybeNumber }),
  kind('unresumable', {}),
  kind('unfinished', { detail: text, outcome: StoredOutcome }),

  kind('capped', { cap: v.picklist(['max-turns', 'max-cost']) }),
  kind('refused', {
    ended: v.picklist(ATTEMPT_ENDS),
    outcome: StoredOutcome,
    mayBeTranscript: flag,
  }),
])

const Cause = v.variant('kind', [
  kind('hang', { silentMs: number }),
  kind('lingering', {}),
  kind('wind-down', {}),
  v.object({
    // Longhaul 1.0 had another name for this cause. It never stands in a checkpoint.
    kind: v.pipe(
      v.picklist(['fatal', 'foregone']),
      v.transform(() => 'fatal' as const),
    ),
    ending: Ending,
  }),
  kind('redirect', { instruction: text }),
  kind('end', { outcome: StoredOutcome }),
])

const Ended = kind('finished', { outcome: StoredOutcome, atMs: number })
const Mark = v.object({ atMs: number, tree: maybeText })

const Verdict = v.variant('action', [
  v.object({ action: v.literal('continue'), reason: text }),
  v.object({ action: v.literal('inject'), command: text, reason: text }),
  v.object({
    action: v.literal('stop'),
    outcome: v.picklist(['done', 'failed', 'needs-input']),
    reason: text,
  }),
])

const Stored = v.object({
  phase: v.variant('kind', [
    kind('waiting', { untilMs: number, endsAs: v.optional(Ended) }),
    kind('running', {}),
    kind('stopping', { cause: Cause }),
    kind('reviewing', { result: Result }),
    Ended,
  ]),
  deadlineAtMs: number,
  attempts: v.array(
    v.object({
      number,
      sessionId: text,
      isResume: flag,
      startedAtMs: number,
      finishedAtMs: maybeNumber,
      exitCode: maybeNumber,
      ended: v.optional(v.picklist(ATTEMPT_ENDS)),
      summary: maybeText,
    }),
  ),
  // The id becomes a path and an argument.
  conversation: v.optional(v.object({ id: v.pipe(text, v.uuid()), costUsd: number })),
  followUps: v.optional(v.array(text), []),
  instruction: maybeText,
  notice: maybeText,
  messages: v.optional(
    v.array(
      v.object({
        purpose: v.picklist(MESSAGE_PURPOSES),
        text,
        sentAtMs: number,
        interrupts: maybeFlag,
        isTaken: maybeFlag,
      }),
    ),
  ),
  requests: v.optional(
    v.array(
      v.object({
        key: text,
        thread: number,
        reviewThread: maybeNumber,
        words: text,
        text,
        position: maybeNumber,
        takenAtTurn: maybeNumber,
        isAnswered: maybeFlag,
      }),
    ),
  ),
  proposals: v.optional(v.array(Proposal)),
  toolScope: v.optional(ToolScope),
  shortStops: maybeNumber,

  isWindingDown: v.optional(v.literal(true)),
  restarts: number,
  rounds: number,
  turns: number,
  costUsd: number,
  costIsEstimate: flag,
  hasDoubtedTranscript: flag,
  sinceProgress: v.object({
    setbacks: number,
    hangs: number,
    failedResumes: number,
    limitedAtMs: maybeNumber,
  }),
  model: maybeText,
  claudeVersion: maybeText,
  result: v.optional(Result),
  denials: v.array(v.object({ tool: text, detail: text, rules: v.array(text) })),
  followedUpAt: v.optional(Mark),
  reading: v.optional(
    v.object({ state: v.picklist(ANALYZER_STATES), confidence: number, evidence: v.array(text) }),
  ),
  checks: v.array(
    v.object({
      attempt: number,
      exitCode: maybeNumber,
      durationMs: number,
      excerpt: text,
      mark: Mark,
    }),
  ),
  consultations: v.array(
    v.object({
      attempt: number,
      occasion: v.picklist(['end-of-turn', 'mid-run']),
      atMs: number,
      verdict: v.optional(Verdict),
      problem: maybeText,
      costUsd: number,
      costIsEstimate: flag,
    }),
  ),
})

export const StoredAgentState = storedAs<AgentState>()(
  v.pipe(
    Stored,
    v.transform(({ reading, consultations, ...same }) => ({
      ...same,
      analysis: reading,
      supervisorCalls: consultations,
    })),
  ),
)

/** The stored form of the agent's state. Whatever else `state` holds is left out. */
export function storeAgentState(state: AgentState): object {
  const renamed = { ...state, reading: state.analysis, consultations: state.supervisorCalls }
  return Object.fromEntries(Object.entries(renamed).filter(([name]) => name in Stored.entries))
}
