import { once } from 'node:events'
import { lstatSync, rmSync } from 'node:fs'
import type { AddressInfo, Server, Socket } from 'node:net'
import type { Duplex } from 'node:stream'

/** The least of Linux's and macOS's limits. Node cuts a longer path without a word. */
const SOCKET_PATH_BYTES = 103

/**
 * For clients in another network namespace. The server listens on `socketPath` alone, and the
 * caller runs a relay that connects `127.0.0.1:port` in that namespace to the socket.
 */
export interface Relay {
  readonly socketPath: string
  readonly port: number
}

export interface Listener {
  /** The port of 127.0.0.1 that clients connect to: the relay's, or else a free one. */
  readonly port: number
  /** Stops listening and ends every connection. It may be called again. */
  readonly close: () => Promise<void>
}

export async function listen(server: Server, relay: Relay | undefined): Promise<Listener> {
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => {
    sockets.add(socket)
    socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket))
  })
  if (relay) server.listen(freeSocketPath(relay.socketPath))
  else server.listen(0, '127.0.0.1')
  await once(server, 'listening')
  // A connection that cannot be accepted, for want of descriptors, must not end the monitor.
  server.on('error', () => undefined)
  return {
    port: relay?.port ?? (server.address() as AddressInfo).port,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve))
      for (const socket of sockets) socket.destroy()
      await closed
    },
  }
}

/** Removes the socket that a killed monitor left. */
function freeSocketPath(path: string): string {
  if (Buffer.byteLength(path) > SOCKET_PATH_BYTES) {
    throw new Error(
      `The socket path ${path} is longer than ${SOCKET_PATH_BYTES} bytes. Use a shorter directory.`,
    )
  }
  if (lstatSync(path, { throwIfNoEntry: false })?.isSocket()) rmSync(path)
  return path
}

/** Joins two connections. Either side may finish sending and go on receiving. */
export function splice(client: Duplex, server: Duplex): void {
  for (const [from, to] of [
    [client, server],
    [server, client],
  ] as const) {
    const follow = () => {
      // After an orderly end, `to` may still have bytes to write.
      if (from.readableEnded) to.end(() => to.destroy())
      else to.destroy()
    }
    from.allowHalfOpen = true
    if (from.destroyed) follow()
    from.on('error', () => to.destroy()).on('close', follow)
    from.pipe(to)
  }
}
