import { TOOLS } from '../../agent/tools/table.js'
import type { Settle, Tool } from '../../agent/tools/tool.js'
import { explainError } from '../../forge/explain-error.js'
import { wasSuperseded } from '../../record/owner.js'
import { outcomeOf } from '../../task/ending-view.js'
import { pending, type Proposal, type ToolsState } from '../../task/tools-state.js'
import { DONE, isDeliveryOver, type TaskEffect } from '../effect.js'

const dueTools = ({ proposals }: ToolsState): Tool[] =>
  TOOLS.filter(({ name, carryOut }) => carryOut && pending(proposals, name).length > 0)

/**
 * Carries out what the agent has proposed, once its task has completed and its work is delivered.
 * Until then the proposals wait, in the manifest and the checkpoint.
 */
export const proposals: TaskEffect = {
  name: 'proposals',
  isDue: ({ state }) =>
    isDeliveryOver(state) &&
    outcomeOf(state)?.status === 'completed' &&
    state.effects.delivery?.state !== 'failed' &&
    dueTools(state.tools).length > 0,
  async run(task, { context: { forge } }) {
    if (!forge) return undefined
    if (await wasSuperseded(task, forge)) return DONE
    for (const { name, carryOut } of dueTools(task.state.tools)) {
      const due = (): Proposal[] => pending(task.state.tools.proposals, name)
      const settle: Settle = (id, result) => {
        const problem = result.problem && task.sanitize(result.problem)
        task.apply({ kind: 'proposal-settled', id, result: { ...result, problem } })
        if (problem) task.warn(`The agent's ${name}: ${problem}`)
      }
      await carryOut?.(task, forge, due(), settle).catch((error: unknown) => {
        for (const { id } of due())
          settle(id, { state: 'failed', problem: explainError(error, task) })
      })
    }
    return DONE
  },
}
