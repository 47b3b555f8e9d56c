import { TOOLS } from '../../agent/tools/table.js'
import type { Result } from '../../agent/tools/tool.js'
import { explainError } from '../../forge/explain-error.js'
import type { Forge } from '../../forge/forge.js'
import { wasSuperseded } from '../../record/superseded.js'
import type { Task } from '../../record/task.js'
import { pending, withResult } from '../../task/proposals.js'
import { outcomeOf } from '../../task/state.js'

/**
 * Carries out what the agent has proposed, once its task has completed and its work is delivered.
 * Until then the proposals wait, in the manifest and the checkpoint.
 */
export async function carryOutProposals(task: Task, forge: Forge): Promise<void> {
  const { delivery, proposals } = task.state
  const isComplete = outcomeOf(task.state)?.status === 'completed'
  if (!isComplete || delivery?.state === 'failed') return
  const due = TOOLS.filter(({ name, carryOut }) => carryOut && pending(proposals, name).length > 0)
  if (due.length === 0 || (await wasSuperseded(task, forge))) return
  for (const { name, carryOut } of due) {
    const settle = (id: string, result: Result): void => {
      const problem = result.problem && task.sanitize(result.problem)
      task.writer.note({ proposals: withResult(task.state.proposals, id, { ...result, problem }) })
      if (problem) task.warn(`The agent's ${name}: ${problem}`)
    }
    await carryOut?.(task, forge, pending(task.state.proposals, name), settle).catch(
      (error: unknown) => {
        for (const { id } of pending(task.state.proposals, name))
          settle(id, { state: 'failed', problem: explainError(error, task.sanitize) })
      },
    )
  }
}
