import { usesCloud } from '../../claude/clouds.js'
import type { Sanitize } from '../../claude/tool-call.js'
import type { Task } from '../../record/task.js'
import { sleep, withTimeLimit } from '../../system/clock.js'
import { errorMessage } from '../../system/errors.js'
import { formatDuration, oneLine } from '../../task/text.js'
import type { SupervisorCall } from '../../task/verdict-state.js'
import { readVerdict, type SupervisorClient } from './answer.js'
import { type Moment, reviewContext, type ReviewContext } from './context.js'
import { apiModelId } from './model.js'
import { questionFrom } from './prompt.js'
import { supervisorViaCli } from './via-cli.js'

const TRIES = 3
const CALL_LIMIT_MS = 120_000

/** Asks the supervisor for a verdict. It never rejects. */
export type AskSupervisor = (moment: Moment, signal: AbortSignal) => Promise<SupervisorCall>

export interface SupervisorOptions {
  readonly client: () => Promise<SupervisorClient>
  /** Called when a try starts, which may be after a cooldown. */
  readonly buildContext: (moment: Moment) => Promise<ReviewContext>
  readonly cooldownMs: number
  readonly sanitize: Sanitize
  readonly callLimitMs?: number
}

export const supervisorFor = (task: Task): AskSupervisor =>
  createSupervisor({
    client: () => chooseClient(task),
    buildContext: (moment) => reviewContext(task, moment),
    cooldownMs: task.spec.settings.supervisorCooldownMs,
    sanitize: task.sanitize,
  })

/** The Messages API takes an API key from any client, and a subscription token only from Claude Code. */
async function chooseClient(task: Task): Promise<SupervisorClient> {
  const { environment, spec } = task
  const viaCli = supervisorViaCli(task)
  const model = apiModelId(spec.settings.supervisorModel, environment)
  if (!model || !environment.ANTHROPIC_API_KEY || usesCloud(environment)) return viaCli
  const { supervisorViaApi } = await import('./via-api.js')
  const viaApi = await supervisorViaApi(model, environment)
  return async (question, signal) => {
    const reply = await viaApi(question, signal)
    // Claude Code knows the successor of a retired model.
    return reply.isUnknownModel ? viaCli(question, signal) : reply
  }
}

/** Every call, a second try too, waits out the cooldown. */
export function createSupervisor(options: SupervisorOptions): AskSupervisor {
  const { cooldownMs, sanitize, callLimitMs = CALL_LIMIT_MS } = options
  let readyAtMs = 0

  return async (moment, signal) => {
    const { occasion } = moment
    const spend = { costUsd: 0, costIsEstimate: false }
    let problem = 'the call was cut short'
    for (let tries = 0; tries < TRIES; tries++) {
      await sleep(readyAtMs - Date.now(), signal)
      if (signal.aborted) break
      try {
        const [ask, context] = await Promise.all([options.client(), options.buildContext(moment)])
        const reply = await withTimeLimit(callLimitMs, signal, async (limit) => {
          const answered = await ask(questionFrom(context), limit)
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
