import { once } from 'node:events'
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from 'node:http'
import type { AddressInfo } from 'node:net'

export interface Server {
  url: string
  close: () => Promise<void>
}

/** A request that has been read to its end. */
export interface HttpRequest {
  method: string
  path: string
  url: URL
  headers: IncomingHttpHeaders
  raw: Buffer
}

export type Answer = [status: number, body: unknown, headers?: OutgoingHttpHeaders]

type Handler = (request: IncomingMessage, response: ServerResponse, body: Buffer) => unknown

/** Serves `handle` on a free loopback port. */
export async function serve(handle: Handler, address = '127.0.0.1'): Promise<Server> {
  const server = createServer((request, response) => {
    const chunks: Buffer[] = []
    request.on('data', (chunk: Buffer) => chunks.push(chunk))
    request.on('end', () => handle(request, response, Buffer.concat(chunks)))
  })
  server.listen(0, address)
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  return {
    url: `http://${address}:${port}`,
    async close() {
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  }
}

export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers: OutgoingHttpHeaders = {},
): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers })
  response.end(JSON.stringify(body))
}
