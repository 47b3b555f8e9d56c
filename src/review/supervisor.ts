import type { Clean } from '../claude/tool-call.js'
import { sleep, withTimeLimit } from '../system/clock.js'
import { errorMessage } from '../system/errors.js'
import type { Reviewers } from '../task/review.js'
import { brief, formatDuration } from '../task/text.js'
import { questionFrom } from './question.js'
import type { Route } from './route.js'
import { readVerdict } from './verdict.js'

const TRIES = 3
const CALL_LIMIT_MS = 120_000

export interface SupervisorOptions {
  readonly route: () => Promise<Route>
  readonly cooldownMs: number
  readonly clean: Clean
  readonly callLimitMs?: number
}

/** One interface for both routes. Every call, a second try too, waits out the cooldown. */
export function createSupervisor(options: SupervisorOptions): NonNullable<Reviewers['consult']> {
  const { cooldownMs, clean, callLimitMs = CALL_LIMIT_MS } = options
  let readyAtMs = 0

  return async (occasion, getBriefing, signal) => {
    const spend = { costUsd: 0, costIsEstimate: false }
    let problem = 'the call was cut short'
    for (let tries = 0; tries < TRIES; tries++) {
      await sleep(readyAtMs - Date.now(), signal)
      if (signal.aborted) break
      try {
        const [ask, briefing] = await Promise.all([options.route(), getBriefing()])
        const reply = await withTimeLimit(callLimitMs, signal, async (limit) => {
          const answered = await ask(questionFrom(briefing), limit)
          const late = `it did not answer in ${formatDuration(callLimitMs)}`
          return limit.aborted ? { ...answered, problem: late } : answered
        })
        spend.costUsd += reply.costUsd
        spend.costIsEstimate ||= reply.costIsEstimate
        const verdict = readVerdict(reply.answer, clean)
        if (verdict) return { occasion, atMs: Date.now(), verdict, ...spend }
        problem =
          reply.problem === undefined
            ? 'its answer was no verdict'
            : `the call failed: ${reply.problem}`
        if (reply.isFinal) break
      } catch (error) {
        problem = `the call failed: ${errorMessage(error)}`
      } finally {
        readyAtMs = Date.now() + cooldownMs
      }
    }
    const why = signal.aborted ? 'the call was cut short' : brief(clean(problem), 300)
    return { occasion, atMs: Date.now(), problem: why, ...spend }
  }
}
