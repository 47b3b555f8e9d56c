import { failed, needsInput } from './outcome.js'
import { PLAN, PROPOSE_PLAN } from './plan.js'
import type { Policy } from './policy.js'
import { finish, type TaskState, update, waitFor } from './state.js'

/** The agent has ended a turn in which it was only to plan. */
export function afterPlanning(before: TaskState, nowMs: number, policy: Policy): TaskState {
  // Tools were denied because the agent plans, and that says nothing about `allowed-tools`.
  const state = update(before, { agent: { denials: [] } })
  if (state.tools.plan) return finish(state, needsInput(PLAN, 'A plan waits for approval.'), nowMs)
  const { rounds } = state.agent
  if (rounds >= Math.min(2, policy.maxRounds)) {
    const message = `The agent was to plan, and did not call ${PROPOSE_PLAN}. Ask again, or leave \`plan\` out.`
    return finish(state, failed('no-plan', message), nowMs)
  }
  return update(waitFor(state, nowMs), {
    agent: { rounds: rounds + 1 },
    inbox: { instruction: 'No plan has been proposed yet.' },
  })
}
