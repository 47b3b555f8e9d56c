import * as v from 'valibot'
import { lenient, readAs } from '../system/json.js'

// The API's token counts, as they stand in its replies and in Claude Code's events.

const count = lenient(v.pipe(v.number(), v.finite(), v.minValue(0)))

export const WireUsage = v.object({
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
  cache_creation: lenient(v.object({ ephemeral_1h_input_tokens: count })),
  speed: lenient(v.string()),
})

export function toUsage(counts: unknown): Usage {
  const usage = readAs(WireUsage, counts)
  return {
    input: usage?.input_tokens ?? 0,
    output: usage?.output_tokens ?? 0,
    cacheRead: usage?.cache_read_input_tokens ?? 0,
    cacheWrite: usage?.cache_creation_input_tokens ?? 0,
    hourCacheWrite: usage?.cache_creation?.ephemeral_1h_input_tokens ?? 0,
    isFast: usage?.speed === 'fast',
  }
}

export interface Usage {
  readonly input: number
  readonly output: number
  readonly cacheRead: number
  readonly cacheWrite: number
  /** The part of `cacheWrite` that is kept for an hour. */
  readonly hourCacheWrite?: number
  readonly isFast?: boolean
}
