// The part of the state machine that is not about attempts: what happens before and after them.
import { NO_SETBACKS, wasLost } from './agent-state.js'
import type { PushedWork } from './effects-state.js'
import { agentOutcome } from './ending-view.js'
import { addRequest, type InboxState, isTaken, paragraphs } from './inbox-state.js'
import type { Manifest } from './manifest.js'
import { neverStarted, type Outcome } from './outcome.js'
import type { Request } from './request.js'
import {
  type CarriedState,
  finish,
  initialState,
  type PartEvent,
  partsAfter,
  type TaskState,
  update,
  waitFor,
} from './state.js'
import { lastingPart } from './verdict-state.js'
import type { WorkMark } from './workspace.js'

/**
 * What a job does with a task's checkpoint:
 * - `not-due`: nothing yet, as the task waits for a limit or an answer;
 * - `restore-only`: put its files in place, for a person to take over or to be delivered;
 * - `go-on`: another attempt under the same caps;
 * - `follow-up`: new work in the same conversation, under fresh caps.
 */
export type Resumption = 'not-due' | 'restore-only' | 'go-on' | 'follow-up'

/** What a request has to say to a task that has ended. */
export type FollowUp = Pick<Request, 'words' | 'text'>

interface Restored {
  readonly kind: 'restored'
  readonly how: Resumption
  readonly earlier: CarriedState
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
  | { readonly kind: 'requested'; readonly request: Request }
  /** An earlier run has pushed the finished work, and only the rest of its delivery is missing. */
  | { readonly kind: 'found-finished'; readonly work: PushedWork }
  /** Another run has claimed the task first, so its comments and its branch are that run's. */
  | { readonly kind: 'yielded'; readonly outcome: Outcome }
  /** The task cannot start or go on, or its work could not be kept. No attempt may be running. */
  | { readonly kind: 'aborted'; readonly outcome: Outcome }

export function afterLifecycleEvent(
  state: TaskState,
  event: LifecycleEvent | PartEvent,
  nowMs: number,
): TaskState {
  const { phase, attempts } = state.agent
  switch (event.kind) {
    case 'restored':
      return restore(state, event)
    case 'reopened':
      return reopen(state, event.followUp, event.mark)
    case 'scheduled': {
      if (phase.kind === 'finished') return state
      const startedAtMs = attempts.length === 0 ? nowMs : state.run.startedAtMs
      const next = update(state, {
        run: { isScheduled: true, startedAtMs },
        agent: { deadlineAtMs: event.deadlineAtMs },
      })
      const closure = phase.kind === 'waiting' ? event.closure : undefined
      return closure ? finish(next, neverStarted(closure), nowMs) : next
    }
    case 'requested':
      return phase.kind === 'finished'
        ? state
        : { ...state, inbox: addRequest(state.inbox, event.request) }
    case 'found-finished': {
      const { result, title, github_actions: proposals = [] } = event.work.manifest
      const found = update(state, {
        agent: { result: result === null ? undefined : { text: result } },
        tools: { proposals },
        effects: { earlierWork: event.work, title, hasRecord: true },
      })
      return finish(found, { status: 'completed' }, nowMs)
    }
    case 'yielded': {
      const fresh = initialState(state.run.startedAtMs, state.agent.deadlineAtMs, state.machine)
      return finish(update(fresh, { run: { claim: state.run.claim } }), event.outcome, nowMs)
    }
    case 'aborted':
      if (phase.kind !== 'finished') return finish(state, event.outcome, nowMs)
      // Work that could not be kept is no success. Any other ending keeps its first cause.
      return phase.outcome.status === 'completed' ? finish(state, event.outcome, phase.atMs) : state
    default:
      return partsAfter(state, event)
  }
}

const withWords = ({ followUps }: InboxState, followUp: FollowUp | undefined): readonly string[] =>
  followUp?.words ? [...followUps, followUp.words] : followUps

function reopen(state: TaskState, followUp?: FollowUp, mark?: WorkMark): TaskState {
  const outcome = agentOutcome(state.agent)
  if (!outcome) return update(state, { agent: { isWindingDown: undefined } })
  if (outcome.status === 'completed' && !followUp) return retryPublishing(state)
  const { inbox } = state
  return update(nextAttempt(state, outcome, followUp, mark), {
    inbox: {
      followUps: withWords(inbox, followUp),
      instruction: followUp?.text ?? inbox.instruction,
    },
    run: { warnings: [], isWrappedUp: undefined },
    work: { final: undefined, changes: undefined },
    effects: { delivery: undefined, done: {} },
  })
}

/** A completed task has no work left, but what failed to be published is tried again. */
function retryPublishing(state: TaskState): TaskState {
  const { delivery, done } = state.effects
  if (delivery?.state === 'failed')
    return update(state, { effects: { delivery: undefined, done: {} } })
  const succeeded = Object.entries(done).filter(([, result]) => !result?.hasFailed)
  return update(state, { effects: { done: Object.fromEntries(succeeded) } })
}

function nextAttempt(
  state: TaskState,
  { status, reason }: Outcome,
  followUp?: FollowUp,
  mark?: WorkMark,
): TaskState {
  const { result, denials, followedUpAt } = state.agent
  return update(waitFor(state, 0), {
    agent: {
      isWindingDown: undefined,
      result: followUp ? undefined : result,
      sinceProgress: NO_SETBACKS,
      shortStops: undefined,
      overflows: undefined,
      // These denials have been judged and reported. A tool that is still denied will be denied again.
      denials: status === 'completed' || reason === 'permission-denied' ? [] : denials,
      followedUpAt: status === 'completed' ? mark : followedUpAt,
    },
    // The machine or `verify` may have changed, so what was run is run again.
    verdict: {
      toldFindings: undefined,
      testCheck: undefined,
      survey: undefined,
      cleanRuns: undefined,
      decidingRun: undefined,
      failedBefore: undefined,
      reviewRounds: undefined,
    },
  })
}

function restore(
  fresh: TaskState,
  { how, earlier, manifest, followUp, notice }: Restored,
): TaskState {
  const { agent, inbox } = earlier
  const followUps = withWords(inbox, followUp)
  if (how === 'follow-up') {
    return update(fresh, {
      agent: { conversation: agent.conversation, briefing: agent.briefing },
      inbox: {
        followUps,
        instruction: followUp?.text,
        notice,
        lastNews: paragraphs(notice, followUp?.text),
      },
      verdict: lastingPart(earlier.verdict),
      // A run that has failed while it planned has had no approval.
      tools: earlier.tools.isPlanning ? { isPlanning: true, plan: earlier.tools.plan } : {},
      run: { restoredTurns: 0 },
    })
  }
  const state = update(fresh, {
    ...earlier,
    agent: { ...agent, deadlineAtMs: fresh.agent.deadlineAtMs, followedUpAt: undefined },
    inbox: {
      ...inbox,
      followUps,
      instruction: paragraphs(...new Set([inbox.instruction, followUp?.text])),
      // A request that the agent never took is left to the run that it started. A lost run has replied to none.
      requests: inbox.requests
        .filter(isTaken)
        .map((request) => (wasLost(agent) ? request : { ...request, isAnswered: true })),
    },
    run: {
      startedAtMs: Date.parse(manifest.started_at),
      restoredTurns: agent.turns,
      restoredCostUsd: agent.costUsd,
    },
  })
  const ended = agent.phase
  if (how === 'not-due' || ended.kind !== 'finished') {
    // The job that parked the task has logged that ending, and has run `notify` for it.
    return update(state, {
      run: { isWrappedUp: true },
      work: { changes: manifest.changes ?? undefined },
      effects: { delivery: manifest.delivery, done: { notify: {} } },
    })
  }
  const next = update(nextAttempt(state, ended.outcome, followUp), {
    inbox: { notice, lastNews: paragraphs(notice, followUp?.text) },
  })
  return how === 'go-on'
    ? next
    : update(next, { agent: { phase: { kind: 'waiting', untilMs: 0, endsAs: ended } } })
}
