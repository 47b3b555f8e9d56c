// Reads the API's own figures out of a reply, as it passes.
import * as v from 'valibot'
import { toUsage, type Usage, WireUsage } from '../../claude/usage.js'
import { lenient, readJson } from '../../system/json.js'
import { LineSplitter } from '../../system/line-splitter.js'

const LINE_LIMIT_BYTES = 32 * 2 ** 20

/** What one request used. `estimateUsd(model, usage)` prices its tokens. */
export interface RequestUsage {
  /** The message's id, as in Claude Code's events. A compaction or an advisor adds `/<n>`. */
  readonly id: string
  readonly model: string
  readonly usage: Usage
  /** False for a stream that was cut before its output was counted: estimate from `characters`. */
  readonly isCounted: boolean
  /** The text, thinking and tool input that was streamed. */
  readonly characters: number
  readonly webSearches: number
}

const text = lenient(v.string())

const Figures = v.object({
  ...WireUsage.entries,
  server_tool_use: lenient(v.object({ web_search_requests: WireUsage.entries.input_tokens })),
  iterations: lenient(v.array(v.object({ ...WireUsage.entries, type: text, model: text }))),
})
type Figures = Partial<v.InferOutput<typeof Figures>>

const Message = v.object({ id: text, model: text, usage: lenient(Figures) })
const StreamEvent = v.object({
  type: v.string(),
  message: lenient(Message),
  usage: lenient(Figures),
  delta: lenient(v.object({ text, thinking: text, partial_json: text })),
})

export interface UsageReader {
  readonly push: (chunk: Buffer) => void
  /** Reports what is known, unless that has been done. */
  readonly end: () => void
}

/** `model` is the one that was asked for, in case the reply names none. */
export function readUsage(
  { isStream, model }: { isStream: boolean; model: string },
  report: (usage: RequestUsage) => void,
): UsageReader {
  const lines = new LineSplitter(LINE_LIMIT_BYTES, 1)
  const chunks: Buffer[] = []
  let reply = { id: '', model, isCounted: false, characters: 0 }
  let figures: Figures | undefined
  let isReported = false

  // Figures are running totals, and a later event leaves out those that did not change.
  const update = (newer: Figures | undefined) => {
    const given = Object.entries<unknown>(newer ?? {}).filter(([, value]) => value !== undefined)
    if (newer) figures = { ...figures, ...Object.fromEntries(given) }
  }
  const open = (message: Partial<v.InferOutput<typeof Message>>) => {
    reply = { ...reply, id: message.id ?? '', model: message.model || model }
    update(message.usage)
  }
  const finish = () => {
    if (isReported || !figures) return
    isReported = true
    for (const usage of usagesOf(reply, figures)) report(usage)
  }
  const readLine = (line: string) => {
    const event = line.startsWith('data:') && readJson(StreamEvent, line.slice(5))
    if (!event) return
    const { type, message, usage, delta } = event
    if (type === 'message_start' && message) open(message)
    reply.characters += (delta?.text ?? delta?.thinking ?? delta?.partial_json ?? '').length
    if (type === 'message_delta') {
      update(usage)
      reply.isCounted ||= usage?.output_tokens !== undefined
    }
    // Reported before the client has this event, so that its next request finds it counted.
    if (type === 'message_stop') finish()
  }
  return {
    push(chunk) {
      if (isStream) for (const line of lines.push(chunk)) readLine(line.text)
      else chunks.push(chunk)
    },
    end() {
      for (const line of lines.end()) readLine(line.text)
      const whole = readJson(Message, Buffer.concat(chunks.splice(0)).toString())
      if (whole) {
        open(whole)
        reply.isCounted = true
      }
      finish()
    },
  }
}

type Reply = Pick<RequestUsage, 'id' | 'model' | 'isCounted' | 'characters'>

/** The totals leave out a compaction and an advisor's turn, which may use another model. */
function usagesOf(reply: Reply, figures: Figures): RequestUsage[] {
  const { iterations = [] } = figures
  const model = iterations.findLast(({ type }) => type === 'fallback_message')?.model ?? reply.model
  const extras = iterations
    .filter(({ type }) => type === 'compaction' || type === 'advisor_message')
    .map((extra, index) => {
      const id = `${reply.id}/${index + 1}`
      return usageOf({ id, model: extra.model ?? model, isCounted: true, characters: 0 }, extra)
    })
  return [usageOf({ ...reply, model }, figures), ...extras]
}

const usageOf = (reply: Reply, figures: Figures): RequestUsage => ({
  ...reply,
  usage: toUsage(figures),
  webSearches: figures.server_tool_use?.web_search_requests ?? 0,
})
