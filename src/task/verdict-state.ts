import * as v from 'valibot'
import type { Finding } from './findings.js'
import type { Outcome } from './outcome.js'
import * as is from './schema.js'
import { TestCheck } from './test-check.js'
import { WorkMark } from './workspace.js'

/** One run of `verify`. */
export const VerifyRun = v.object({
  /** Undefined when `verify` ran out of time. */
  exitCode: is.maybeNumber,
  durationMs: is.number,
  /** If it failed: the first error and the end of the output, redacted. */
  excerpt: is.text,
})
export type VerifyRun = is.Infer<typeof VerifyRun>

export const SupervisorVerdict = v.variant('action', [
  v.object({ action: v.literal('continue'), reason: is.text }),
  v.object({ action: v.literal('inject'), command: is.text, reason: is.text }),
  v.object({
    action: v.literal('stop'),
    outcome: v.picklist(['done', 'failed', 'needs-input']),
    reason: is.text,
  }),
])
export type SupervisorVerdict = is.Infer<typeof SupervisorVerdict>

export type Occasion = SupervisorCall['occasion']

/** One question to the supervisor, with all its tries. */
export const SupervisorCall = v.object({
  occasion: v.picklist(['end-of-turn', 'mid-run']),
  atMs: is.number,
  verdict: v.optional(SupervisorVerdict),
  /** Why there is no verdict. */
  problem: is.maybeText,
  costUsd: is.number,
  costIsEstimate: is.flag,
})
export type SupervisorCall = is.Infer<typeof SupervisorCall>

/** What is known about a turn that the agent finished. */
export interface Evidence {
  /** Set when tools were denied and the task has changed nothing. */
  readonly isBlockedByPermissions: boolean
  readonly findings?: readonly Finding[]
  /** Why the work could not be inspected or checked at all. */
  readonly obstacle?: Outcome | 'interrupted'
  readonly check?: VerifyRun & {
    /** Whether any file changed since the last run of `verify`. */
    readonly followsChange: boolean
    readonly mark: WorkMark
  }
  readonly supervisorCall?: SupervisorCall
}

export const ANALYZER_STATES = ['running', 'completed', 'error', 'prompt_ready'] as const

/** What the analyzer makes of the output. */
export const Analysis = v.object({
  state: v.picklist(ANALYZER_STATES),
  confidence: is.number,
  evidence: is.texts,
})
export type Analysis = is.Infer<typeof Analysis>

/** Text that speaks for a state. `pattern` is a regular expression. */
export const TextPattern = v.object({
  pattern: is.text,
  state: Analysis.entries.state,
  weight: is.number,
})
export type TextPattern = is.Infer<typeof TextPattern>

/** What has been found of the work, over all attempts. */
export const VerdictState = v.object({
  verifyRuns: v.array(v.object({ ...VerifyRun.entries, attempt: is.number, mark: WorkMark })),
  supervisorCalls: v.array(v.object({ ...SupervisorCall.entries, attempt: is.number })),
  /** The keys of the findings that the agent has been sent back for. */
  toldFindings: is.maybeTexts,
  testCheck: v.optional(TestCheck),
})
export type VerdictState = is.Infer<typeof VerdictState>

export const VERDICT_EVENTS = {
  'tests-checked': ({ testCheck }: { testCheck: TestCheck }) => ({ testCheck }),
} satisfies is.Transitions<VerdictState>
