import type { Denial } from '../task/ending.js'
import { type ChecklistChange, withChange } from './checklist.js'
import { type CostTracker, startCosts, trackCost } from './cost-tracker.js'
import type { AgentEvent, ToolCall } from './events.js'
import type { ResultEvent } from './parse-event.js'
import { type LastWords, lastWordsIn } from './question.js'

/** The window that the analyzer sees: so many calls, each of a bounded size. */
const RECENT_CALLS = 24
const MAX_OPEN_CALLS = 200
const MAX_DENIALS = 50

export interface OpenCall extends ToolCall {
  readonly isSubagent: boolean
  readonly atMs: number
  readonly isDenied: boolean
}

/** Where one Claude Code process stands. A fold over its events, in bounded memory. */
export interface Progress {
  readonly hasStarted: boolean
  readonly model?: string
  readonly version?: string
  /** Undefined until Claude Code has told. */
  readonly isIdle?: boolean
  readonly takenIds: readonly string[]
  readonly openHooks: readonly string[]
  readonly subagents: readonly string[]
  readonly lastSubagentMessage?: string
  /** What a hook last said to keep the agent working, and whether Claude Code then overrode it. */
  readonly hookFeedback?: string
  readonly isHookOverridden?: boolean
  readonly lastOutputAtMs: number
  readonly turns: number
  readonly lastMessageId?: string
  readonly lastMessage?: string
  /** The agent said that it is blocked. Further work takes that back, until its turn has ended. */
  readonly question?: LastWords & { readonly isFinal: boolean }
  readonly structuredOutput?: unknown
  /** From a request to the first finished block of its reply. */
  readonly isRequesting: boolean
  readonly openCalls: readonly OpenCall[]
  readonly recentCalls: readonly (ToolCall & { readonly isError: boolean })[]
  /** Calls finished so far, to tell new evidence from old. */
  readonly callCount: number
  readonly checklistChanges: readonly ChecklistChange[]
  readonly backgroundTasks: number
  readonly retry?: Extract<AgentEvent, { kind: 'retry' }> & { readonly untilMs: number }
  readonly limitResetsAtMs?: number
  /** Why the last compaction has failed, until the conversation goes on. */
  readonly compactionError?: string
  /** Longhaul's hook has given the task again, for the compaction that is under way. */
  readonly isReminded?: boolean
  /** The compactions after which no hook has done so, as where hooks are turned off. */
  readonly unremindedCompactions?: number
  /** In `auto` mode, a call was refused as no safety verdict can be had. */
  readonly lacksVerdicts?: boolean
  readonly apiError?: Extract<AgentEvent, { kind: 'api-error' }>
  /** The result that nothing has followed. An early one came with background work still open. */
  readonly result?: ResultEvent & { readonly isEarly: boolean }
  readonly denials: readonly Denial[]
  readonly costs: CostTracker
}

export const startProgress = (nowMs: number, sessionCostUsd: number): Progress => ({
  hasStarted: false,
  lastOutputAtMs: nowMs,
  turns: 0,
  isRequesting: false,
  takenIds: [],
  openHooks: [],
  subagents: [],
  openCalls: [],
  recentCalls: [],
  callCount: 0,
  checklistChanges: [],
  backgroundTasks: 0,
  denials: [],
  costs: startCosts(sessionCostUsd),
})

/** Only the structure of events moves it. What the agent or a tool says never does. */
export function advance(progress: Progress, event: AgentEvent, nowMs: number): Progress {
  if (event.kind === 'ping') return progress
  return {
    ...progress,
    ...changes(progress, event, nowMs),
    lastOutputAtMs: nowMs,
    costs: trackCost(progress.costs, event),
  }
}

