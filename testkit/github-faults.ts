// The ways in which a request to GitHub fails although nothing is wrong with it.
import type { ServerResponse } from 'node:http'
import type { ContentRefusal } from './github-limits.js'
import type { Answer, HttpRequest } from './loopback.js'

export type Service = 'rest' | 'graphql' | 'git' | 'artifacts'

/** A request as the stand-in records it. */
export interface GitHubRequest extends HttpRequest {
  service: Service
  atMs: number
  /** Set once the reply is on its way. */
  status?: number
  answeredAtMs?: number
  /** The fault that it met. */
  fault?: Failure['kind']
}

/**
 * How the client can tell that a body has ended: by `content-length`, by the last chunk, or not at
 * all, as the connection simply closes.
 */
export type Framing = 'length' | 'chunked' | 'close'

export type Failure =
  /** Has no effect, and is answered with a page of HTML and `status`, by default 502. */
  | { kind: 'outage'; status?: number }
  /** Takes effect, and is then answered like an outage. */
  | { kind: 'lost-reply'; status?: number }
  /** Takes effect, and its body breaks off after the share `keep`, by default half. */
  | { kind: 'broken'; framing?: Framing; keep?: number }
  /** Has no effect, and its connection is reset. */
  | { kind: 'reset' }
  /** Has no effect, and is never answered. */
  | { kind: 'hang' }
  /** A REST or GraphQL write is refused as beyond a content limit, whatever has been created. */
  | { kind: 'content-limit'; refusal?: ContentRefusal; waitMs?: number }
  /** A push is refused with "Unable to determine if workflow can be created or updated…". */
  | { kind: 'workflow-timeout' }

export type Fault = Failure & {
  /** A whole service, a pattern for `METHOD /path?query`, or a test. By default every request. */
  on?: Service | RegExp | ((request: GitHubRequest) => boolean)
  /** How many such requests pass first. */
  after?: number
  /** How many it hits. By default one, or all if `forMs` is given. */
  times?: number
  /** How long it lasts from its first hit. */
  forMs?: number
}

export interface ActiveFault {
  /** How many requests it has hit. */
  hits: number
  end: () => void
}

export const isPush = ({ method, path }: HttpRequest): boolean =>
  method === 'POST' && path.endsWith('/git-receive-pack')

export const isWrite = ({ service, method, raw }: GitHubRequest): boolean =>
  service === 'graphql' ? /"query":\s*"(?:\s|\\n)*mutation\b/.test(String(raw)) : method !== 'GET'

function isMeant({ kind, on }: Fault, request: GitHubRequest): boolean {
  const { service, method, path, url } = request
  if (kind === 'workflow-timeout' && !isPush(request)) return false
  const isApi = service === 'rest' || service === 'graphql'
  if (kind === 'content-limit' && !(isApi && isWrite(request))) return false
  if (on instanceof RegExp) return on.test(`${method} ${path}${url.search}`)
  return typeof on === 'function' ? on(request) : (on ?? service) === service
}

export interface Faults {
  add: (fault: Fault) => ActiveFault
  clear: () => void
  /** The first fault that hits this request. */
  deal: (request: GitHubRequest) => Failure | undefined
}

export function createFaults(): Faults {
  const dealers = new Set<Faults['deal']>()
  return {
    add(fault) {
      const { after = 0, forMs = Infinity, times = 'forMs' in fault ? Infinity : 1 } = fault
      let [seen, endMs] = [0, Infinity]
      const deal: Faults['deal'] = (request) => {
        if (active.hits >= times || Date.now() >= endMs) return undefined
        if (!isMeant(fault, request) || seen++ < after) return undefined
        if (active.hits++ === 0) endMs = Date.now() + forMs
        return fault
      }
      const active: ActiveFault = { hits: 0, end: () => dealers.delete(deal) }
      dealers.add(deal)
      return active
    },
    clear() {
      dealers.clear()
    },
    deal(request) {
      for (const deal of dealers) {
        const failure = deal(request)
        if (failure) return failure
      }
      return undefined
    },
  }
}

/** What the proxy in front of GitHub says, which knows nothing of JSON or of rate limits. */
export const errorPage = (status = 502): Answer => [
  status,
  Buffer.from(`<html><body><h1>${status}</h1>We had issues producing the response.</body></html>`),
  { 'content-type': 'text/html' },
]

function encoded([, body, headers]: Answer) {
  if (Buffer.isBuffer(body)) return { bytes: body, headers }
  if (body === undefined) return { bytes: Buffer.alloc(0), headers }
  const type = { 'content-type': 'application/json; charset=utf-8' }
  return { bytes: Buffer.from(JSON.stringify(body)), headers: { ...type, ...headers } }
}

export function sendWhole(response: ServerResponse, answer: Answer): void {
  const [[status], { bytes, headers }] = [answer, encoded(answer)]
  const length = status === 204 || status === 304 ? {} : { 'content-length': bytes.length }
  response.writeHead(status, { ...headers, ...length }).end(bytes)
}

export function sendBroken(
  response: ServerResponse,
  answer: Answer,
  { framing = 'length', keep = 0.5 }: { framing?: Framing; keep?: number },
): void {
  const { bytes, headers } = encoded(answer)
  if (framing === 'close') response.removeHeader('transfer-encoding')
  const framings = {
    length: { 'content-length': bytes.length },
    chunked: {},
    close: { connection: 'close' },
  }
  response.writeHead(answer[0], { ...headers, ...framings[framing] }).flushHeaders()
  response.write(bytes.subarray(0, Math.floor(bytes.length * keep)), () => response.socket?.end())
}
