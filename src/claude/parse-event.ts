import stripAnsi from 'strip-ansi'
import { mapStrings, readJson } from '../system/json.js'
import type { Line } from '../system/line-splitter.js'
import { oneLine, truncateMiddle } from '../task/text.js'
import type { AgentEvent } from './events.js'
import { parseSystemEvent } from './parse-system-event.js'
import { type Sanitize, toToolCall } from './tool-call.js'
import { toUsage } from './usage.js'
import { type Wire, WireEvent } from './wire.js'

/** The most that is kept of one message. It fits a comment and an output. */
const MESSAGE_LENGTH = 60_000

const OTHER: AgentEvent = { kind: 'other' }

export function parseEvent(line: Line, sanitize: Sanitize): AgentEvent {
  const whole = line.cut ? splice(line.text, line.cut.omittedBytes, line.cut.end) : line.text
  // On a terminal, Claude Code may put an escape code before a line.
  const json = whole.includes('\x1b') ? stripAnsi(whole).trim() : whole
  if (!json.startsWith('{')) return { kind: 'text', text: truncateMiddle(sanitize(whole), 2000) }
  const event = readJson(WireEvent, json)
  if (!event) return line.cut ? { kind: 'notice', text: 'an event over 8 MB was left out' } : OTHER
  switch (event.type) {
    case 'system':
      return parseSystemEvent(event, sanitize)
    case 'stream_event':
      return fromStream(event)
    case 'assistant':
      return fromAssistant({ ...event, type: 'assistant' }, sanitize)
    case 'user':
      return fromUser({ ...event, type: 'user' }, sanitize)
    case 'command_lifecycle':
      return event.state === 'started' ? { kind: 'taken', id: event.command_uuid } : OTHER
    case 'rate_limit_event': {
      const { status, resetsAt, overageStatus } = event.rate_limit_info
      // A subscriber with extra usage goes on past the limit.
      const isSpent = status === 'rejected' && !overageStatus?.startsWith('allowed')
      const resetsAtMs = isSpent && resetsAt ? resetsAt * 1000 : undefined
      return { kind: 'limit', resetsAtMs }
    }
    case 'result':
      return fromResult(event, sanitize)
  }
}

/**
 * Joins the two ends of a line that was too long. Such a line is mostly one long string, so it
 * stays valid JSON as long as the cut splits no escape.
 */
function splice(start: string, omittedBytes: number, end: string): string {
  let length = start.length - 6
  while (start.slice(length - 6, length).includes('\\') && length > 6) length--
  return `${start.slice(0, length)} [${omittedBytes} bytes cut] ${end.replace(/^[\\"]+/, '')}`
}

const toMs = (timestamp: string | undefined): number | undefined =>
  Date.parse(timestamp ?? '') || undefined

function fromStream({ event, parent_tool_use_id: parent }: Wire<'stream_event'>): AgentEvent {
  if (event.type === 'ping') return { kind: 'ping' }
  if (parent !== undefined) return OTHER
  switch (event.type) {
    case 'message_start': {
      const { id = '', model = '', usage } = event.message ?? {}
      return { kind: 'reply-start', id, model, usage: toUsage(usage) }
    }
    case 'content_block_delta': {
      const { text, thinking, partial_json: json } = event.delta ?? {}
      return { kind: 'reply-delta', characters: (text ?? thinking ?? json ?? '').length }
    }
    case 'message_delta':
      return { kind: 'reply-delta', characters: 0, outputTokens: event.usage?.output_tokens }
    case 'message_stop':
      return { kind: 'reply-end' }
    default:
      return OTHER
  }
}

function fromAssistant(event: Wire<'assistant'>, sanitize: Sanitize): AgentEvent {
  const { id = '', model = '', usage, content = [] } = event.message
  const words = content.flatMap((block) => (block.type === 'text' ? (block.text ?? []) : []))
  const text = truncateMiddle(sanitize(words.join('\n')).trim(), MESSAGE_LENGTH)
  const isSubagent = event.parent_tool_use_id !== undefined
  // Claude Code reports its own errors as messages of a made-up model.
  if (event.error !== undefined && !isSubagent)
    return { kind: 'api-error', error: event.error, text }
  if (model === '<synthetic>') return OTHER
  const calls = content
    .filter((block) => block.type === 'tool_use')
    .map((block) => toToolCall(block.id ?? '', block.name ?? 'tool', block.input ?? {}, sanitize))
  const atMs = toMs(event.timestamp)
  return { kind: 'message', id, model, usage: toUsage(usage), isSubagent, text, calls, atMs }
}

function fromUser(event: Wire<'user'>, sanitize: Sanitize): AgentEvent {
  if (event.hook_feedback) {
    const words = event.message.content?.map(({ text }) => text).join('\n') ?? ''
    return { kind: 'hook-feedback', text: oneLine(sanitize(words), 500) }
  }
  const results = (event.message.content ?? [])
    .filter((block) => block.type === 'tool_result')
    .map(({ tool_use_id: id = '', is_error: isError = false, content = '' }) => ({
      id,
      isError,
      rawOutput: typeof content === 'string' ? content : content.map(({ text }) => text).join('\n'),
    }))
  return { kind: 'tool-results', results, atMs: toMs(event.timestamp) }
}

export type ResultEvent = Readonly<ReturnType<typeof fromResult>>

function fromResult(event: Wire<'result'>, sanitize: Sanitize) {
  const text = event.result ?? event.errors?.join('; ') ?? ''
  const sinceLast = event.model_usage_since_last_result
  return {
    kind: 'result' as const,
    // Only a flag that says so in so many words counts as no error.
    isError: event.is_error !== false,
    turns: event.num_turns ?? 0,
    text: truncateMiddle(sanitize(text).trim(), MESSAGE_LENGTH),
    subtype: event.subtype,
    terminalReason: event.terminal_reason,
    stopReason: event.stop_reason,
    startupFailure:
      event.startup_failure_reason ??
      (event.errors?.[0]?.startsWith('No conversation found')
        ? 'resume_target_not_found'
        : undefined),
    /** Claude Code's own name for an API error, where it has one. */
    apiErrorCode: event.api_error,
    apiStatus: event.api_error_status,
    hasQueuedTurn: (event.queued_turn_count ?? 0) > 0,
    structuredOutput: mapStrings(event.structured_output, sanitize),
    /** For the whole conversation, while `costUsd` is since the result before this one. */
    totalCostUsd: event.total_cost_usd,
    atMs: toMs(event.written_at),
    /** In `auto` mode, calls were refused for want of a safety verdict. */
    lacksVerdicts: event.permission_denials?.some((denial) => denial.auto_mode_unchecked) ?? false,
    costUsd: sinceLast && Object.values(sinceLast).reduce((sum, { costUSD }) => sum + costUSD, 0),
    usage: toUsage(event.usage),
    denied: (event.permission_denials ?? []).map(({ tool_name: name, tool_input: input }) =>
      toToolCall('', name, input ?? {}, sanitize),
    ),
  }
}
