// A scripted Messages API for the real Claude Code CLI.
import type { IncomingHttpHeaders, OutgoingHttpHeaders, ServerResponse } from 'node:http'
import { type Answer, sendJson, serve, type Server } from './loopback.js'
import { present } from './present.js'

export const INPUT_TOKENS = 1000
export const OUTPUT_TOKENS = 100

type Block =
  | { type: 'text'; text: string }
  | { type: 'thinking'; thinking: string; signature: string }
  | { type: 'tool_use'; name: string; input: object }

interface Usage {
  input_tokens: number
  output_tokens: number
  cache_read_input_tokens: number
  cache_creation_input_tokens: number
  cache_creation: { ephemeral_1h_input_tokens: number; ephemeral_5m_input_tokens: number }
  speed: 'standard' | 'fast'
}

interface Turn {
  blocks: Block[]
  usage?: Partial<Usage>
  stall?: boolean
  /** In place of the one that follows from the blocks. */
  stopReason?: 'pause_turn' | 'refusal' | 'max_tokens'
  stopDetails?: object
}

interface Refusal {
  error: { status: number; type: string; message: string; headers?: OutgoingHttpHeaders }
}

export type Reply = Turn | Refusal | { silent: true } | { hangUp: true }

/** A message of the conversation, as Claude Code sends it. */
interface SentMessage {
  role: string
  content: string | { type: string; text?: string; is_error?: boolean }[]
}

export interface ModelRequest {
  index: number
  atMs: number
  headers: IncomingHttpHeaders
  body: { model: string; messages: SentMessage[]; stream?: boolean }
  /** The messages as JSON, to search in. */
  text: string
}

export type Responder = (request: ModelRequest) => Reply | Promise<Reply>

/** A function, or a list whose entries are given in order, the last one from then on. */
export type Script = Responder | (Reply | Responder)[]

export interface Model extends Server {
  requests: ModelRequest[]
  /** A request without HTTP, for an agent in the test's own process. */
  ask: (body: ModelRequest['body']) => Promise<Reply>
  /** What answers beside the Messages API, by path. */
  routes: Record<string, (url: URL, headers: IncomingHttpHeaders, body: string) => Answer>
}

export const say = (text: string): Turn => ({ blocks: [{ type: 'text', text }] })

export const think = (thinking: string): Turn => ({
  blocks: [{ type: 'thinking', thinking, signature: 'c2lnbmF0dXJl' }],
})

/** A reply without content. */
export const nothing = (): Turn => ({ blocks: [] })

/** The model declines the request, as it does for safety. */
export const decline = (): Turn => ({
  ...nothing(),
  stopReason: 'refusal',
  stopDetails: { type: 'refusal', category: 'cyber', explanation: null },
})

export const use = (name: string, input: object, words?: string): Turn => ({
  blocks: [...(words ? say(words).blocks : []), { type: 'tool_use', name, input }],
})

export const bash = (command: string, words?: string): Turn => use('Bash', { command }, words)

export const refuse = (
  status: number,
  type: string,
  message: string,
  headers?: OutgoingHttpHeaders,
): Refusal => ({
  error: { status, type, message, headers },
})

export const usageLimit = (resetsAtMs: number): Refusal =>
  refuse(429, 'rate_limit_error', 'Usage limit reached', {
    'retry-after': '3600',
    'anthropic-ratelimit-unified-status': 'rejected',
    'anthropic-ratelimit-unified-reset': String(Math.ceil(resetsAtMs / 1000)),
    'anthropic-ratelimit-unified-representative-claim': 'five_hour',
    'anthropic-ratelimit-unified-overage-status': 'rejected',
  })

/** Starts a reply and never finishes it. */
export const stall = (): Turn => ({ ...say('Let me thi'), stall: true })

/** Accepts the request and never answers. */
export const silence = (): Reply => ({ silent: true })

/** Resets the connection. */
export const hangUp = (): Reply => ({ hangUp: true })

