import type { IncomingHttpHeaders } from 'node:http'

const HOP_BY_HOP =
  /^(?:connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/

export const withoutHeaders = (
  headers: IncomingHttpHeaders,
  isDropped: (name: string) => boolean,
): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !isDropped(name)))

/** The headers that a proxy passes on: all but those about one connection. */
export const endToEnd = (headers: IncomingHttpHeaders): IncomingHttpHeaders =>
  withoutHeaders(headers, (name) => HOP_BY_HOP.test(name))
