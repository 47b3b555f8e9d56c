import { explainError } from '../context/explain-error.js'
import type { Forge } from '../context/forge.js'
import type { Task } from '../store/task.js'
import { pending, withResult } from '../task/proposals.js'
import { outcomeOf } from '../task/state.js'
import { TOOLS } from '../tools/table.js'
import type { Result } from '../tools/tool.js'

/**
 * Carries out what the agent has proposed, once its task has completed and its work is delivered.
 * Until then the proposals wait, in the manifest and the checkpoint.
 */
export async function carryOutProposals(task: Task, forge: Forge): Promise<void> {
  const { delivery, live } = task.state
  const isComplete = outcomeOf(task.state)?.status === 'completed'
  if (!isComplete || delivery?.state === 'failed' || live?.isSuperseded) return
  for (const { name, carryOut } of TOOLS) {
    const settle = (id: string, result: Result): void => {
      const problem = result.problem && task.sanitize(result.problem)
      task.writer.note({ proposals: withResult(task.state.proposals, id, { ...result, problem }) })
      if (problem) task.warn(`The agent's ${name} (${id}): ${problem}`)
    }
    const due = pending(task.state.proposals, name)
    if (due.length === 0) continue
    await carryOut?.(task, forge, due, settle).catch((error: unknown) => {
      for (const { id } of pending(task.state.proposals, name))
        settle(id, { state: 'failed', problem: explainError(error, task.sanitize) })
    })
  }
}
