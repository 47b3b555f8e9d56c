import { abandoned, failed } from './outcome.js'
import { finish, type TaskState, update, waitFor } from './state.js'

const MAX_FRESH_CONVERSATIONS = 3

/** A conversation that is too full to go on gives way to a fresh one, unless it is the prompt that does not fit. */
export function afterOverflow(
  state: TaskState,
  said: string,
  hadTurns: boolean,
  nowMs: number,
): TaskState {
  const { overflows = 0 } = state.agent
  const cause = said.replace(/\.$/, '')
  if (!hadTurns) {
    const message = `The prompt is too long for the model (${cause}). Shorten it: put the bulk in files that the agent can read.`
    return finish(state, failed('prompt-too-long', message), nowMs)
  }
  const next = update(state, { agent: { conversation: undefined, overflows: overflows + 1 } })
  if (overflows < MAX_FRESH_CONVERSATIONS) return waitFor(next, nowMs)
  const message = `${overflows + 1} conversations have overfilled the model's context (${cause}). Split the task, and keep very large outputs away from the agent.`
  return finish(next, abandoned('context-full', message), nowMs)
}
