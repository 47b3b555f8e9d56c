import type { Forge } from '../forge/forge.js'
import type { Task } from '../record/task.js'
import type { AgentResult } from '../task/ending.js'
import type { Policy } from '../task/policy.js'
import type { Evidence } from '../task/verdict-state.js'
import type { Subject } from './subject.js'
import { StuckCheck } from './supervisor/stuck-check.js'

type AfterTurn = (result: AgentResult, policy: Policy, signal: AbortSignal) => Promise<Evidence>

/** What the task's job gives its judge. */
export interface JudgeMeans {
  /** Undefined where this process holds no token. */
  readonly forge?: Forge
  /** A later step can look at the branch, and then go on with the task. */
  readonly mayPause?: boolean
  readonly review?: (subject: Subject, leftUsd: number, signal: AbortSignal) => Promise<void>
}

/** The checks of the work and the supervisor, as far as the task asks for them. */
export async function createJudge(
  task: Task,
  means: JudgeMeans,
): Promise<{ stuck: StuckCheck; afterTurn: AfterTurn }> {
  const ask = task.spec.settings.supervisor
    ? (await import('./supervisor/supervisor.js')).supervisorFor(task)
    : undefined
  return {
    stuck: new StuckCheck(task, ask),
    afterTurn: async (result, policy, signal) =>
      (await import('./check-turn.js')).checkTurn(task, { ...means, ask }, result, policy, signal),
  }
}
