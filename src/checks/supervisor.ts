import type { Sanitize } from '../claude/tool-call.js'
import { sleep, withTimeLimit } from '../system/clock.js'
import { errorMessage } from '../system/errors.js'
import type { Reviewers } from '../task/checks.js'
import { formatDuration, oneLine } from '../task/text.js'
import type { SupervisorClient } from './supervisor-client.js'
import { questionFrom } from './supervisor-prompt.js'
import { readVerdict } from './supervisor-verdict.js'

const TRIES = 3
const CALL_LIMIT_MS = 120_000

export interface SupervisorOptions {
  readonly client: () => Promise<SupervisorClient>
  readonly cooldownMs: number
  readonly sanitize: Sanitize
  readonly callLimitMs?: number
}

/** One interface for both routes. Every call, a second try too, waits out the cooldown. */
export function createSupervisor(options: SupervisorOptions): NonNullable<Reviewers['consult']> {
  const { cooldownMs, sanitize, callLimitMs = CALL_LIMIT_MS } = options
  let readyAtMs = 0

  return async (occasion, buildContext, signal) => {
    const spend = { costUsd: 0, costIsEstimate: false }
    let problem = 'the call was cut short'
    for (let tries = 0; tries < TRIES; tries++) {
      await sleep(readyAtMs - Date.now(), signal)
      if (signal.aborted) break
      try {
        const [ask, reviewContext] = await Promise.all([options.client(), buildContext()])
        const reply = await withTimeLimit(callLimitMs, signal, async (limit) => {
          const answered = await ask(questionFrom(reviewContext), limit)
          const late = `it did not answer in ${formatDuration(callLimitMs)}`
          return limit.aborted ? { ...answered, problem: late } : answered
        })
        spend.costUsd += reply.costUsd
        spend.costIsEstimate ||= reply.costIsEstimate
        const verdict = readVerdict(reply.answer, sanitize)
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
    const why = signal.aborted ? 'the call was cut short' : oneLine(sanitize(problem), 300)
    return { occasion, atMs: Date.now(), problem: why, ...spend }
  }
}
