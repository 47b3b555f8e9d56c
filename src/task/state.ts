import type { Analysis, Check, SupervisorCall } from './checks.js'
import type { TaskComments } from './comment.js'
import type { AgentResult, AttemptEnd, AttemptEnding, Denial, Spend } from './ending.js'
import type { Changes, Delivery } from './manifest.js'
import { isParked, NOT_DELIVERED, type Outcome } from './outcome.js'
import type { Baseline, FinalSnapshot, WorkMark, Workspace } from './workspace.js'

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
  readonly analysis?: Analysis
  readonly checks: readonly (Check & { readonly attempt: number; readonly mark: WorkMark })[]
  readonly supervisorCalls: readonly (SupervisorCall & { readonly attempt: number })[]
}

/** What has been done about the task's ending, so that whoever takes over repeats none of it. */
export interface Effects {
  /** No process is left, changes.patch is written and the log has its last line. */
  readonly isSummaryLogged?: boolean
  readonly isNotified?: boolean
  /** Whether a later run can go on from a checkpoint. Undefined until storing one has been tried. */
  readonly isCheckpointStored?: boolean
  readonly artifactUrl?: string
  readonly commentUrl?: string
}

/** What is settled about this machine when a task is created on it. */
export interface Installation {
  /** Marks the task's processes. */
  readonly tag: string
  readonly tmux: { readonly socket: string; readonly sessionName: string }
  /** The variables that held secrets, so that a later monitor can tell which it lacks. */
  readonly secretNames: readonly string[]
}

/** All that changes about a task, and all that a monitor needs to take it over. Only `step` changes it. */
export interface TaskState extends AgentState, Installation {
  readonly startedAtMs: number
  /** The scheduler has got to the task in this job. */
  readonly isScheduled?: boolean
  /** The Claude Code that was installed or found, for a task that names none. */
  readonly claudePath?: string
  /** Without a workspace, the task works on its directory as it finds it. */
  readonly workspace?: Workspace
  readonly baseline?: Baseline
  readonly final?: FinalSnapshot
  readonly changes?: Changes
  /** The last commit that was pushed and the snapshot that it came from. A follow-up builds on them. */
  readonly pushed?: { readonly commit: string; readonly tree: string }
  readonly delivery?: Delivery
  /** For a task that goes on from a checkpoint: its turns at that time. */
  readonly restoredTurns?: number
  readonly comments?: TaskComments
  readonly effects: Effects
}

export const NO_SETBACKS = { setbacks: 0, hangs: 0, failedResumes: 0 } as const

export const initialState = (
  startedAtMs: number,
  deadlineAtMs: number,
  installation: Installation,
): TaskState => ({
  ...installation,
  phase: { kind: 'waiting', untilMs: 0 },
  startedAtMs,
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
  effects: {},
})

/** How the task ended, delivery included. Undefined while it runs. */
export function outcomeOf({
  phase,
  delivery,
}: Pick<TaskState, 'phase' | 'delivery'>): Outcome | undefined {
  if (phase.kind !== 'finished') return undefined
  if (phase.outcome.status !== 'completed' || delivery?.state !== 'failed') return phase.outcome
  return { status: 'completed', reason: NOT_DELIVERED, message: delivery.problem ?? undefined }
}

/** Whether the task is parked and a later run can go on from its checkpoint. */
export const isParkedSafely = ({ phase, effects }: TaskState): boolean =>
  phase.kind === 'finished' && isParked(phase.outcome.status) && effects.isCheckpointStored === true

export const finish = (state: TaskState, outcome: Outcome, atMs: number): TaskState => ({
  ...state,
  phase: { kind: 'finished', outcome, atMs },
})

export const addCost = (state: TaskState, cost: Omit<Spend, 'turns'>): TaskState => ({
  ...state,
  costUsd: state.costUsd + cost.costUsd,
  costIsEstimate: state.costIsEstimate || cost.costIsEstimate,
})

export const addSupervisorCall = (state: TaskState, supervisorCall: SupervisorCall): TaskState => ({
  ...addCost(state, supervisorCall),
  supervisorCalls: [
    ...state.supervisorCalls,
    { ...supervisorCall, attempt: state.attempts.length },
  ],
})
