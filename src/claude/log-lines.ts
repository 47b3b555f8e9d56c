import type { LogEntry } from '../task/log-entry.js'
import { counted, formatDuration, formatTime, oneLine, truncateMiddle } from '../task/text.js'
import type { AgentEvent, ToolResult } from './events.js'
import type { OpenCall, Progress } from './progress.js'
import type { Sanitize } from './tool-call.js'

const ENTRY_LENGTH = 20_000
/** So many lines of a failed call's output follow its first. */
const ERROR_LINES = 5

export interface LogStyle {
  readonly showsToolOutput: boolean
  /** Paths in the log are given from here. */
  readonly projectDir: string
  readonly sanitize: Sanitize
}

/** What a person wants to read of one event. `before` is the progress up to that event. */
export function logEntries(
  event: AgentEvent,
  before: Progress,
  nowMs: number,
  style: LogStyle,
): LogEntry[] {
  const notice = (text: string): LogEntry[] => [{ voice: 'longhaul', text, atMs: nowMs }]
  switch (event.kind) {
    case 'message': {
      if (event.text === '') return []
      const voice = event.isSubagent ? 'subagent' : 'claude'
      return [{ voice, text: truncateMiddle(event.text, ENTRY_LENGTH), atMs: event.atMs ?? nowMs }]
    }
    case 'tool-results':
      return event.results.flatMap((result) => {
        const call = before.openCalls.find(({ id }) => id === result.id)
        return call ? finishedCall(call, result, event.atMs ?? nowMs, style) : []
      })
    case 'task-end': {
      // The answer of a subagent in the background has come as a message already.
      const isNew = event.summary !== '' && event.summary !== before.lastSubagentMessage
      const isAnswer = isNew && before.subagents.includes(event.id)
      return isAnswer ? [{ voice: 'subagent', text: event.summary, atMs: nowMs }] : []
    }
    case 'retry':
      return notice(
        `the API failed (${[event.status, event.error].filter(Boolean).join(' ')}); Claude Code retries in ${formatDuration(event.delayMs)}`,
      )
    case 'limit':
      if (event.resetsAtMs === undefined || event.resetsAtMs === before.limitResetsAtMs) return []
      return notice(`the usage limit is reached until ${formatTime(event.resetsAtMs)}`)
    case 'result':
      if (before.backgroundTasks === 0) return []
      return notice(
        `the turn is over; waiting for ${counted(before.backgroundTasks, 'background task')}`,
      )
    case 'api-error':
      return notice(oneLine(event.text, 1000))
    case 'hook-feedback':
    case 'notice':
      return notice(event.text)
    case 'compacted':
      return notice('the conversation was compacted')
    case 'compaction-failed':
      return notice(`the conversation could not be compacted: ${event.error}`)
    case 'text':
      return event.text.trim() === '' ? [] : [{ voice: 'output', text: event.text, atMs: nowMs }]
    default:
      return []
  }
}

/** A line for a tool call, with `outcome` after an arrow. */
export function callEntry(
  call: OpenCall,
  outcome: string,
  atMs: number,
  style: LogStyle,
): LogEntry {
  const detail = call.detail.replaceAll(`${style.projectDir}/`, '')
  const subject = `${call.isSubagent ? '(subagent) ' : ''}${call.name}${detail && `: ${detail}`}`
  return { voice: 'tool', text: `${subject} → ${outcome}`, atMs }
}

function finishedCall(call: OpenCall, result: ToolResult, atMs: number, style: LogStyle): LogEntry {
  const output =
    result.isError || style.showsToolOutput ? style.sanitize(result.rawOutput).trim() : ''
  const tookMs = atMs - call.atMs
  const outcome =
    outcomeOf(call, result, output) + (tookMs >= 1000 ? ` (${formatDuration(tookMs)})` : '')
  const entry = callEntry(call, outcome, atMs, style)
  const shown = style.showsToolOutput
    ? truncateMiddle(output, ENTRY_LENGTH)
    : call.isDenied
      ? ''
      : errorLines(output)
  return shown === '' ? entry : { ...entry, text: `${entry.text}\n${shown}` }
}

const withoutTags = (output: string): string => output.replace(/<\/?tool_use_error>/g, '')

const errorLines = (output: string): string =>
  withoutTags(output)
    .split(/\n\s*/, 1 + ERROR_LINES)
    .slice(1)
    .map((line) => oneLine(line, 200))
    .join('\n')

function outcomeOf(call: OpenCall, { isError }: ToolResult, output: string): string {
  if (call.isDenied) return 'denied'
  if (!isError) return 'ok'
  const [firstLine = ''] = withoutTags(output).split('\n', 1)
  return `failed${firstLine && `: ${oneLine(firstLine, 120)}`}`
}
