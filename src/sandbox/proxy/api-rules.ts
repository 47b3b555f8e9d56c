// Which requests may go to the API, and which of them get the real key.
import { timingSafeEqual } from 'node:crypto'
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import type { Credential } from './credentials.js'
import { endToEnd, withoutHeaders } from './headers.js'

/** Compared with the path as it was sent, so no other spelling of a path gets the key. */
const WITH_KEY = new Set([
  'POST /v1/messages',
  'POST /v1/messages/count_tokens',
  'GET /v1/models',
  'GET /api/claude_code/settings',
  'GET /api/claude_code/policy_limits',
  // What the organisation has: its models, fast mode, and its choice about metrics.
  'GET /api/claude_cli/bootstrap',
  'GET /api/claude_code_penguin_mode',
  'GET /api/claude_code/organizations/metrics_enabled',
])

/** This gets the key too, so that Claude Code has the features that it would have without a proxy. */
const FEATURE_FLAGS = /^POST \/api\/eval\/sdk-\w+$/

/** Claude Code's other calls to Anthropic, such as WebFetch's check of a domain. */
const WITHOUT_KEY = /^(?:GET|HEAD|POST) \/api(?:\/[\w-]+)+$/

/** A client's own credentials would let it store data in another account. */
const CREDENTIAL_HEADER = /^(?:x-api-key|authorization|cookie)$/

/** Some gateways let these headers replace the request's host, path or method. */
const REROUTING_HEADER =
  /^(?:forwarded|x-forwarded-.*|x-(?:original|rewrite)-.*|x-host|x-(?:http-)?method(?:-override)?)$/

export type Admission =
  | { readonly kind: 'unlisted' | 'unauthenticated' }
  | {
      /** `billed` and `keyed` requests carry the real key, and only `billed` ones cost money. */
      readonly kind: 'billed' | 'keyed' | 'keyless'
      readonly headers: IncomingHttpHeaders
    }

/** A gateway may trust whoever can reach it, so `isAnthropic` alone gets requests without a key. */
export function admitToApi(
  { method = '', url = '', headers }: IncomingMessage,
  credentials: readonly Credential[],
  isAnthropic: boolean,
): Admission {
  const call = `${method} ${url.replace(/\?.*/s, '')}`
  const passed = withoutHeaders(
    endToEnd(headers),
    (name) =>
      CREDENTIAL_HEADER.test(name) ||
      REROUTING_HEADER.test(name) ||
      credentials.some(({ header }) => header === name),
  )
  if (!WITH_KEY.has(call) && !(isAnthropic && FEATURE_FLAGS.test(call))) {
    return isAnthropic && WITHOUT_KEY.test(call)
      ? { kind: 'keyless', headers: passed }
      : { kind: 'unlisted' }
  }
  const presented = credentials.filter(({ header, shown }) => isSame(headers[header], shown))
  if (presented.length === 0) return { kind: 'unauthenticated' }
  return {
    kind: call === 'POST /v1/messages' ? 'billed' : 'keyed',
    headers: { ...passed, ...Object.fromEntries(presented.map((one) => [one.header, one.real])) },
  }
}

function isSame(sent: string | string[] | undefined, expected: string): boolean {
  const [a, b] = [Buffer.from(String(sent)), Buffer.from(expected)]
  return a.length === b.length && timingSafeEqual(a, b)
}
