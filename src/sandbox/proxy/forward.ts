// What an HTTP proxy does for other hosts, shared by the gate and the key proxy.
import { once } from 'node:events'
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http'
import type { Duplex } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { errorCode, errorMessage } from '../../system/errors.js'
import { canonicalHost, type HostAndPort, isPort, splitPort } from '../../task/allowed-hosts.js'
import { destinationOf } from './addresses.js'
import { endToEnd } from './headers.js'
import { type HostDecision, type HostPolicy, judge } from './host-policy.js'
import { splice } from './listen.js'
import type { Outbound } from './outbound.js'

export const TUNNEL_OPEN = 'HTTP/1.1 200 Connection established\r\n\r\n'
const PLAIN_TEXT = 'text/plain; charset=utf-8'

/** An upload through a proxy may take any time. */
export const SERVER_OPTIONS = { requestTimeout: 0, keepAliveTimeout: 120_000 }

export interface Route {
  readonly outbound: Outbound
  /** Without one, every host is allowed. */
  readonly policy: HostPolicy | undefined
}

/** The destination of a CONNECT request. */
export function tunnelDestination({ url = '' }: IncomingMessage): HostAndPort | undefined {
  const [name, port = ''] = splitPort(url)
  const host = canonicalHost(name)
  return host && isPort(port) ? { host, port: Number(port) } : undefined
}

/** When every address of a name fails, the error has a code and no message. */
export const unreachable = (host: string, error: unknown): string =>
  `Longhaul could not reach ${host}: ${errorMessage(error) || String(errorCode(error))}`

const admit = async (
  { outbound, policy }: Route,
  destination: HostAndPort,
  scheme: 'http' | 'https',
): Promise<HostDecision> =>
  policy
    ? judge(policy, destination, outbound.isChained(destination, scheme))
    : { kind: 'allowed', addresses: undefined }

/** Serves a CONNECT request. Never rejects. */
export async function forwardTunnel(
  route: Route,
  destination: HostAndPort | undefined,
  client: Duplex,
): Promise<void> {
  const answer = (status: number, text: string): void => {
    const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\ncontent-type: ${PLAIN_TEXT}`
    const length = `content-length: ${Buffer.byteLength(text) + 1}`
    client.resume().end(`${head}\r\n${length}\r\nconnection: close\r\n\r\n${text}\n`)
  }
  if (!destination) {
    answer(400, 'CONNECT takes a host and a port.')
    return
  }
  try {
    const verdict = await admit(route, destination, 'https')
    if (verdict.kind === 'refused') {
      answer(403, verdict.message)
      return
    }
    const server = await route.outbound.tunnel(destination, verdict.addresses)
    client.write(TUNNEL_OPEN)
    splice(client, server)
  } catch (error) {
    answer(502, unreachable(destination.host, error))
  }
}

/** Serves a request for a whole URL. Never rejects. */
export async function forwardRequest(
  route: Route,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const answer = (status: number, text: string): void => {
    if (response.headersSent) response.destroy()
    else response.writeHead(status, { 'content-type': PLAIN_TEXT }).end(`${text}\n`)
  }
  const { method, url: target = '' } = request
  const url = /^https?:\/\//i.test(target) && URL.canParse(target) ? new URL(target) : undefined
  if (!url || !canonicalHost(url.hostname) || url.port === '0') {
    answer(400, 'This is a proxy. Send it a whole URL, or CONNECT.')
    return
  }
  try {
    const scheme = url.protocol === 'https:' ? 'https' : 'http'
    const verdict = await admit(route, destinationOf(url), scheme)
    if (verdict.kind === 'refused') {
      answer(403, verdict.message)
      return
    }
    if (response.destroyed) return
    // Node frames a body by itself only for some methods. Unframed, it would pass for a request.
    const framing = request.headers['transfer-encoding'] && { 'transfer-encoding': 'chunked' }
    const outgoing = route.outbound.request(url, {
      method,
      path: url.pathname + url.search,
      headers: { ...endToEnd(request.headers), ...framing },
      addresses: verdict.addresses,
    })
    response.on('close', () => outgoing.destroy())
    request.pipe(outgoing.on('error', () => undefined))
    const [reply] = (await once(outgoing, 'response')) as [IncomingMessage]
    response.writeHead(reply.statusCode ?? 502, endToEnd(reply.headers)).flushHeaders()
    await pipeline(reply, response)
  } catch (error) {
    answer(502, unreachable(url.host, error))
  }
}
