import type { Analysis } from './checks.js'
import type { Outcome } from './outcome.js'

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
export interface AgentResult {
  readonly text: string
  readonly structuredOutput?: unknown
  /** Set when the agent said, in the agreed way, that it is blocked. */
  readonly question?: string
}

/** How one Claude Code process ended, going by what it left behind. */
export type AttemptEnding =
  | { readonly kind: 'finished'; readonly result: AgentResult }
  | { readonly kind: 'crashed'; readonly detail: string }
  | { readonly kind: 'api-error'; readonly detail: string }
  | { readonly kind: 'limited'; readonly resetsAtMs: number | undefined }
  | { readonly kind: 'unresumable' }
  /** The turn ended with no proof that the agent had finished. `outcome` is for when that keeps happening. */
  | { readonly kind: 'unfinished'; readonly detail: string; readonly outcome: Outcome }
  | { readonly kind: 'capped'; readonly cap: 'max-turns' | 'max-cost' }
  | {
      readonly kind: 'refused'
      readonly ended: AttemptEnd
      readonly outcome: Outcome
      /** The refusal could be down to a damaged conversation. */
      readonly mayBeTranscript: boolean
    }

export interface Denial {
  readonly tool: string
  readonly detail: string
  /** The entries for `allowed-tools` that would permit the call. */
  readonly rules: readonly string[]
}

/** What one attempt has used. */
export interface Spend {
  readonly turns: number
  readonly costUsd: number
  readonly costIsEstimate: boolean
}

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
