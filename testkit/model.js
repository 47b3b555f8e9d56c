// A scripted Messages API for the real Claude Code CLI.
import { sendJson, serve } from './loopback.js'

export const INPUT_TOKENS = 1000
export const OUTPUT_TOKENS = 100

export const say = (text) => ({ blocks: [{ type: 'text', text }] })

export const use = (name, input, words) => ({
  blocks: [...(words ? say(words).blocks : []), { type: 'tool_use', name, input }],
})

export const bash = (command, words) => use('Bash', { command }, words)

export const refuse = (status, type, message, headers) => ({
  error: { status, type, message, headers },
})

export const usageLimit = (resetsAtMs) =>
  refuse(429, 'rate_limit_error', 'Usage limit reached', {
    'retry-after': '3600',
    'anthropic-ratelimit-unified-status': 'rejected',
    'anthropic-ratelimit-unified-reset': String(Math.ceil(resetsAtMs / 1000)),
    'anthropic-ratelimit-unified-representative-claim': 'five_hour',
    'anthropic-ratelimit-unified-overage-status': 'rejected',
  })

/** Starts a reply and never finishes it. */
export const stall = () => ({ ...say('Let me thi'), stall: true })

/** Accepts the request and never answers. */
export const silence = () => ({ silent: true })

/** Resets the connection. */
export const hangUp = () => ({ hangUp: true })

/**
 * `script` is a function from a request to a reply, or a list of replies (or of such functions)
 * that are given in order, the last one from then on.
 */
export async function startModel(script) {
  const requests = []
  const replyTo = (request) => {
    const entry = Array.isArray(script)
      ? script[Math.min(request.index, script.length - 1)]
      : script
    return typeof entry === 'function' ? entry(request) : entry
  }
  const server = await serve(async (incoming, response, raw) => {
    if (incoming.method !== 'POST' || !/^\/v1\/messages(\?|$)/.test(incoming.url)) {
      return sendJson(response, 404, errorBody('not_found_error', 'Not found'))
    }
    const body = JSON.parse(raw)
    const request = {
      index: requests.length,
      atMs: Date.now(),
      headers: incoming.headers,
      body,
      text: JSON.stringify(body.messages),
    }
    requests.push(request)
    send(response, request, await replyTo(request))
  })
  return { ...server, requests }
}

const errorBody = (type, message) => ({ type: 'error', error: { type, message } })

function send(response, request, reply) {
  if (reply.silent) return
  if (reply.hangUp) return response.destroy()
  if (reply.error) {
    const { status, type, message, headers } = reply.error
    return sendJson(response, status, errorBody(type, message), headers)
  }
  const content = reply.blocks.map((block, position) =>
    block.type === 'tool_use' ? { id: `toolu_${request.index}_${position}`, ...block } : block,
  )
  const message = {
    id: `msg_${request.index}`,
    type: 'message',
    role: 'assistant',
    model: request.body.model,
    content,
    stop_reason: content.some((block) => block.type === 'tool_use') ? 'tool_use' : 'end_turn',
    stop_sequence: null,
    usage: { input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS, ...reply.usage },
  }
  if (!request.body.stream) return sendJson(response, 200, message)
  stream(response, message, reply.stall)
}

function stream(response, message, stalls) {
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  const emit = (type, data) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`)
  const usage = { ...message.usage, output_tokens: 1 }
  emit('message_start', { message: { ...message, content: [], stop_reason: null, usage } })
  for (const [index, block] of message.content.entries()) {
    const [opening, delta] =
      block.type === 'text'
        ? [{ text: '' }, { type: 'text_delta', text: block.text }]
        : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }]
    emit('content_block_start', { index, content_block: { ...block, ...opening } })
    emit('content_block_delta', { index, delta })
    if (stalls) return
    emit('content_block_stop', { index })
  }
  emit('message_delta', {
    delta: { stop_reason: message.stop_reason, stop_sequence: null },
    usage: { output_tokens: message.usage.output_tokens },
  })
  emit('message_stop', {})
  response.end()
}
