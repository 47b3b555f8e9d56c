import * as v from 'valibot'
import type { Finding } from './findings.js'
import type {} from './manifest.js'
import type { Outcome } from './outcome.js'
import * as is from './schema.js'
import { TestCheck } from './test-check.js'
import { roundUsd } from './text.js'
import { Acceptance, Caveat, Criterion, Verdict } from './verdict.js'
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

/** `verify` on a clean checkout of a tree. */
export const CleanRun = v.object({
  ...VerifyRun.entries,
  tree: is.text,
  /** It was `setup` that failed there, so `verify` did not run. */
  isOfSetup: is.maybeFlag,
})
export type CleanRun = is.Infer<typeof CleanRun>

/** Why the agent has changed a check. It holds for one `version` of the file, the next that is judged. */
const Explanation = v.object({ path: is.text, reason: is.text, version: is.maybeText })
export type Explanation = is.Infer<typeof Explanation>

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
    /** It is the last run, which still holds. */
    readonly isRecorded?: boolean
    /** What else the agent is to know about a failure. */
    readonly notes?: readonly string[]
  }
  /** Nothing is decided until a step with a token has looked whether the branch has moved. */
  readonly isPaused?: boolean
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
  /** What the work that was last read changes. */
  survey: v.optional(v.pick(Verdict, ['tree', 'merge_base', 'sensitive_files'])),
  testCheck: v.optional(TestCheck),
  cleanRuns: v.optional(v.array(CleanRun)),
  /** The run on a clean checkout of a delivered tree, which decides about it. */
  decidingRun: v.optional(CleanRun),
  failedBefore: is.maybeFlag,
  /** The changed checks that the agent has been asked about. */
  questionedChecks: is.maybeTexts,
  explanations: v.optional(v.array(Explanation)),
  /** One for each time that a reviewer has run. */
  reviews: v.optional(v.array(Acceptance)),
  /** How often the reviewer has sent the agent back since a person last asked. */
  reviewRounds: is.maybeNumber,
  /** Of a reviewer's own task: its answer. */
  reportedCriteria: v.optional(v.array(Criterion)),
  caveats: v.optional(v.array(Caveat)),
})
export type VerdictState = is.Infer<typeof VerdictState>

const KEPT_CLEAN_RUNS = 20

export const VERDICT_EVENTS = {
  'tests-checked': ({ testCheck }: { testCheck: TestCheck }) => ({ testCheck }),
  surveyed: (event: Required<Pick<VerdictState, 'survey'>> & Pick<VerdictState, 'testCheck'>) => ({
    survey: event.survey,
    testCheck: event.testCheck,
  }),
  'clean-run-ended': ({ run }: { run: CleanRun }, { cleanRuns = [] }) => ({
    cleanRuns: [...cleanRuns, run].slice(-KEPT_CLEAN_RUNS),
  }),
  decided: ({ run }: { run: CleanRun }) => ({ decidingRun: run }),
  'start-verified': ({ hasFailed }: { hasFailed: boolean }) => ({ failedBefore: hasFailed }),
  'checks-questioned': ({ paths }: { paths: readonly string[] }) => ({ questionedChecks: paths }),
  explained: (event: { explanations: readonly Explanation[] }, { explanations = [] }) => ({
    explanations: [
      ...explanations.filter(({ path }) => !event.explanations.some((one) => one.path === path)),
      ...event.explanations,
    ],
  }),
  reviewed: (event: { review: Acceptance; costIsEstimate: boolean }, { reviews = [] }) => ({
    reviews: [...reviews, event.review],
  }),
  'criteria-reported': ({ criteria }: { criteria: readonly Criterion[] }) => ({
    reportedCriteria: criteria,
  }),
  'caveat-noted': ({ caveat }: { caveat: Caveat }, { caveats = [] }) => ({
    caveats: [...caveats.filter(({ text }) => text !== caveat.text), caveat],
  }),
} satisfies is.Transitions<VerdictState>

/** What is true of the branch for as long as it stays as it is, and so outlasts a follow-up. */
export const lastingPart = ({ explanations, reviews }: VerdictState): Partial<VerdictState> => ({
  explanations,
  reviews: reviews?.slice(-1).map((review) => ({ ...review, cost_usd: 0 })),
})

export function verdictOf(state: VerdictState): Verdict | undefined {
  const { survey, decidingRun, failedBefore = null, caveats = [] } = state
  if (!survey) return undefined
  const ending = decidingRun?.exitCode === 0 ? 'passed' : 'failed'
  const clean = decidingRun?.tree === survey.tree ? ending : null
  return { ...survey, clean_checkout: clean, failed_before: failedBefore, caveats }
}

/** The last review, with the cost of all. */
export function acceptanceOf({ reviews = [] }: VerdictState): Acceptance | undefined {
  const last = reviews.at(-1)
  return (
    last && {
      ...last,
      cost_usd: roundUsd(reviews.reduce((sum, review) => sum + review.cost_usd, 0)),
    }
  )
}
