import { join } from 'node:path'
import type { TaskWriter } from '../store/task-writer.js'
import type { Task } from '../store/task.js'
import type { Evidence, Reviewers, SupervisorCall } from '../task/checks.js'
import type { AgentResult } from '../task/ending.js'
import { isOutOfMoney, type Policy } from '../task/policy.js'
import { oneLine } from '../task/text.js'
import { hasWorkChanged, markWork } from '../workspace/changes.js'
import { reviewContext } from './review-context.js'

/** Asks the reviewers about a finished turn. What `signal` cuts short is left out. */
export async function gatherEvidence(
  task: Task,
  writer: TaskWriter,
  result: AgentResult,
  { verify, consult }: Reviewers,
  policy: Policy,
  signal: AbortSignal,
): Promise<Evidence> {
  const { state } = writer
  const isBlockedByPermissions =
    state.denials.length > 0 && !(await hasWorkChanged(task, state.followedUpAt))
  const check = verify && (await runCheck(task, writer, verify, signal))
  if (!consult) return { isBlockedByPermissions, check }

  const occasion = 'end-of-turn'
  if (isOutOfMoney(state.costUsd, policy)) {
    const problem = '`max-cost-usd` is used up'
    const skipped: SupervisorCall = {
      occasion,
      atMs: Date.now(),
      problem,
      costUsd: 0,
      costIsEstimate: false,
    }
    return { isBlockedByPermissions, check, consultation: skipped }
  }
  const moment = { occasion, lastMessage: result.text, check, reading: state.reading } as const
  const consultation = await consult(occasion, () => reviewContext(task, state, moment), signal)
  return { isBlockedByPermissions, check, consultation }
}

async function runCheck(
  task: Task,
  writer: TaskWriter,
  verify: NonNullable<Reviewers['verify']>,
  signal: AbortSignal,
): Promise<Evidence['check']> {
  const { attempts, checks } = writer.state
  const earlier = checks.at(-1)
  const followsChange = !earlier || (await hasWorkChanged(task, earlier.mark))
  if (!signal.aborted) writer.say(oneLine(task.sanitize(task.settings.verify ?? ''), 500), 'verify')
  const check = await verify(join(task.directory.attempt(attempts.length), 'verify'), signal)
  if (signal.aborted && check.exitCode === undefined) return undefined
  // Marked afterwards, so that files which the check itself writes are not taken for the agent's.
  return { ...check, followsChange, mark: await markWork(task) }
}
