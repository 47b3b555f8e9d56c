import type { Checkpoint } from '../record/checkpoint/format.js'
import type { Continuation } from '../record/checkpoint/restore.js'
import { wasLost } from '../task/agent-state.js'
import { agentOutcome } from '../task/ending-view.js'
import { isTaken } from '../task/inbox-state.js'
import { awaitsPush } from '../task/manifest.js'
import { isCutShort } from '../task/outcome.js'
import { addsToTask, isPersonal, type RequestLink } from '../task/request.js'
import type { NewTask } from './new-task.js'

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
  if (awaitsPush(checkpoint.manifest) && !followUp) return { how: 'restore-only', checkpoint }
  if (outcome.status !== 'needs-input')
    return followUp && { how: 'follow-up', checkpoint, followUp }
  return isPersonal(request)
    ? { how: 'go-on', checkpoint, followUp: asked }
    : { how: 'not-due', checkpoint }
}

export const hasTaken = ({ state }: Checkpoint, { key }: RequestLink): boolean =>
  state.inbox.requests.some((one) => one.key === key && isTaken(one))
