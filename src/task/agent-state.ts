import type { Analysis, Check, SupervisorCall } from './checks.js'
import type { AgentResult, AttemptEnd, AttemptEnding, Denial, Spend } from './ending.js'
import type { Message } from './messages.js'
import { type Outcome, RUNNER_LOST } from './outcome.js'
import type { Proposal, ToolScope } from './proposals.js'
import type { LiveRequest } from './requests.js'
import type { WorkMark } from './workspace.js'

/** Why the monitor stops a live attempt. */
export type StopCause =
  | { readonly kind: 'hang'; readonly silentMs: number }
  | { readonly kind: 'lingering' }
  | { readonly kind: 'wind-down' }
  /** The way the attempt would end is known already, so there is no point in waiting for it. */
  | { readonly kind: 'fatal'; readonly ending: AttemptEnding }
  | { readonly kind: 'redirect'; readonly instruction: string }
  | { readonly kind: 'end'; readonly outcome: Outcome }

export interface Finished {
  readonly kind: 'finished'
  readonly outcome: Outcome
  readonly atMs: number
}

export type Phase =
  /** With `endsAs`, only the files of a checkpoint are restored, and no agent is launched. */
  | { readonly kind: 'waiting'; readonly untilMs: number; readonly endsAs?: Finished }
  | { readonly kind: 'running' }
  | { readonly kind: 'stopping'; readonly cause: StopCause }
  | { readonly kind: 'reviewing'; readonly result: AgentResult }
  | Finished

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

/** The part of a task's state that belongs to no machine, and so travels in a checkpoint. */
export interface AgentState extends Spend {
  readonly phase: Phase
  readonly deadlineAtMs: number
  readonly attempts: readonly Attempt[]
  /** The conversation that the next attempt resumes. Without one it starts afresh. */
  readonly conversation?: {
    readonly id: string
    readonly costUsd: number
  }
  /** What people have asked or answered since the prompt, oldest first. It is part of the task. */
  readonly followUps: readonly string[]
  /** What the agent is to be told next, until it has answered. */
  readonly instruction?: string
  /** What has changed since the job before, until the agent has read it. */
  readonly notice?: string
  /** What was sent to the live attempt after its prompt, oldest first. */
  readonly messages?: readonly Message[]
  /** What people have asked while the task ran, oldest first. */
  readonly requests?: readonly LiveRequest[]
  /** What the agent has asked Longhaul to do on GitHub, oldest first. */
  readonly proposals?: readonly Proposal[]
  readonly toolScope?: ToolScope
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
  /** How many attempts in a row have stopped short, with no tool call since the first. */
  readonly shortStops?: number

  readonly model?: string
  readonly claudeVersion?: string
  readonly result?: AgentResult
  readonly denials: readonly Denial[]
  /** The work as it was before a person's follow-up, which has to change something of its own. */
  readonly followedUpAt?: WorkMark
  readonly analysis?: Analysis
  readonly checks: readonly (Check & { readonly attempt: number; readonly mark: WorkMark })[]
  readonly supervisorCalls: readonly (SupervisorCall & { readonly attempt: number })[]
}

/** Whether this is the state of a checkpoint that was stored while its task ran. */
export const wasLost = ({ phase }: AgentState): boolean =>
  phase.kind === 'finished' && phase.outcome.reason === RUNNER_LOST.reason

export const NO_SETBACKS = { setbacks: 0, hangs: 0, failedResumes: 0 } as const

export const initialAgentState = (deadlineAtMs: number): AgentState => ({
  phase: { kind: 'waiting', untilMs: 0 },
  deadlineAtMs,
  attempts: [],
  followUps: [],
  restarts: 0,
  rounds: 0,
  turns: 0,
  costUsd: 0,
  costIsEstimate: false,
  hasDoubtedTranscript: false,
  sinceProgress: NO_SETBACKS,
  denials: [],
  checks: [],
  supervisorCalls: [],
})
