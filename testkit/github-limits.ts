// GitHub's rate limits. Each account has its own, as the job's token has for its whole repository.
import type { OutgoingHttpHeaders } from 'node:http'
import type { Answer } from './loopback.js'

export interface Allowance {
  max: number
  windowMs: number
}

/**
 * How a write beyond a content limit is refused: a 403 with `retry-after`, a 403 without it, or the
 * 422 "was submitted too quickly".
 */
export type ContentRefusal = 'retry-after' | 'no-retry-after' | 'too-quickly'

/** GitHub's own numbers, until a test changes them. A change holds from the next request on. */
export interface Limits {
  /** Requests, in a window that begins with the first. A 304 and `GET /rate_limit` are free. */
  rest: Allowance
  /** Points, by GitHub's formula. A query beyond them gets a 200 with a `RATE_LIMITED` error. */
  graphql: Allowance
  /** The status of a REST request beyond its limit. */
  restStatus: 403 | 429
  /** Writes that create content, in sliding windows. Refused ones do not count. */
  contentPerMinute: Allowance
  contentPerHour: Allowance
  /** Whether an edit counts as content, as each POST and mutation does. GitHub does not say. */
  isEditContent: boolean
  contentRefusal: ContentRefusal
  /** The artifact quota. Once this much is stored, no artifact can be created: 0 is a full one. */
  artifactBytes: number
  artifactsPerJob: number
}

const HOUR_MS = 3_600_000

export const defaultLimits = (): Limits => ({
  rest: { max: 1000, windowMs: HOUR_MS },
  graphql: { max: 1000, windowMs: HOUR_MS },
  restStatus: 403,
  contentPerMinute: { max: 80, windowMs: 60_000 },
  contentPerHour: { max: 500, windowMs: HOUR_MS },
  isEditContent: false,
  contentRefusal: 'retry-after',
  artifactBytes: Infinity,
  artifactsPerJob: 500,
})

export type Api = 'rest' | 'graphql'

export interface Usage {
  limit: number
  used: number
  remaining: number
  /** In seconds since 1970. */
  reset: number
}

/** What one account has spent. */
export interface Meter {
  usage: (api: Api) => Usage
  spend: (api: Api, amount: number) => void
  /** Leaves nothing of the window, which ends in `waitMs`, or up to a second later. */
  exhaust: (api: Api, waitMs: number) => void
  /** Counts one piece of content, or returns how long it is until there is room for it. */
  create: () => { waitMs: number } | undefined
}

export function createMeter(limits: () => Limits): Meter {
  const windows = { rest: { startMs: 0, used: 0 }, graphql: { startMs: 0, used: 0 } }
  const createdAtMs: number[] = []
  const resetOf = (api: Api) => Math.ceil((windows[api].startMs + limits()[api].windowMs) / 1000)
  const windowOf = (api: Api) => {
    if (Date.now() >= resetOf(api) * 1000) windows[api] = { startMs: Date.now(), used: 0 }
    return windows[api]
  }
  return {
    usage(api) {
      const [{ used }, { max }] = [windowOf(api), limits()[api]]
      return { limit: max, used, remaining: Math.max(0, max - used), reset: resetOf(api) }
    },
    spend(api, amount) {
      windowOf(api).used += amount
    },
    exhaust(api, waitMs) {
      const { max, windowMs } = limits()[api]
      windows[api] = { startMs: Date.now() + waitMs - windowMs, used: max }
    },
    create() {
      const nowMs = Date.now()
      const waits = [limits().contentPerMinute, limits().contentPerHour].map(({ max, windowMs }) =>
        max === 0 ? windowMs : (createdAtMs.at(-max) ?? -Infinity) + windowMs - nowMs,
      )
      const waitMs = Math.max(...waits)
      if (waitMs > 0) return { waitMs }
      createdAtMs.push(nowMs)
      return undefined
    },
  }
}

export const limitHeaders = (meter: Meter, api: Api): OutgoingHttpHeaders => ({
  ...Object.fromEntries(
    Object.entries(meter.usage(api)).map(([name, value]) => [`x-ratelimit-${name}`, String(value)]),
  ),
  'x-ratelimit-resource': api === 'rest' ? 'core' : 'graphql',
})

const DOCS = 'https://docs.github.com/rest/overview/rate-limits-for-the-rest-api'
const EXCEEDED = 'API rate limit exceeded for installation ID 1.'

export function beyondHourlyLimit(api: Api, status: number): Answer {
  if (api === 'graphql') return [200, { errors: [{ type: 'RATE_LIMITED', message: EXCEEDED }] }]
  const message = `${EXCEEDED} If you reach out to GitHub Support for help, please include the request ID 0000:0000.`
  return [status, { message, documentation_url: DOCS, status: String(status) }]
}

export function beyondContentLimit(api: Api, refusal: ContentRefusal, waitMs: number): Answer {
  if (refusal === 'too-quickly') {
    const message = 'was submitted too quickly'
    const errors = [{ resource: 'Issue', code: 'custom', field: 'base', message }]
    return api === 'graphql'
      ? [200, { data: null, errors: [{ type: 'UNPROCESSABLE', message }] }]
      : [422, { message: 'Validation Failed', errors, status: '422' }]
  }
  const message =
    'You have exceeded a secondary rate limit and have been temporarily blocked from content creation. Please retry your request again later.'
  return [
    403,
    { message, documentation_url: `${DOCS}#about-secondary-rate-limits`, status: '403' },
    refusal === 'retry-after' ? { 'retry-after': String(Math.ceil(waitMs / 1000)) } : {},
  ]
}
