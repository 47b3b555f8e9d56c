// The part of the state machine that is not about attempts: what happens before and after them.
import { type AgentState, NO_SETBACKS, wasLost } from './agent-state.js'
import type { Manifest } from './manifest.js'
import { neverStarted, type Outcome } from './outcome.js'
import { addRequest, isTaken, type LiveRequest } from './requests.js'
import { finish, type PushedWork, type TaskState } from './state.js'
import type { WorkMark } from './workspace.js'

/** What a person has to say to a task that has ended. */
export interface FollowUp {
  /** The person's own words, which become part of the task. */
  readonly words?: string
  /** What the agent is told: the words, with whatever surrounds them. */
  readonly instruction: string
}

/**
 * What a job does with a task's checkpoint:
 * - `not-due`: nothing yet, as the task waits for a limit or an answer;
 * - `restore-only`: put its files in place, for a person to take over or to be delivered;
 * - `go-on`: another attempt under the same caps;
 * - `follow-up`: new work in the same conversation, under fresh caps.
 */
export type Resumption = 'not-due' | 'restore-only' | 'go-on' | 'follow-up'

/** What was learnt or done outside the state machine. None of it decides anything. */
export type Facts = Partial<
  Pick<
    TaskState,
    | 'claudePath'
    | 'claudeVersion'
    | 'isolation'
    | 'workspace'
    | 'baseline'
    | 'taskBranch'
    | 'final'
    | 'checksTree'
    | 'changes'
    | 'pushed'
    | 'title'
    | 'proposals'
    | 'toolScope'
    | 'live'
    | 'delivery'
    | 'comments'
    | 'warnings'
    | 'testCheck'
    | 'effects'
  >
>

interface Restored {
  readonly kind: 'restored'
  readonly how: Resumption
  readonly earlier: AgentState
  readonly manifest: Pick<Manifest, 'started_at' | 'changes' | 'delivery'>
  readonly followUp?: FollowUp
  /** Tells the agent about its new surroundings. */
  readonly notice?: string
}

export type LifecycleEvent =
  | Restored
  /** A person takes the task up again. `mark` is the work tree at that moment. */
  | { readonly kind: 'reopened'; readonly followUp?: FollowUp; readonly mark?: WorkMark }
  /** The task's turn in its job has come. `closure` says why no task may start any more. */
  | { readonly kind: 'scheduled'; readonly deadlineAtMs: number; readonly closure?: Outcome }
  | { readonly kind: 'requested'; readonly request: LiveRequest }
  /** An earlier run has pushed the finished work, and only its pull request is missing. */
  | { readonly kind: 'found-finished'; readonly work: PushedWork }
  /** The task cannot start or go on, or its work could not be kept. No attempt may be live. */
  | { readonly kind: 'aborted'; readonly outcome: Outcome }
  | { readonly kind: 'noted'; readonly facts: Facts }

export function afterLifecycleEvent(
  state: TaskState,
  event: LifecycleEvent,
  nowMs: number,
): TaskState {
  const { phase } = state
  switch (event.kind) {
    case 'restored':
      return restore(state, event)
    case 'reopened':
      return reopen(state, event.followUp, event.mark)
    case 'scheduled': {
      if (phase.kind === 'finished') return state
      const startedAtMs = state.attempts.length === 0 ? nowMs : state.startedAtMs
      const next = { ...state, isScheduled: true, startedAtMs, deadlineAtMs: event.deadlineAtMs }
      const closure = phase.kind === 'waiting' ? event.closure : undefined
      return closure ? finish(next, neverStarted(closure), nowMs) : next
    }
    case 'requested':
      return addRequest(state, event.request)
    case 'found-finished': {
      const { result, title, github_actions: proposals } = event.work.manifest
      const found = {
        ...state,
        earlierWork: event.work,
        title,
        proposals,
        effects: { hasRecord: true },
        result: result === null ? undefined : { text: result },
      }
      return finish(found, { status: 'completed' }, nowMs)
    }
    case 'aborted':
      if (phase.kind !== 'finished') return finish(state, event.outcome, nowMs)
      // Work that could not be kept is no success. Any other ending keeps its first cause.
      return phase.outcome.status === 'completed' ? finish(state, event.outcome, phase.atMs) : state
    case 'noted':
      return { ...state, ...event.facts, effects: { ...state.effects, ...event.facts.effects } }
  }
}

