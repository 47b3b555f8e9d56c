import type { Checkpoint } from '../checkpoint/format.js'
import type { Continuation } from '../checkpoint/restore.js'
import type { FollowUp } from '../task/lifecycle.js'
import { isCutShort } from '../task/outcome.js'
import { outcomeOf } from '../task/state.js'

/** Why a task that has a checkpoint is run again. */
export type RunCause =
  /** Its workflow runs. Without a digest, nobody has restated the task. */
  | { readonly kind: 'run'; readonly digest?: string }
  | { readonly kind: 'label'; readonly digest: string; readonly followUp: FollowUp }
  | { readonly kind: 'comment'; readonly followUp: FollowUp }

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
export function continuationOf(
  checkpoint: Checkpoint,
  cause: RunCause,
  nowMs: number,
): Continuation | undefined {
  const outcome = outcomeOf(checkpoint.state)
  const { digest } = checkpoint.identity
  if (!outcome || (cause.kind !== 'comment' && (cause.digest ?? digest) !== digest))
    return undefined
  const said = cause.kind === 'comment' ? cause.followUp : undefined
  if (outcome.status === 'suspended' || isCutShort(outcome)) {
    const isDue = (outcome.resumeAtMs ?? 0) <= nowMs
    return { how: isDue ? 'go-on' : 'not-due', checkpoint, followUp: said }
  }
  if (outcome.status !== 'needs-input') {
    return said && { how: 'follow-up', checkpoint, followUp: said }
  }
  if (cause.kind === 'run') return { how: 'not-due', checkpoint }
  return { how: 'go-on', checkpoint, followUp: cause.followUp }
}
