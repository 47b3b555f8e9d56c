import type { Environment } from '../system/environment.js'
import type { TaskState } from '../task/state.js'
import { usesSubscription } from './billing.js'

// The prompt cache lapses after five minutes, and the next request then writes the whole conversation
// again. In units of the input price, a token costs 1.25 to write for five minutes, 2 for an hour, and
// at most 0.1 to read. The hour costs 0.75 more once, and saves at least 1.15 at each wait that it
// bridges. So it is the cheaper one if such a wait is to be expected two times in three.

const [SHORT_MS, LONG_MS] = [5 * 60_000, 60 * 60_000]

const isBridged = (waitMs: number): boolean => waitMs > SHORT_MS && waitMs <= LONG_MS

/** `isFollowed`: CI or a review bot will have this very conversation go on. */
export function cacheVariables(
  { agent: { attempts }, verdict }: TaskState,
  isFollowed: boolean,
  environment: Environment,
): Environment {
  const isChosen = Object.keys(environment).some(
    (name) => /PROMPT_CACH/.test(name) && environment[name],
  )
  if (isChosen) return {}
  const waits = [
    ...verdict.verifyRuns.map(({ durationMs }) => durationMs),
    ...attempts
      .slice(1)
      .map(
        ({ startedAtMs }, index) => startedAtMs - (attempts[index]?.finishedAtMs ?? startedAtMs),
      ),
  ]
  // A task that has waited so once does so again: its `verify` stays slow, and its limit stays tight.
  const isCheaper = isFollowed || waits.some(isBridged)
  return isCheaper && !usesSubscription(environment) ? { CLAUDE_CODE_PROMPT_CACHE_TTL: '1h' } : {}
}
