import { join } from 'node:path'
import type { AgentResult } from '../task/ending.js'
import { isOutOfMoney, type Policy } from '../task/policy.js'
import type { Consultation, Evidence, Reviewers } from '../task/review.js'
import { brief } from '../task/text.js'
import { briefing } from './briefing.js'
import type { Journal } from './journal.js'
import type { Task } from './task.js'
import { hasWorkChanged, markWork } from './work.js'

/** Asks the reviewers about a finished turn. What `signal` cuts short is left out. */
export async function gatherEvidence(
  task: Task,
  journal: Journal,
  result: AgentResult,
  { verify, consult }: Reviewers,
  policy: Policy,
  signal: AbortSignal,
): Promise<Evidence> {
  const { state } = journal
  const isThwarted = state.denials.length > 0 && !(await hasWorkChanged(task, state.followedUpAt))
  const check = verify && (await runCheck(task, journal, verify, signal))
  if (!consult) return { isThwarted, check }

  const occasion = 'end-of-turn'
  if (isOutOfMoney(state.costUsd, policy)) {
    const problem = '`max-cost-usd` is used up'
    const skipped: Consultation = {
      occasion,
      atMs: Date.now(),
      problem,
      costUsd: 0,
      costIsEstimate: false,
    }
    return { isThwarted, check, consultation: skipped }
  }
  const moment = { occasion, lastMessage: result.text, check, reading: state.reading } as const
  const consultation = await consult(occasion, () => briefing(task, state, moment), signal)
  return { isThwarted, check, consultation }
}

async function runCheck(
  task: Task,
  journal: Journal,
  verify: NonNullable<Reviewers['verify']>,
  signal: AbortSignal,
): Promise<Evidence['check']> {
  const { attempts, checks } = journal.state
  const earlier = checks.at(-1)
  const followsChange = !earlier || (await hasWorkChanged(task, earlier.mark))
  if (!signal.aborted) journal.say(brief(task.clean(task.settings.verify ?? ''), 500), 'verify')
  const check = await verify(join(task.directory.attempt(attempts.length), 'verify'), signal)
  if (signal.aborted && check.exitCode === undefined) return undefined
  // Marked afterwards, so that files which the check itself writes are not taken for the agent's.
  return { ...check, followsChange, mark: await markWork(task) }
}
