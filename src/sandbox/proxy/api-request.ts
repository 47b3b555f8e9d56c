// One request to the API, from Claude Code's first byte to the reply's last.
import { once } from 'node:events'
import type { ClientRequest, IncomingMessage, ServerResponse } from 'node:http'
import { unzipSync } from 'node:zlib'
import * as v from 'valibot'
import { parseJson } from '../../system/json.js'
import { admitToApi } from './api-rules.js'
import type { Credential } from './credentials.js'
import { LoginRefused } from './federation.js'
import { unreachable } from './forward.js'
import { endToEnd, withoutHeaders } from './headers.js'
import type { GrantOptions } from './key-proxy.js'
import type { Outbound } from './outbound.js'
import {
  ACCEPTED_ENCODINGS,
  cleanHeaders,
  decoded,
  masked,
  maskedChunks,
  spellingsOf,
} from './reply-filter.js'
import { readUsage, type UsageReader } from './usage.js'

/** Twice what the API takes. */
const BODY_LIMIT_BYTES = 64 * 2 ** 20

const REFUSALS = {
  unlisted: [404, 'not_found_error', "Longhaul's key proxy does not pass this request on."],
  unauthenticated: [401, 'authentication_error', "The key is not this task's placeholder."],
  budget: [402, 'billing_error', 'The task has spent its budget (max-cost-usd).'],
  tooLarge: [413, 'request_too_large', 'The request is too large for the API.'],
  redirect: [
    502,
    'api_error',
    'The API answered with a redirect, which the key does not follow. Set ANTHROPIC_BASE_URL to the final address.',
  ],
} as const

export interface Api extends Pick<
  GrantOptions,
  'accessToken' | 'mayStart' | 'onUsage' | 'onSilence' | 'silenceMs'
> {
  readonly url: URL
  readonly isAnthropic: boolean
  readonly credentials: readonly Credential[]
  readonly outbound: Outbound
}

const Asked = v.object({ model: v.optional(v.string()), stream: v.optional(v.boolean()) })
type Asked = v.InferOutput<typeof Asked>

/** Never rejects. When it resolves, the request's usage has been reported. */
export async function serveApi(
  given: Api,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  let api = given
  try {
    api = await withAccessToken(given)
    const refusal = await passOn(api, request, response)
    if (refusal) sendError(response, REFUSALS[refusal], { 'x-should-retry': 'false' })
  } catch (error) {
    const message = masked(unreachable(api.url.host, error), spellingsOf(api.credentials, false))
    if (response.headersSent) response.destroy()
    else if (error instanceof LoginRefused)
      sendError(response, [401, 'authentication_error', error.message], {
        'x-should-retry': 'false',
      })
    else sendError(response, [502, 'api_error', message])
  }
}

async function withAccessToken(api: Api): Promise<Api> {
  if (!api.accessToken) return api
  const secret = await api.accessToken()
  const credentials = api.credentials.map((one) =>
    one.header === 'authorization' ? { ...one, real: `Bearer ${secret}`, secret } : one,
  )
  return { ...api, credentials }
}

/** The API takes a federated token only with this beta. */
const withOAuthBeta = (betas: string | string[] = []): string =>
  [betas, 'oauth-2025-04-20'].flat().join(',')

function sendError(
  response: ServerResponse,
  [status, type, message]: readonly [number, string, string],
  headers = {},
): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers })
  response.end(JSON.stringify({ type: 'error', error: { type, message } }))
}

async function passOn(
  api: Api,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<keyof typeof REFUSALS | undefined> {
  const admission = admitToApi(request, api.credentials, api.isAnthropic)
  if (!('headers' in admission)) return admission.kind
  const body = await readBody(request)
  if (!body) return 'tooLarge'
  const isBilled = admission.kind === 'billed'
  if (isBilled && api.mayStart?.() === false) return 'budget'
  const asked = isBilled ? askedIn(request, body) : {}

  const outgoing = api.outbound.request(api.url, {
    method: request.method,
    path: api.url.pathname.replace(/\/+$/, '') + (request.url ?? ''),
    headers: {
      ...admission.headers,
      ...(api.accessToken && {
        'anthropic-beta': withOAuthBeta(request.headers['anthropic-beta']),
      }),
      'accept-encoding': ACCEPTED_ENCODINGS,
      ...(body.length > 0 && { 'content-length': body.length }),
    },
  })
  // A reply without streaming is paid for even if its client is gone, so its figures are awaited.
  if (!isBilled || asked.stream) response.on('close', () => outgoing.destroy())
  const silence =
    asked.stream && api.silenceMs
      ? cutWhenSilent(api, api.silenceMs(), outgoing, response)
      : undefined
  let usage: UsageReader | undefined
  try {
    outgoing.on('error', () => undefined).end(body)
    const [reply] = (await once(outgoing, 'response')) as [IncomingMessage]
    silence?.refresh()
    const { statusCode: status = 502, headers } = reply
    if (status >= 300 && status < 400 && headers.location) return 'redirect'
    if (isBilled && status < 300) {
      const isStream = /^text\/event-stream/i.test(headers['content-type'] ?? '')
      usage = readUsage({ isStream, model: asked.model ?? '' }, (used) => api.onUsage?.(used))
    }
    await sendReply(api.credentials, reply, response, (chunk) => {
      silence?.refresh()
      usage?.push(chunk)
    })
  } finally {
    clearTimeout(silence)
    // This leaves the connection of a finished request in the pool.
    outgoing.destroy()
    usage?.end()
  }
  response.end()
  return undefined
}

/** Claude Code retries a broken stream at once, which costs less than the restart after a hang. */
const cutWhenSilent = (
  api: Api,
  afterMs: number,
  outgoing: ClientRequest,
  response: ServerResponse,
) =>
  setTimeout(
    () => {
      response.destroy()
      outgoing.destroy()
      api.onSilence?.()
    },
    Math.min(afterMs, 2 ** 31 - 1),
  )

/** Does not wait for a slow client: a reply is small, and its figures must not depend on that. */
async function sendReply(
  credentials: readonly Credential[],
  reply: IncomingMessage,
  response: ServerResponse,
  onChunk: (chunk: Buffer) => void,
): Promise<void> {
  const { statusCode: status = 502 } = reply
  const body = decoded(reply)
  const isDropped = (name: string) =>
    /^(?:content-(?:length|encoding)|alt-svc)$/.test(name) ||
    credentials.some(({ header }) => header === name)
  const spellings = spellingsOf(credentials, status < 300)
  const headers = cleanHeaders(withoutHeaders(endToEnd(reply.headers), isDropped), spellings)
  response.writeHead(status, headers).flushHeaders()
  for await (const chunk of maskedChunks(body, spellings)) {
    onChunk(chunk)
    response.write(chunk)
  }
}

/** Undefined for a body over the limit. */
async function readBody(request: AsyncIterable<Buffer>): Promise<Buffer | undefined> {
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of request) {
    bytes += chunk.length
    if (bytes <= BODY_LIMIT_BYTES) chunks.push(chunk)
  }
  return bytes <= BODY_LIMIT_BYTES ? Buffer.concat(chunks) : undefined
}

/** A body that cannot be read is left for the API to judge. */
function askedIn({ headers }: IncomingMessage, body: Buffer): Asked {
  try {
    const json = headers['content-encoding']
      ? unzipSync(body, { maxOutputLength: BODY_LIMIT_BYTES })
      : body
    return v.parse(Asked, parseJson(json.toString()))
  } catch {
    return {}
  }
}