export async function startModel(script: Script): Promise<Model> {
  const routes: Model['routes'] = {}
  const requests: ModelRequest[] = []
  const replyTo = (request: ModelRequest) => {
    const entry = Array.isArray(script)
      ? present(script[Math.min(request.index, script.length - 1)], 'a scripted reply')
      : script
    return typeof entry === 'function' ? entry(request) : entry
  }
  const record = (body: ModelRequest['body'], headers: IncomingHttpHeaders): ModelRequest => {
    const text = JSON.stringify(body.messages)
    const request = { index: requests.length, atMs: Date.now(), headers, body, text }
    requests.push(request)
    return request
  }
  const server = await serve(async (incoming, response, raw) => {
    const url = new URL(incoming.url ?? '/', 'http://127.0.0.1')
    const route = routes[url.pathname]
    if (route) {
      sendJson(response, ...route(url, incoming.headers, String(raw)))
      return
    }
    if (incoming.method !== 'POST' || !/^\/v1\/messages(\?|$)/.test(incoming.url ?? '')) {
      sendJson(response, 404, errorBody('not_found_error', 'Not found'))
      return
    }
    const request = record(JSON.parse(String(raw)) as ModelRequest['body'], incoming.headers)
    send(response, request, await replyTo(request))
  })
  return { ...server, requests, routes, ask: async (body) => replyTo(record(body, {})) }
}

const errorBody = (type: string, message: string) => ({ type: 'error', error: { type, message } })

function send(response: ServerResponse, request: ModelRequest, reply: Reply): void {
  if ('silent' in reply) return
  if ('hangUp' in reply) {
    response.destroy()
  } else if ('error' in reply) {
    const { status, type, message, headers } = reply.error
    sendJson(response, status, errorBody(type, message), headers)
  } else if (request.body.stream) {
    stream(response, messageOf(request, reply), reply.stall)
  } else {
    sendJson(response, 200, messageOf(request, reply))
  }
}

function messageOf(request: ModelRequest, reply: Turn) {
  // A conversation may go on with another scripted model, and Claude Code drops what repeats an id.
  const id = `${Date.now()}_${request.index}`
  const content = reply.blocks.map((block, position) =>
    block.type === 'tool_use' ? { id: `toolu_${id}_${position}`, ...block } : block,
  )
  return {
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model: request.body.model,
    content,
    stop_reason:
      reply.stopReason ??
      (content.some((block) => block.type === 'tool_use') ? 'tool_use' : 'end_turn'),
    stop_details: reply.stopDetails,
    stop_sequence: null,
    usage: { input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS, ...reply.usage },
  }
}

function stream(
  response: ServerResponse,
  message: ReturnType<typeof messageOf>,
  stalls = false,
): void {
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  const emit = (type: string, data: object) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`)
  const usage = { ...message.usage, output_tokens: 1 }
  emit('message_start', {
    message: { ...message, content: [], stop_reason: null, stop_details: null, usage },
  })
  for (const [index, block] of message.content.entries()) {
    const [opening, delta] = inPieces(block)
    emit('content_block_start', { index, content_block: { ...block, ...opening } })
    emit('content_block_delta', { index, delta })
    if (stalls) return
    emit('content_block_stop', { index })
  }
  emit('message_delta', {
    delta: {
      stop_reason: message.stop_reason,
      stop_details: message.stop_details,
      stop_sequence: null,
    },
    usage: { output_tokens: message.usage.output_tokens },
  })
  emit('message_stop', {})
  response.end()
}

/** How a block opens in a stream, and the delta that fills it. */
function inPieces(block: Block): [opening: object, delta: object] {
  switch (block.type) {
    case 'text':
      return [{ text: '' }, { type: 'text_delta', text: block.text }]
    case 'thinking':
      return [{ thinking: '' }, { type: 'thinking_delta', thinking: block.thinking }]
    case 'tool_use':
      return [
        { input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
      ]
  }
}
