import * as v from 'valibot'
import { Outcome } from './outcome.js'
import { flag, type Infer, kind, maybeNumber, maybeText, number, text, texts } from './schema.js'
import type { Analysis } from './verdict-state.js'

export const ATTEMPT_ENDS = [
  'finished',
  'crashed',
  'hung',
  'api-error',
  'limited',
  'stopped',
] as const

export type AttemptEnd = (typeof ATTEMPT_ENDS)[number]

/** What the agent handed in at the end of a turn. */
export const AgentResult = v.object({
  text,
  structuredOutput: v.optional(v.unknown()),
  /** Set when the agent said, in the agreed way, that it is blocked. */
  question: maybeText,
  /** Set when it said, in the agreed way, why it could not do the task. */
  gaveUp: maybeText,
})
export type AgentResult = Infer<typeof AgentResult>

/** How one Claude Code process ended, going by what it left behind. */
export const AttemptEnding = v.variant('kind', [
  kind('finished', { result: AgentResult }),
  kind('crashed', { detail: text }),
  kind('api-error', { detail: text }),
  kind('limited', { resetsAtMs: maybeNumber }),
  kind('unresumable', {}),
  // The conversation does not fit the model's context, and compaction cannot mend that.
  kind('overfull', { detail: text }),
  // The turn ended with no proof that the agent had finished. `outcome` is for when that keeps happening.
  kind('unfinished', { detail: text, outcome: Outcome }),
  kind('capped', { cap: v.picklist(['max-turns', 'max-cost']) }),
  // With `mayBeTranscript`, the refusal could be down to a damaged conversation.
  kind('refused', { ended: v.picklist(ATTEMPT_ENDS), outcome: Outcome, mayBeTranscript: flag }),
])
export type AttemptEnding = Infer<typeof AttemptEnding>

export const Denial = v.object({
  tool: text,
  detail: text,
  /** The entries for `allowed-tools` that would permit the call. */
  rules: texts,
})
export type Denial = Infer<typeof Denial>

/** What one attempt has used. */
export const Spend = v.object({
  turns: number,
  costUsd: number,
  costIsEstimate: flag,
})
export type Spend = Infer<typeof Spend>

/** All that is known about an attempt once its processes are gone. */
export interface AttemptReport extends Spend {
  readonly ending: AttemptEnding
  readonly exitCode: number | undefined
  /** Claude Code got as far as opening the conversation. */
  readonly hasStarted: boolean
  /** There is a transcript that holds the task. */
  readonly hasTranscript: boolean
  /** Claude Code's own running total for the conversation. */
  readonly sessionCostUsd?: number
  readonly callCount?: number
  readonly takenIds?: readonly string[]
  readonly model?: string
  readonly lastMessage?: string
  readonly denials: readonly Denial[]
  readonly analysis?: Analysis
}
