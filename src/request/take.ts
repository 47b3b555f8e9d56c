import { isRerun } from '../forge/github/workflow-run.js'
import { perTask, withMask } from '../options/parse-inputs.js'
import type { SavedTask } from '../record/checkpoint/find.js'
import type { Continuation } from '../record/checkpoint/restore.js'
import { STOPPED, wasStopped } from '../record/marker.js'
import { takenElsewhere } from '../record/owner.js'
import { wasLost } from '../task/agent-state.js'
import { isParked, skipped } from '../task/outcome.js'
import { isListed, isPersonal } from '../task/request.js'
import { continuationOf, hasTaken } from './continuation.js'
import type { EventContext } from './event-context.js'
import { taskFromCheckpoint } from './from-checkpoint.js'
import { amend, type NewTask } from './new-task.js'

// What becomes of a request, whatever its source, given the record of the task that it is for.

export const HANDLED = skipped(
  'handled',
  'The task was running, and its agent has taken this request.',
)

/** The task starts afresh, goes on from its checkpoint, or is left alone. */
export async function takeRequest(
  context: EventContext,
  task: NewTask,
  saved: SavedTask | undefined,
): Promise<NewTask> {
  if (!saved) return task
  const { request } = task
  const { checkpoint } = saved
  // The run that took the request could not say so in its marker.
  if (hasTaken(checkpoint, request) && !wasLost(checkpoint.state.agent) && !isRerun(context.run))
    return { ...task, outcome: HANDLED, isUnreported: true }
  const continuation = continuationOf(checkpoint, task)
  if (!continuation) return { ...task, replacesParked: isParked(checkpoint.manifest.status) }

  if (!isPersonal(request) && (await wasStopped(context, checkpoint)))
    return { ...task, outcome: STOPPED, isUnreported: true }
  const outcome = isListed(request) ? await takenElsewhere(context, saved) : undefined
  return outcome ? { ...task, outcome } : goOn(context, task, continuation)
}

/** A prompt or a list sets its task anew in each run. Any other task is as its checkpoint describes it. */
async function goOn(
  context: EventContext,
  task: NewTask,
  continuation: Continuation,
): Promise<NewTask> {
  const { source } = task.request
  const { identity, target, inputs, prompt } = continuation.checkpoint
  if (source === 'prompt' || source === 'list') {
    const spec = withMask(task.spec, inputs.mask)
    return { ...task, continuation, spec: source === 'list' ? { ...spec, prompt } : spec }
  }
  const isDelegatedAnew = source !== 'parked' && (target.closes ?? target.pull) !== undefined
  const now = source === 'parked' ? perTask(context.inputs) : context.inputs
  const restored = await taskFromCheckpoint(context, continuation, now, isDelegatedAnew)
  // The issue may have been edited since, and its label is to find the task as it is now.
  const isSetAnew = source !== 'parked' && identity.id === task.spec.identity.id
  const { digest } = isSetAnew ? task.spec.identity : identity
  return {
    ...task,
    ...restored,
    spec: amend(restored.spec, { identity: { digest } }),
    // An answer on the issue says nothing about the review threads that the task has been shown.
    toolScope: task.pull && task.toolScope,
  }
}
