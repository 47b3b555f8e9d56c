import { once } from 'node:events'
import {
  Agent,
  type ClientRequest,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request,
} from 'node:http'
import { connect, isIP, type LookupFunction, type Socket } from 'node:net'
import * as tls from 'node:tls'
import type { Environment } from '../../system/environment.js'
import { type HostAndPort, isAddress } from '../../task/allowed-hosts.js'
import { destinationOf, unbracketed } from './addresses.js'
import { proxyAuthorization, userProxyFor } from './proxy-variables.js'
import { certificatesIn, clientCertificate, publicAuthorities } from './trust.js'

const CONNECT_MS = 30_000
/** Shorter than most servers keep an idle connection, so that few requests meet a closed one. */
const IDLE_MS = 30_000
/** Probes keep a NAT from forgetting a connection that waits long for its reply. */
const PROBE_MS = 60_000

/** The addresses that a name may be connected at. Undefined leaves the lookup to the system. */
export type Addresses = readonly string[] | undefined

interface Outgoing {
  readonly method: string | undefined
  readonly path: string
  readonly headers: OutgoingHttpHeaders
  readonly addresses?: Addresses
}

/** Owns a server's connections to the outside, made with the user's own proxy and certificates. */
export class Outbound {
  readonly #ownAuthorities: string[]
  readonly #clientCertificate: tls.SecureContextOptions
  readonly #sockets = new Set<Socket>()
  readonly #agents = new Map<string, Agent>()
  #context: tls.SecureContext | undefined
  #hasAllAuthorities = false
  #isClosed = false

  constructor(private readonly environment: Environment) {
    // Read now, because the agent may be able to change these files later.
    this.#ownAuthorities = certificatesIn(environment.NODE_EXTRA_CA_CERTS)
    this.#clientCertificate = clientCertificate(environment)
  }

  /** Whether the user's proxy makes the connection, and so resolves the name. */
  isChained(destination: HostAndPort, scheme: 'http' | 'https'): boolean {
    return userProxyFor(this.environment, destination, scheme) !== undefined
  }

  /** A connection that carries any bytes. */
  async tunnel(destination: HostAndPort, addresses?: Addresses): Promise<Socket> {
    const proxy = userProxyFor(this.environment, destination, 'https')
    if (!proxy) return this.#dial(destination, addresses)
    const socket = await this.#reach(proxy)
    const path = `${destination.host}:${destination.port}`
    const headers = { host: path, connection: 'keep-alive', ...proxyAuthorization(proxy) }
    const asking = request({ method: 'CONNECT', path, headers, createConnection: () => socket })
    const [reply, , head] = (await inTime(socket, once(asking.end(), 'connect'))) as [
      IncomingMessage,
      Socket,
      Buffer,
    ]
    if (reply.statusCode !== 200) {
      socket.destroy()
      throw new Error(`the proxy ${proxy.host} answered ${reply.statusCode ?? 0}`)
    }
    if (head.length > 0) socket.unshift(head)
    return socket
  }

  /** Starts a request to the origin of `url`. Whatever the headers say, it goes there alone. */
  request(url: URL, { method, path, headers, addresses }: Outgoing): ClientRequest {
    const destination = destinationOf(url)
    const isSecure = url.protocol === 'https:'
    // Many proxies tunnel only to port 443, so plain HTTP is handed to them as a request.
    const proxy = isSecure ? undefined : userProxyFor(this.environment, destination, 'http')
    const open = () => {
      if (isSecure) return this.#secure(destination, () => this.tunnel(destination, addresses))
      return proxy ? this.#reach(proxy) : this.#dial(destination, addresses)
    }
    return request({
      agent: this.#agentFor(url.origin, open),
      method,
      path: proxy ? url.origin + path : path,
      headers: { ...headers, host: url.host, ...(proxy && proxyAuthorization(proxy)) },
    })
  }

  close(): void {
    this.#isClosed = true
    for (const socket of this.#sockets) socket.destroy(new Error('the proxy was closed'))
  }

  /** The pool of an origin's connections. New ones are made by the latest `open`. */
  #agentFor(origin: string, open: () => Promise<Socket>): Agent {
    const agent = this.#agents.get(origin) ?? new Agent({ keepAlive: true, timeout: IDLE_MS })
    this.#agents.set(origin, agent)
    return Object.assign(agent, {
      createConnection(_options: unknown, done: (error: unknown, socket?: Socket) => void) {
        open().then((socket) => done(null, socket), done)
      },
    })
  }

  #reach(proxy: URL): Promise<Socket> {
    const destination = destinationOf(proxy)
    const dial = () => this.#dial(destination)
    return proxy.protocol === 'https:' ? this.#secure(destination, dial) : dial()
  }

  async #dial({ host, port }: HostAndPort, addresses?: Addresses): Promise<Socket> {
    if (this.#isClosed) throw new Error('the proxy was closed')
    const socket = this.#own(
      connect({
        host: unbracketed(host),
        port,
        lookup: addresses && lookupOf(addresses),
        autoSelectFamily: true,
        noDelay: true,
        keepAlive: true,
        keepAliveInitialDelay: PROBE_MS,
      }),
    )
    await inTime(socket, once(socket, 'connect'))
    return socket
  }

  /** Tries the authorities that are quick to load, and all of them only once those have failed. */
  async #secure(destination: HostAndPort, open: () => Promise<Socket>): Promise<Socket> {
    const { host } = destination
    const own = this.#ownAuthorities
    const hadAllAuthorities = this.#hasAllAuthorities
    const secureContext = (this.#context ??= this.#trusting(own.length > 0 ? own : undefined))
    const names = { host: unbracketed(host), servername: isAddress(host) ? undefined : host }
    const socket = this.#own(tls.connect({ ...names, secureContext, socket: await open() }))
    try {
      await inTime(socket, once(socket, 'secureConnect'))
      return socket
    } catch (error) {
      const isDistrusted = Boolean(socket.authorizationError)
      if (hadAllAuthorities || !isDistrusted) throw error
      this.#context = this.#trusting([...own, ...publicAuthorities(this.environment)])
      this.#hasAllAuthorities = true
      return this.#secure(destination, open)
    }
  }

  #trusting(ca: string[] | undefined): tls.SecureContext {
    return tls.createSecureContext({ ...this.#clientCertificate, ca })
  }

  #own<T extends Socket>(socket: T): T {
    this.#sockets.add(socket)
    socket.on('error', () => socket.destroy()).on('close', () => this.#sockets.delete(socket))
    return socket
  }
}

/** Answers with the addresses that were checked, where a second lookup could give others. */
const lookupOf =
  (addresses: readonly string[]): LookupFunction =>
  (_host, _options, done) => {
    const all = addresses.map(unbracketed).map((address) => ({ address, family: isIP(address) }))
    setImmediate(done, null, all)
  }

async function inTime<T>(socket: Socket, step: Promise<T>): Promise<T> {
  const timer = setTimeout(() => socket.destroy(new Error('the connection timed out')), CONNECT_MS)
  try {
    return await step
  } finally {
    clearTimeout(timer)
  }
}
