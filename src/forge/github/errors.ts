// What a failed request to GitHub means.
import * as v from 'valibot'
import { errorMessage } from '../../system/errors.js'
import { oneLine } from '../../task/text.js'

const Headers = v.record(v.string(), v.unknown())

const HttpError = v.object({
  status: v.number(),
  response: v.optional(v.object({ headers: Headers })),
})

/** GraphQL reports its errors in a reply with the status 200. */
const QueryError = v.object({
  errors: v.array(v.object({ type: v.optional(v.string()) })),
  headers: Headers,
})

/** A reply that broke off, or that lacks what GitHub's description promises. */
export class BrokenReply extends Error {
  constructor() {
    super('the reply broke off, or was not what was asked for')
  }
}

/** Octokit gives a request that got no answer the status 500 as well. */
export const statusOf = (error: unknown): number | undefined =>
  v.is(HttpError, error) ? error.status : undefined

export const whatGitHubSaid = (error: unknown): string =>
  oneLine(errorMessage(error).replace(/ - https:\S+$/, ''), 200)

/** For `catch`: what GitHub does not have is undefined. */
export function unlessGone(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error
}

/** A fault that passes by itself. `untilMs` is when, if GitHub has said so. */
export interface PassingFault {
  readonly kind: 'outage' | 'hourly-limit' | 'secondary-limit'
  readonly untilMs?: number
}

/** GitHub tells a secondary limit from a refusal only in words. */
const TOO_FAST = /rate limit|abuse detection|submitted too quickly/i

/** Undefined where another try would get the same answer. */
export function passingFault(error: unknown): PassingFault | undefined {
  if (error instanceof BrokenReply) return { kind: 'outage' }
  const isWorded = TOO_FAST.test(errorMessage(error))
  if (v.is(QueryError, error)) {
    const isLimited = isWorded || error.errors.some(({ type }) => type?.startsWith('RATE_LIMIT'))
    return isLimited ? limitIn(error.headers) : undefined
  }
  if (!v.is(HttpError, error)) return undefined
  const { status, response: { headers } = { headers: {} } } = error
  if (status >= 500 || status === 408) return { kind: 'outage' }
  const isLimited =
    status === 429 ||
    (status === 403 && (isWorded || headers['retry-after'] !== undefined)) ||
    (status === 422 && isWorded)
  return isLimited ? limitIn(headers) : undefined
}

export const isRateLimit = (error: unknown): boolean =>
  (passingFault(error)?.kind ?? 'outage') !== 'outage'

function limitIn(headers: Readonly<Record<string, unknown>>): PassingFault {
  const afterMs = Number(headers['retry-after']) * 1000
  if (afterMs > 0) return { kind: 'secondary-limit', untilMs: Date.now() + afterMs }
  if (headers['x-ratelimit-remaining'] !== '0') return { kind: 'secondary-limit' }
  return { kind: 'hourly-limit', untilMs: Number(headers['x-ratelimit-reset']) * 1000 || undefined }
}

export const isUnknownNode = (error: unknown): boolean =>
  v.is(QueryError, error)
    ? error.errors.some(({ type }) => type === 'NOT_FOUND')
    : statusOf(error) === 422 && /Could not resolve to a node/i.test(errorMessage(error))
