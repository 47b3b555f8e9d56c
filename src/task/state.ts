import type { Analysis, Check, SupervisorCall, WorkMark } from './checks.js'
import type { AgentResult, AttemptEnd, Denial, Ending, Spend } from './ending.js'
import type { Outcome } from './outcome.js'

/** Why the monitor stops a live attempt. */
export type StopCause =
  | { readonly kind: 'hang'; readonly silentMs: number }
  | { readonly kind: 'lingering' }
  | { readonly kind: 'wind-down' }
  /** The way the attempt would end is known already, so there is no point in waiting for it. */
  | { readonly kind: 'foregone'; readonly ending: Ending }
  | { readonly kind: 'redirect'; readonly instruction: string }
  | { readonly kind: 'end'; readonly outcome: Outcome }

export type Phase =
  | { readonly kind: 'waiting'; readonly untilMs: number }
  | { readonly kind: 'running' }
  | { readonly kind: 'stopping'; readonly cause: StopCause }
  | { readonly kind: 'reviewing'; readonly result: AgentResult }
  | { readonly kind: 'finished'; readonly outcome: Outcome; readonly atMs: number }

export interface Attempt {
  readonly number: number
  readonly sessionId: string
  readonly isResume: boolean
  readonly startedAtMs: number
  readonly finishedAtMs?: number
  readonly exitCode?: number
  readonly ended?: AttemptEnd
  /** How it ended, as the rest of a sentence that starts "attempt 1". */
  readonly summary?: string
}

/** Everything that a monitor needs to take a task over. It is stored as JSON. */
export interface TaskState extends Spend {
  readonly phase: Phase
  readonly deadlineAtMs: number
  readonly attempts: readonly Attempt[]
  /** The conversation that the next attempt resumes. Without one it starts afresh. */
  readonly conversation?: {
    readonly id: string
    readonly costUsd: number
  }
  /** A follow-up that the agent has not answered yet. */
  readonly instruction?: string
  /** What has changed since the job before, until the agent has read it. */
  readonly notice?: string
  /** The deadline is near, and the agent is only to bring its work to a clean point. */
  readonly isWindingDown?: true
  readonly restarts: number
  readonly rounds: number
  /** A fresh start was already tried on the suspicion of a damaged transcript. */
  readonly hasDoubtedTranscript: boolean
  readonly sinceProgress: {
    readonly setbacks: number
    readonly hangs: number
    readonly failedResumes: number
    readonly limitedAtMs?: number
  }
  readonly model?: string
  readonly result?: AgentResult
  readonly denials: readonly Denial[]
  /** The work as it was before a person's follow-up, which has to change something of its own. */
  readonly followedUpAt?: WorkMark
  readonly reading?: Analysis
  readonly checks: readonly (Check & { readonly attempt: number; readonly mark: WorkMark })[]
  readonly consultations: readonly (SupervisorCall & { readonly attempt: number })[]
}

export const NO_SETBACKS = { setbacks: 0, hangs: 0, failedResumes: 0 } as const

export const initialState = (deadlineAtMs: number): TaskState => ({
  phase: { kind: 'waiting', untilMs: 0 },
  deadlineAtMs,
  attempts: [],
  restarts: 0,
  rounds: 0,
  turns: 0,
  costUsd: 0,
  costIsEstimate: false,
  hasDoubtedTranscript: false,
  sinceProgress: NO_SETBACKS,
  denials: [],
  checks: [],
  consultations: [],
})

/** A person takes a task up again: one that has ended gets another attempt, any gets a new deadline. */
export function reopen(
  state: TaskState,
  deadlineAtMs: number,
  prompt?: { readonly instruction: string; readonly mark?: WorkMark },
): TaskState {
  if (state.phase.kind !== 'finished') return { ...state, deadlineAtMs, isWindingDown: undefined }
  const { status, reason } = state.phase.outcome
  return {
    ...state,
    phase: { kind: 'waiting', untilMs: 0 },
    deadlineAtMs,
    isWindingDown: undefined,
    instruction: prompt?.instruction ?? state.instruction,
    result: prompt ? undefined : state.result,
    sinceProgress: NO_SETBACKS,
    // These have been judged and reported. A tool that is still denied will be denied again.
    denials: status === 'completed' || reason === 'permission-denied' ? [] : state.denials,
    followedUpAt: status === 'completed' ? prompt?.mark : state.followedUpAt,
  }
}

export const finish = (state: TaskState, outcome: Outcome, atMs: number): TaskState => ({
  ...state,
  phase: { kind: 'finished', outcome, atMs },
})

export const addCost = (state: TaskState, cost: Omit<Spend, 'turns'>): TaskState => ({
  ...state,
  costUsd: state.costUsd + cost.costUsd,
  costIsEstimate: state.costIsEstimate || cost.costIsEstimate,
})

export const addSupervisorCall = (state: TaskState, consultation: SupervisorCall): TaskState => ({
  ...addCost(state, consultation),
  consultations: [...state.consultations, { ...consultation, attempt: state.attempts.length }],
})
