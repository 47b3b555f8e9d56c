import type { Task } from '../store/task.js'
import type { Evidence, SupervisorCall } from '../task/checks.js'
import type { AgentResult } from '../task/ending.js'
import { isOutOfMoney, type Policy } from '../task/policy.js'
import { hasWorkChanged } from '../workspace/changes.js'
import { StuckCheck } from './stuck-check.js'
import type { AskSupervisor } from './supervisor.js'
import { runVerify } from './verify.js'

interface Checks {
  readonly stuck: StuckCheck
  readonly afterTurn: (
    result: AgentResult,
    policy: Policy,
    signal: AbortSignal,
  ) => Promise<Evidence>
}

/** `verify` and the supervisor, as far as the task asks for them. */
export async function createChecks(task: Task): Promise<Checks> {
  const ask = task.spec.settings.supervisor
    ? (await import('./supervisor.js')).supervisorFor(task)
    : undefined
  return {
    stuck: new StuckCheck(task, ask),
    afterTurn: (result, policy, signal) => checkTurn(task, ask, result, policy, signal),
  }
}

async function checkTurn(
  task: Task,
  ask: AskSupervisor | undefined,
  result: AgentResult,
  policy: Policy,
  signal: AbortSignal,
): Promise<Evidence> {
  const { state } = task
  const isBlockedByPermissions =
    state.denials.length > 0 && !(await hasWorkChanged(task, state.followedUpAt))
  const check = await runVerify(task, signal)
  if (!ask) return { isBlockedByPermissions, check }

  const occasion = 'end-of-turn'
  const problem = '`max-cost-usd` is used up'
  const supervisorCall: SupervisorCall = isOutOfMoney(state.costUsd, policy)
    ? { occasion, atMs: Date.now(), problem, costUsd: 0, costIsEstimate: false }
    : await ask({ occasion, lastMessage: result.text, check, analysis: state.analysis }, signal)
  return { isBlockedByPermissions, check, supervisorCall }
}
