// A client for proxies that sends exactly the target and the headers that it is given.
import { once } from 'node:events'
import {
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request,
} from 'node:http'
import { connect, type Socket } from 'node:net'
import { text } from 'node:stream/consumers'
import { connect as connectTls } from 'node:tls'

/** A loopback port, or the path of a unix socket. */
export type Address = number | string

export interface Sent {
  method?: string
  path: string
  headers?: OutgoingHttpHeaders
  body?: string | Buffer
}

export const dial = (address: Address): Socket =>
  typeof address === 'number' ? connect(address, '127.0.0.1') : connect(address)

/** Sends a request on a connection, and resolves when the reply starts. */
export async function begin(socket: Socket, { body, ...sent }: Sent): Promise<IncomingMessage> {
  const outgoing = request({ ...sent, createConnection: () => socket })
  outgoing.on('error', () => undefined).end(body)
  const [reply] = (await once(outgoing, 'response')) as [IncomingMessage]
  return reply
}

export async function send(
  socket: Socket,
  sent: Sent,
): Promise<{ status: number | undefined; headers: IncomingHttpHeaders; body: string }> {
  const reply = await begin(socket, sent)
  return { status: reply.statusCode, headers: reply.headers, body: await text(reply) }
}

/** Asks a proxy for a tunnel. A refusal is thrown, with its status and text. */
export async function tunnel(proxy: Address, path: string): Promise<Socket> {
  const asking = request({ method: 'CONNECT', path, createConnection: () => dial(proxy) }).end()
  const [reply, socket, head] = (await once(asking, 'connect')) as [IncomingMessage, Socket, Buffer]
  socket.unshift(head)
  if (reply.statusCode !== 200) throw new Error(`${reply.statusCode ?? 0} ${await text(socket)}`)
  return socket.on('error', () => socket.destroy())
}

export async function secureTunnel(proxy: Address, host: string, ca: Buffer): Promise<Socket> {
  const socket = connectTls({ socket: await tunnel(proxy, `${host}:443`), servername: host, ca })
  await once(socket, 'secureConnect')
  return socket.on('error', () => socket.destroy())
}
