import type { Checkpoint } from '../record/checkpoint/format.js'
import type { Continuation } from '../record/checkpoint/restore.js'
import type { FollowUp } from '../task/lifecycle.js'
import { awaitsPush } from '../task/manifest.js'
import { isCutShort } from '../task/outcome.js'
import { outcomeOf } from '../task/state.js'

/** Why a task that has a checkpoint is run again. */
export interface RunCause {
  /** The task's workflow runs, its issue was labelled, or someone has commented. */
  readonly kind: 'run' | 'label' | 'comment'
  /** The digest of the task as it is set now. Undefined if nobody has restated the task. */
  readonly digest?: string
  readonly followUp?: FollowUp
}

/** A person who resumes a checkpoint need not wait. A task that is done or has asked something is left to them. */
export function continuationByHand(checkpoint: Checkpoint, words: string): Continuation {
  const { status } = checkpoint.manifest
  if (words !== '') {
    const how = status === 'completed' ? 'follow-up' : 'go-on'
    return { how, checkpoint, followUp: { words, instruction: words } }
  }
  const isIdle = status === 'completed' || status === 'needs-input'
  return { how: isIdle ? 'restore-only' : 'go-on', checkpoint }
}

/** What a workflow's job does with a checkpoint. Undefined where the task starts afresh. */
export function continuationOf(checkpoint: Checkpoint, cause: RunCause): Continuation | undefined {
  const outcome = outcomeOf(checkpoint.state)
  const { digest } = checkpoint.identity
  if (!outcome || (cause.kind !== 'comment' && (cause.digest ?? digest) !== digest))
    return undefined
  const followUp = cause.kind === 'comment' ? cause.followUp : undefined
  if (outcome.status === 'suspended' || isCutShort(outcome)) {
    const isDue = (outcome.resumeAtMs ?? 0) <= Date.now()
    return { how: isDue ? 'go-on' : 'not-due', checkpoint, followUp }
  }
  if (awaitsPush(checkpoint.manifest) && !followUp) return { how: 'restore-only', checkpoint }
  if (outcome.status !== 'needs-input')
    return followUp && { how: 'follow-up', checkpoint, followUp }
  if (cause.kind === 'run') return { how: 'not-due', checkpoint }
  return { how: 'go-on', checkpoint, followUp: cause.followUp }
}