const withWords = ({ followUps }: AgentState, followUp: FollowUp | undefined): readonly string[] =>
  followUp?.words ? [...followUps, followUp.words] : followUps

function reopen(state: TaskState, followUp?: FollowUp, mark?: WorkMark): TaskState {
  if (state.phase.kind !== 'finished') return { ...state, isWindingDown: undefined }
  if (state.phase.outcome.status === 'completed' && !followUp) return retryPublishing(state)
  return { ...nextAttempt(state, state.phase.outcome, followUp, mark), ...UNFINISHED }
}

const UNFINISHED = {
  final: undefined,
  changes: undefined,
  delivery: undefined,
  warnings: undefined,
  toldFindings: undefined,
  testCheck: undefined,
  effects: {},
}

/** A completed task has no work left, but what failed to be published is tried again. */
function retryPublishing(state: TaskState): TaskState {
  const { delivery, effects } = state
  if (delivery?.state !== 'failed') {
    return effects.isCheckpointStored
      ? state
      : { ...state, effects: { ...effects, isCheckpointStored: undefined } }
  }
  return { ...state, delivery: undefined, effects: { isSummaryLogged: effects.isSummaryLogged } }
}

function nextAttempt(
  state: TaskState,
  { status, reason }: Outcome,
  followUp?: FollowUp,
  mark?: WorkMark,
): TaskState {
  return {
    ...state,
    phase: { kind: 'waiting', untilMs: 0 },
    isWindingDown: undefined,
    followUps: withWords(state, followUp),
    instruction: followUp?.instruction ?? state.instruction,
    result: followUp ? undefined : state.result,
    sinceProgress: NO_SETBACKS,
    shortStops: undefined,

    // These denials have been judged and reported. A tool that is still denied will be denied again.
    denials: status === 'completed' || reason === 'permission-denied' ? [] : state.denials,
    followedUpAt: status === 'completed' ? mark : state.followedUpAt,
  }
}

function restore(
  fresh: TaskState,
  { how, earlier, manifest, followUp, notice }: Restored,
): TaskState {
  const followUps = withWords(earlier, followUp)
  if (how === 'follow-up') {
    const { conversation } = earlier
    const instruction = followUp?.instruction
    return { ...fresh, conversation, followUps, instruction, notice, restoredTurns: 0 }
  }
  const unread = [...new Set([earlier.instruction, followUp?.instruction])].filter(Boolean)
  const state = {
    ...fresh,
    ...earlier,
    deadlineAtMs: fresh.deadlineAtMs,
    startedAtMs: Date.parse(manifest.started_at),
    restoredTurns: earlier.turns,
    followedUpAt: undefined,
    // What was never taken is left to its own run. A run that was lost has answered nothing.
    requests: earlier.requests
      ?.filter(isTaken)
      .map((request) => (wasLost(earlier) ? request : { ...request, isAnswered: true })),
  }
  const told = { followUps, instruction: unread.join('\n\n') || undefined }
  const ended = earlier.phase
  if (how === 'not-due' || ended.kind !== 'finished') {
    // The job that parked the task has done all there is to do about that ending.
    const effects = { isSummaryLogged: true, isNotified: true }
    const { changes, delivery } = manifest
    return { ...state, ...told, changes: changes ?? undefined, delivery, effects }
  }
  const next = { ...nextAttempt(state, ended.outcome, followUp), ...told, notice }
  return how === 'go-on' ? next : { ...next, phase: { kind: 'waiting', untilMs: 0, endsAs: ended } }
}
