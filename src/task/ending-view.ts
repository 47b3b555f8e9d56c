// How a task has ended and where its work is. Both are views of what has been published, so no text
// promises what did not happen.
import type { AgentState } from './agent-state.js'
import { isCheckpointStored } from './effects-state.js'
import {
  isParked,
  isUndelivered,
  NO_CHANGE,
  NOT_DELIVERED,
  NOT_SAVED,
  type Outcome,
} from './outcome.js'
import type { TaskState } from './state.js'
import type { WorkState } from './work-state.js'

/** How the agent's part has ended, whatever became of the work. Undefined while the task runs. */
export const agentOutcome = ({ phase }: AgentState): Outcome | undefined =>
  phase.kind === 'finished' ? phase.outcome : undefined

/** How the task has ended, delivery included. Undefined while it runs. */
export function outcomeOf(state: TaskState): Outcome | undefined {
  const outcome = agentOutcome(state.agent)
  const { delivery } = state.effects
  if (outcome?.status !== 'completed') return outcome
  if (delivery?.state === 'failed')
    return { status: 'completed', reason: NOT_DELIVERED, message: delivery.problem ?? undefined }
  if (isOnlyOnRunner(state)) return { status: 'completed', reason: NOT_SAVED }
  return delivery?.state === 'no-change' ? { ...outcome, reason: NO_CHANGE } : outcome
}

/** Whether the task is parked and a later run can go on from its checkpoint. */
export const isParkedSafely = ({ agent, effects }: TaskState): boolean =>
  isParked(agentOutcome(agent)?.status ?? '') && isCheckpointStored(effects)

const hasWork = ({ changes }: WorkState): boolean =>
  (changes?.files_changed ?? 0) + (changes?.leftovers?.length ?? 0) > 0

export const hasUnpushedWork = ({ work, effects }: TaskState): boolean =>
  hasWork(work) && !effects.delivery?.commit

const isOnlyOnRunner = (state: TaskState): boolean =>
  state.effects.done.artifact?.hasFailed === true &&
  hasUnpushedWork(state) &&
  !isCheckpointStored(state.effects)

/** An outcome's message as people are shown it. */
export function shownMessage(outcome: Outcome, state: TaskState): string | undefined {
  const { status, reason, message, neverStarted: isUnstarted } = outcome
  if (isUnstarted) return `Never started. ${message ?? ''}`
  // A question is the agent's own text, and a failed pull request's problem names the branch.
  const isSaid =
    status === 'completed'
      ? !isUndelivered(reason) || !hasUnpushedWork(state)
      : status === 'needs-input'
  return [message, isSaid ? undefined : whereWorkIs(state)].filter(Boolean).join(' ') || undefined
}

function whereWorkIs(state: TaskState): string | undefined {
  const { machine, work, effects } = state
  const { changes } = work
  const { delivery, done } = effects
  if (isOnlyOnRunner(state))
    return 'The work is on no branch, and the artifact could not be uploaded, so it is lost with the runner unless a later step takes it from `output-dir`. The job summary has the patch, if it fits.'
  if (!hasWork(work) || changes?.problem !== null || changes.left_out.length > 0) return undefined

  if (delivery?.commit)
    return `The work so far is kept on the branch ${delivery.branch ?? ''}${changes.leftovers ? ', apart from what is in leftovers/' : ''}.`
  if (done.artifact?.hasFailed) return "The work so far is kept in the task's checkpoint."
  const files = `changes.patch${changes.leftovers ? ' and leftovers/' : ''}`
  const isUploaded = done.artifact?.url !== undefined
  const place = isUploaded
    ? `kept in the run's artifact, in ${files}`
    : `${machine.isRunner ? '' : 'kept '}in ${files}`
  const byHand = ` To take it over by hand, ${isUploaded ? 'download that and ' : ''}run \`git apply changes.patch\`.`
  return `The work so far is ${place}.${delivery?.state === 'failed' ? byHand : ''}`
}
