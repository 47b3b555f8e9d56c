import { isParked } from '../task/outcome.js'
import { initialState, reopen, type TaskState } from '../task/state.js'
import type { Checkpoint } from './format.js'

/** Why a task is run again. */
export type RunCause =
  /** Its workflow runs. Without a digest, nobody has restated the task. */
  | { readonly kind: 'run'; readonly digest?: string }
  | { readonly kind: 'label'; readonly digest: string; readonly request: string }
  | { readonly kind: 'comment'; readonly request: string }

export interface Continuation {
  /** One that rests is not due yet, or waits for an answer. A follow-up gets fresh caps. */
  readonly how: 'rest' | 'go-on' | 'follow-up'
  readonly checkpoint: Checkpoint
  /** What a person has to say to the agent. */
  readonly request?: string
}

/** Undefined where the task starts afresh. */
export function continuationOf(
  checkpoint: Checkpoint,
  cause: RunCause,
  nowMs: number,
): Continuation | undefined {
  const { status, resume_at: resumeAt } = checkpoint.manifest
  const { digest } = checkpoint.commission
  if (cause.kind !== 'comment' && (cause.digest ?? digest) !== digest) return undefined
  const said = cause.kind === 'comment' ? cause.request : undefined
  if (status === 'suspended' || checkpoint.isCutShort) {
    const isDue = !(Date.parse(resumeAt ?? '') > nowMs)
    return { how: isDue ? 'go-on' : 'rest', checkpoint, request: said }
  }
  if (cause.kind === 'run') return isParked(status) ? { how: 'rest', checkpoint } : undefined
  if (isParked(status)) return { how: 'go-on', checkpoint, request: cause.request }
  return said === undefined ? undefined : { how: 'follow-up', checkpoint, request: said }
}

/** The state that the task goes on from. `notice` tells the agent about its new surroundings. */
export function stateToGoOn(
  { how, checkpoint, request }: Continuation,
  deadlineAtMs: number,
  notice?: string,
): TaskState {
  const { state } = checkpoint
  const pending = how === 'follow-up' ? undefined : state.instruction
  const parts = [...new Set([pending, request])].filter((part) => part !== undefined)
  const instruction = parts.length > 0 ? parts.join('\n\n') : undefined
  if (how === 'rest') return { ...state, instruction }
  if (how === 'follow-up') {
    return { ...initialState(deadlineAtMs), conversation: state.conversation, instruction, notice }
  }
  const prompt = request === undefined ? undefined : { instruction: request }
  return { ...reopen(state, deadlineAtMs, prompt), instruction, notice, followedUpAt: undefined }
}
