// A network on loopback: a user's own proxy, behind which made-up hosts answer over TLS.
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
  type RequestListener,
} from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { join } from 'node:path'
import { type Duplex, pipeline } from 'node:stream'
import { TLSSocket } from 'node:tls'
import { makeCertificate } from '../src/sandbox/proxy/certificate.js'
import type { Server } from './loopback.js'

export interface Network extends Server {
  /** For NODE_EXTRA_CA_CERTS: the certificates of all the hosts. */
  certificatesFile: string
  /** What the proxy was asked for: `host:port` for a tunnel, else a URL. */
  asked: { target: string; authorization: string | undefined }[]
  /** The requests that reached a host. */
  requests: { host: string; method: string; url: string; headers: IncomingHttpHeaders }[]
}

/** Starts a proxy that serves `hosts` itself, with or without TLS, and connects to nothing else. */
export async function startNetwork(
  directory: string,
  hosts: Record<string, RequestListener>,
): Promise<Network> {
  const certificates = new Map(Object.keys(hosts).map((host) => [host, makeCertificate(host)]))
  const certificatesFile = join(directory, 'network.pem')
  writeFileSync(certificatesFile, [...certificates.values()].map(({ cert }) => cert).join(''))
  const asked: Network['asked'] = []
  const requests: Network['requests'] = []
  const tunnels = new WeakMap<Duplex, string>()
  const sockets = new Set<Socket>()
  const note = ({ url = '', headers }: IncomingMessage) =>
    asked.push({ target: url, authorization: headers['proxy-authorization'] })

  const server = createServer((incoming, response) => {
    const { method = '', url = '', headers, socket } = incoming
    if (!tunnels.has(socket)) note(incoming)
    const host = tunnels.get(socket) ?? new URL(url).hostname
    requests.push({ host, method, url, headers })
    const handle = hosts[host]
    if (handle) handle(incoming, response)
    else response.writeHead(502).end()
  })
  server.on('connection', (socket) => sockets.add(socket.on('error', () => socket.destroy())))
  server.on('connect', (incoming, client) => {
    note(incoming)
    const host = incoming.url?.replace(/:\d+$/, '') ?? ''
    const certificate = certificates.get(host)
    if (!certificate) {
      client.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')
      return
    }
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    const secure = new TLSSocket(client, { isServer: true, ...certificate })
    tunnels.set(secure, host)
    server.emit('connection', secure)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    certificatesFile,
    asked,
    requests,
    async close() {
      for (const socket of sockets) socket.destroy()
      await new Promise((resolve) => server.close(resolve))
    },
  }
}

/** A host that hands every request to a loopback server, such as the scripted model. */
export const servedBy =
  ({ url }: Server): RequestListener =>
  (incoming, response) => {
    const { method, url: path, headers } = incoming
    const outgoing = request(url, { method, path, headers, agent: false }, (reply) => {
      response.writeHead(reply.statusCode ?? 502, reply.headers)
      pipeline(reply, response, () => undefined)
    })
    response.on('close', () => outgoing.destroy())
    incoming.pipe(outgoing.on('error', () => response.destroy()))
  }
