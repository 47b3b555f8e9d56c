import * as v from 'valibot'
import { sleep, withTimeLimit } from '../system/clock.js'
import { errorMessage } from '../system/errors.js'
import { oneLine } from '../task/text.js'

const TRY_LIMIT_MS = 15_000

const HttpError = v.object({
  status: v.number(),
  response: v.optional(v.object({ headers: v.record(v.string(), v.unknown()) })),
})

/** Octokit gives a request that got no answer the status 500 as well. */
export const statusOf = (error: unknown): number | undefined =>
  v.is(HttpError, error) ? error.status : undefined

export const whatGitHubSaid = (error: unknown): string =>
  oneLine(errorMessage(error).replace(/ - https:\S+$/, ''), 200)

/** For `catch`: what GitHub does not have is undefined. */
export function unlessGone(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error
}

/** How long to wait before another try, or undefined if there is no point in one. */
function pauseMs(error: unknown, tries: number): number | undefined {
  const backoffMs = 500 * 2 ** tries
  if (!v.is(HttpError, error)) return undefined
  const headers = error.response?.headers ?? {}
  const isLimited =
    error.status === 429 || (error.status === 403 && /rate limit/i.test(errorMessage(error)))
  if (!isLimited) return error.status >= 500 ? backoffMs : undefined
  if (headers['retry-after'] !== undefined)
    return Number(headers['retry-after']) * 1000 || backoffMs
  if (headers['x-ratelimit-remaining'] !== '0') return 4 * backoffMs
  return Math.max(backoffMs, Number(headers['x-ratelimit-reset']) * 1000 - Date.now())
}

/**
 * Tries `work` again after a server error or a rate limit, for as long as the limit allows. The
 * whole of it is repeated, so that it can look first: a request that failed may have taken effect.
 */
export async function retrying<T>(
  limitMs: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const endMs = Date.now() + limitMs
  for (let tries = 0; ; tries++) {
    const tryMs = Math.min(TRY_LIMIT_MS * 2 ** tries, endMs - Date.now())
    const outcome = await withTimeLimit(tryMs, undefined, (signal) =>
      work(signal).then(
        (value) => ({ value }),
        (error: unknown) => ({ error, waitMs: signal.aborted ? 0 : pauseMs(error, tries) }),
      ),
    )
    if ('value' in outcome) return outcome.value
    const { error, waitMs = Infinity } = outcome
    if (!(Date.now() + waitMs + 1000 < endMs)) throw error
    await sleep(waitMs)
  }
}
