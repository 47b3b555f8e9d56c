import { type AgentState, initialAgentState } from './agent-state.js'
import type { SupervisorCall } from './checks.js'
import type { RequestLink, TaskComments } from './comment.js'
import type { Spend } from './ending.js'
import type { Isolation } from './isolation.js'
import type { Changes, Delivery, Manifest } from './manifest.js'
import { isParked, NOT_DELIVERED, NOT_SAVED, type Outcome } from './outcome.js'
import type { Layer } from './stack.js'
import type { TestCheck } from './test-check.js'
import type { Baseline, FinalSnapshot, TaskBranch, Workspace } from './workspace.js'

/** What has been done about the task's ending, so that whoever takes over repeats none of it. */
export interface Effects {
  /** No process is left, changes.patch is written and the log has its last line. */
  readonly isSummaryLogged?: boolean
  /** The delivery counts as failed, but has a step or a try still to come. */
  readonly isDeliveryDue?: boolean
  /** The remote has a record by which a later run can open the pull request. */
  readonly hasRecord?: boolean
  readonly isNotified?: boolean
  /** Whether a later run can go on from a checkpoint. Undefined until storing one has been tried. */
  readonly isCheckpointStored?: boolean
  readonly artifactUrl?: string
  /** The work is on no branch, and neither the artifact nor a checkpoint could be stored. */
  readonly isOnlyOnRunner?: boolean
  readonly commentUrl?: string
  readonly hasReplied?: boolean
}

/** What a task needs whose monitor holds the tokens. */
export interface Live {
  readonly checkpointIntervalMs: number
  /** Comments count as requests to this run from this time on GitHub's clock. */
  readonly listensFromMs?: number
  /** The keys of the requests that other runs have dealt with. */
  readonly pastRequests?: readonly string[]
  /** The key of the request that has stopped the task. */
  readonly stopRequest?: string
  /** The artifacts of the checkpoints that were stored while the task ran, oldest first. */
  readonly checkpoints?: readonly string[]
  /** A checkpoint of another run with a higher id than this is a later run's. */
  readonly lastForeignCheckpoint?: number
  readonly isSuperseded?: boolean
}

/** Finished work on a task's branch, as the run that pushed it has described it. */
export interface PushedWork {
  readonly manifest: Manifest
  readonly runUrl: string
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
  /** Settled by a trial launch before the task first runs on this machine. Without it, the level is `off`. */
  readonly isolation?: Isolation
  /** Without a workspace, the task works on its directory as it finds it. */
  readonly workspace?: Workspace
  /** For a task that is passed over as its pull request is open: what its dependants start from. */
  readonly inReview?: Layer
  readonly baseline?: Baseline
  readonly taskBranch?: TaskBranch
  /** The work as it was last read. It is dropped when another attempt starts. */
  readonly final?: FinalSnapshot
  /** The baseline with what `verify` and commit hooks have written, which is not the agent's work. */
  readonly checksTree?: string
  /** The keys of the findings that the agent has been sent back for. */
  readonly toldFindings?: readonly string[]
  readonly changes?: Changes
  /** The last commit that was pushed and the snapshot that it came from. A follow-up builds on them. */
  readonly pushed?: { readonly commit: string; readonly tree: string }
  /** What the pushed work is called, in the agent's words where it has given any. */
  readonly title?: string
  readonly delivery?: Delivery
  /** Set if this run only opens the pull request for an earlier run's work. */
  readonly earlierWork?: PushedWork
  /** The comment or review that has asked for this run. */
  readonly request?: RequestLink
  readonly live?: Live
  /** For a task that goes on from a checkpoint: its turns at that time. */
  readonly restoredTurns?: number
  readonly comments?: TaskComments
  /** What went wrong or was left out beside the outcome, since the task was last taken up. */
  readonly warnings?: readonly string[]
  readonly testCheck?: TestCheck
  readonly effects: Effects
}

export const initialState = (
  startedAtMs: number,
  deadlineAtMs: number,
  installation: Installation,
): TaskState => ({ ...initialAgentState(deadlineAtMs), ...installation, startedAtMs, effects: {} })

/** How the task ended, delivery included. Undefined while it runs. */
export function outcomeOf({
  phase,
  delivery,
  effects,
}: Pick<TaskState, 'phase'> & Partial<Pick<TaskState, 'delivery' | 'effects'>>):
  Outcome | undefined {
  if (phase.kind !== 'finished') return undefined
  if (phase.outcome.status !== 'completed') return phase.outcome
  if (delivery?.state === 'failed')
    return { status: 'completed', reason: NOT_DELIVERED, message: delivery.problem ?? undefined }
  if (!effects?.isOnlyOnRunner) return phase.outcome
  const message =
    'The artifact could not be uploaded, so the work would be lost with the runner. The job summary has the patch, if it fits.'
  return { status: 'completed', reason: NOT_SAVED, message }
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