function changes(progress: Progress, event: AgentEvent, nowMs: number): Partial<Progress> {
  switch (event.kind) {
    case 'init':
      return { hasStarted: true, model: event.model ?? progress.model, version: event.version }
    case 'state':
      return event.isIdle ? { isIdle: true, openHooks: [] } : { isIdle: false }
    case 'taken':
      // The message starts or joins a turn, so an earlier result is no longer the last.
      // Nor do the calls before it show that the agent is still stuck.
      return { takenIds: withId(progress.takenIds, event.id), result: undefined, recentCalls: [] }
    case 'hook-start':
      return { openHooks: withId(progress.openHooks, event.id) }
    case 'hook-end':
      return {
        openHooks: progress.openHooks.filter((id) => id !== event.id),
        isReminded: progress.isReminded || event.isReminder,
      }
    case 'compacted':
      return {
        compactionError: undefined,
        isReminded: false,
        unremindedCompactions:
          (progress.unremindedCompactions ?? 0) + (progress.isReminded ? 0 : 1),
      }
    case 'compaction-failed':
      return { compactionError: event.error }
    case 'hook-feedback':
      return { hookFeedback: event.text }
    case 'hook-overridden':
      return { isHookOverridden: true }
    case 'subagent-start':
      return { subagents: withId(progress.subagents, event.id) }
    case 'task-end':
      return { subagents: progress.subagents.filter((id) => id !== event.id) }
    case 'request':
      return { isRequesting: true, result: undefined }
    case 'reply-start':
      return { retry: undefined, apiError: undefined, result: undefined }
    case 'message':
      return afterMessage(progress, event, event.atMs ?? nowMs)
    case 'tool-results':
      return afterResults(progress, event)
    case 'denied': {
      const denied = progress.openCalls.filter(({ id }) => id === event.id)
      return {
        denials: withDenials(progress, denied),
        lacksVerdicts: progress.lacksVerdicts || event.lacksVerdicts,
        openCalls: progress.openCalls.map((call) =>
          call.id === event.id ? { ...call, isDenied: true } : call,
        ),
      }
    }
    case 'api-error':
      return { apiError: event, retry: undefined, isRequesting: false }
    case 'retry':
      return { retry: { ...event, untilMs: nowMs + event.delayMs } }
    case 'limit':
      return { limitResetsAtMs: event.resetsAtMs }
    case 'background':
      return { backgroundTasks: event.open }
    case 'warning':
      return { model: event.model ?? progress.model }
    case 'result':
      return {
        result: { ...event, isEarly: progress.backgroundTasks > 0 || event.hasQueuedTurn },
        question: progress.question && { ...progress.question, isFinal: true },
        structuredOutput: event.structuredOutput ?? progress.structuredOutput,
        // Replies without content send no message, and an error result counts its own report.
        turns: progress.turns || (event.isError ? 0 : event.turns),
        isRequesting: false,
        retry: undefined,
        denials: withDenials(progress, event.denied),
      }
    default:
      return {}
  }
}

const withId = (ids: readonly string[], id: string): string[] => [...ids, id].slice(-MAX_OPEN_CALLS)

function afterMessage(
  progress: Progress,
  { id, isSubagent, text, calls }: Extract<AgentEvent, { kind: 'message' }>,
  atMs: number,
): Partial<Progress> {
  const isNewTurn = !isSubagent && (id === '' || id !== progress.lastMessageId)
  // A new turn means that every call of the one before has had its result, seen here or not.
  const stillOpen = progress.openCalls.filter((call) => !isNewTurn || call.isSubagent)
  const opened = calls.map((call) => ({
    ...call,
    isSubagent,
    atMs,
    isDenied: false,
  }))
  const openCalls = [...stillOpen, ...opened].slice(-MAX_OPEN_CALLS)
  if (isSubagent) return { openCalls, lastSubagentMessage: text || progress.lastSubagentMessage }
  return {
    openCalls,
    turns: progress.turns + (isNewTurn ? 1 : 0),
    lastMessageId: id,
    isHookOverridden: false,
    compactionError: undefined,
    lastMessage: text || progress.lastMessage,
    question: questionAfter(progress, text, calls),
    isRequesting: false,
    retry: undefined,
    apiError: undefined,
    result: undefined,
  }
}

function questionAfter(
  { question }: Progress,
  text: string,
  calls: readonly ToolCall[],
): Progress['question'] {
  const asked = lastWordsIn(text)
  if (asked !== undefined) return { ...asked, isFinal: false }
  const worksOn = calls.some(({ name }) => name !== 'StructuredOutput')
  return worksOn && !question?.isFinal ? undefined : question
}

function afterResults(
  progress: Progress,
  { results }: Extract<AgentEvent, { kind: 'tool-results' }>,
): Partial<Progress> {
  const finished = results.flatMap(({ id, isError }) => {
    const call = progress.openCalls.find((open) => open.id === id)
    return call ? { ...call, isError } : []
  })
  return {
    openCalls: progress.openCalls.filter((open) => !results.some(({ id }) => id === open.id)),
    recentCalls: [...progress.recentCalls, ...finished].slice(-RECENT_CALLS),
    callCount: progress.callCount + finished.length,
    checklistChanges: finished
      .flatMap(({ checklistChange: change, isError, isSubagent }) =>
        change && !isError && !isSubagent ? change : [],
      )
      .reduce(withChange, progress.checklistChanges),
  }
}

const withDenials = ({ denials }: Progress, calls: readonly ToolCall[]): Denial[] =>
  [...denials, ...calls.map(({ name, detail, rules }) => ({ tool: name, detail, rules }))].slice(
    0,
    MAX_DENIALS,
  )

/** Takes a span in which the monitor could not listen out of the silence. */
export const skipTime = (progress: Progress, spanMs: number): Progress => ({
  ...progress,
  lastOutputAtMs: progress.lastOutputAtMs + spanMs,
  retry: progress.retry && { ...progress.retry, untilMs: progress.retry.untilMs + spanMs },
})
