import { isRerun } from '../forge/github/workflow-run.js'
import { perTask, withMask } from '../options/parse-inputs.js'
import { policyOf } from '../options/task-spec.js'
import type { LockedTask, SavedTask } from '../record/checkpoint/find.js'
import type { Checkpoint } from '../record/checkpoint/format.js'
import { hasGivenKey } from '../record/checkpoint/keys.js'
import type { Continuation } from '../record/checkpoint/restore.js'
import { STOPPED, wasStopped } from '../record/marker.js'
import { takenElsewhere } from '../record/owner.js'
import { wasLost } from '../task/agent-state.js'
import { agentOutcome } from '../task/ending-view.js'
import { isTaken } from '../task/inbox-state.js'
import { awaitsPush } from '../task/manifest.js'
import { isCutShort, isParked, skipped } from '../task/outcome.js'
import { waitingPlan } from '../task/plan.js'
import { spentCap } from '../task/policy.js'
import { addsToTask, isListed, isPersonal, type RequestLink } from '../task/request.js'
import type { EventContext } from './event-context.js'
import { taskFromCheckpoint } from './from-checkpoint.js'
import { amend, type NewTask } from './new-task.js'

// What becomes of a request, whatever its source, given the record of the task that it is for.

export const HANDLED = skipped('handled', "The task's agent has taken this request already.")

/** The task starts afresh, goes on from its checkpoint, or is left alone. */
export async function takeRequest(
  context: EventContext,
  task: NewTask,
  saved: SavedTask | LockedTask | undefined,
): Promise<NewTask> {
  if (!saved) return task
  if (!saved.checkpoint)
    return {
      ...task,
      warning: [task.warning, saved.warning].filter(Boolean).join(' '),
      replacesParked: true,
    }
  const { request } = task
  const { checkpoint } = saved
  // The checkpoint shows the request as taken, though its run could not say so in the comment's marker.
  if (hasTaken(checkpoint, request) && !wasLost(checkpoint.state.agent) && !isRerun(context.run))
    return { ...task, outcome: HANDLED, isUnreported: true }
  // A scheduled task must not wait for good for an answer that has no thread to come on.
  const isAnswerable =
    hasGivenKey(context) ||
    task.spec.target.thread !== undefined ||
    waitingPlan(checkpoint.state) !== undefined
  if (checkpoint.manifest.status === 'needs-input' && !isPersonal(request) && !isAnswerable)
    return task
  const isOwnWork = saved.runId === context.run.runId && awaitsPush(checkpoint.manifest)
  const continuation = isOwnWork
    ? continuationByHand(checkpoint, '')
    : continuationOf(checkpoint, task)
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
  // The issue may have been edited, and the next labelling is compared with its present text.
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

/** A person who resumes a checkpoint need not wait. A task that is done or has asked something is left to them. */
export function continuationByHand(checkpoint: Checkpoint, words: string): Continuation {
  const { status } = checkpoint.manifest
  if (words !== '') {
    const how = status === 'completed' ? 'follow-up' : 'go-on'
    return { how, checkpoint, followUp: { words, text: words } }
  }
  const isIdle = status === 'completed' || status === 'needs-input'
  return { how: isIdle ? 'restore-only' : 'go-on', checkpoint }
}

/** What a workflow's job does with a checkpoint. Undefined where the task starts afresh. */
export function continuationOf(
  checkpoint: Checkpoint,
  { request, spec }: NewTask,
): Continuation | undefined {
  const outcome = agentOutcome(checkpoint.state.agent)
  const isAsItWas =
    request.source === 'parked' || spec.identity.digest === checkpoint.identity.digest
  if (!outcome || !(isAsItWas || addsToTask(request))) return undefined
  // A run that was lost has put the request into its checkpoint, and the agent need not hear it twice.
  const asked =
    hasTaken(checkpoint, request) && wasLost(checkpoint.state.agent)
      ? undefined
      : { words: request.words ?? '', text: spec.prompt }
  const followUp = addsToTask(request) ? asked : undefined
  // What `follow` asks for is part of the same task, under the same caps.
  if (request.source === 'follow') return { how: 'go-on', checkpoint, followUp }
  if (outcome.status === 'suspended' || isCutShort(outcome)) {
    const isDue = (outcome.resumeAtMs ?? 0) <= Date.now()
    return { how: isDue ? 'go-on' : 'not-due', checkpoint, followUp }
  }
  const wasCapped = outcome.reason === 'max-cost' || outcome.reason === 'max-turns'
  if (wasCapped && !followUp && !spentCap(checkpoint.state.agent, policyOf(spec)))
    return { how: 'go-on', checkpoint }
  if (awaitsPush(checkpoint.manifest) && !followUp) return { how: 'restore-only', checkpoint }
  if (outcome.status !== 'needs-input')
    return followUp && { how: 'follow-up', checkpoint, followUp }
  return isPersonal(request)
    ? { how: 'go-on', checkpoint, followUp: asked }
    : { how: 'not-due', checkpoint }
}

export const hasTaken = ({ state }: Checkpoint, { key }: RequestLink): boolean =>
  state.inbox.requests.some((one) => one.key === key && isTaken(one))
