import * as v from 'valibot'
import { type CommentTarget, TaskComments } from './comment.js'
import { Delivery, ManifestSchema } from './manifest.js'
import { type Infer, maybeFlag, maybeText, text, texts } from './schema.js'
import type { PartEvent } from './state.js'

const EffectResult = v.object({
  hasFailed: maybeFlag,
  /** Where its outcome can be seen. */
  url: maybeText,
  /** A digest of the facts that it has published. When those change, it is due again. */
  basis: maybeText,
})
export type EffectResult = Infer<typeof EffectResult>

/** Finished or unfinished work on a task's branch, as the run that pushed it has described it. */
const PushedWork = v.object({
  manifest: ManifestSchema,
  runUrl: text,
  commit: v.optional(text, ''),
})
export type PushedWork = Infer<typeof PushedWork>

/** What has left the machine, so that whoever takes over repeats none of it. */
export const EffectsState = v.object({
  /** The result of each effect that is done for the task's present ending, by the effect's name. */
  done: v.record(text, v.optional(EffectResult)),
  /** The last commit that was pushed and the snapshot that it came from. A follow-up builds on them. */
  pushed: v.optional(v.object({ commit: text, tree: text })),
  /** What the pushed work is called, in the agent's words where it has given any. */
  title: maybeText,
  delivery: v.optional(Delivery),
  /** The remote has a record of the pushed work, by which a later run can finish its delivery. */
  hasRecord: maybeFlag,
  /** Set if this run only finishes the delivery of an earlier run's work. */
  earlierWork: v.optional(PushedWork),
  /** Undefined for a task that gets no comment. */
  comments: v.optional(TaskComments),
  /** The artifacts of the checkpoints that were stored while the task ran, oldest first. */
  runningCheckpoints: v.optional(texts, []),
})
export type EffectsState = Infer<typeof EffectsState>

export type EffectsEvent =
  | { readonly kind: 'effect-done'; readonly name: string; readonly result: EffectResult }
  | { readonly kind: 'titled'; readonly title: string }
  | {
      readonly kind: 'pushed'
      readonly commit: string
      readonly tree: string
      readonly hasRecord: boolean
    }
  | { readonly kind: 'delivered'; readonly delivery: Delivery }
  | { readonly kind: 'commented'; readonly targets: readonly CommentTarget[] }
  | {
      readonly kind: 'running-checkpoint-stored' | 'running-checkpoint-deleted'
      readonly name: string
    }

export function effectsAfter(effects: EffectsState, event: PartEvent): EffectsState {
  const { done, comments, runningCheckpoints: stored } = effects
  switch (event.kind) {
    case 'effect-done':
      return { ...effects, done: { ...done, [event.name]: event.result } }
    case 'titled':
      return { ...effects, title: event.title }
    case 'pushed':
      return {
        ...effects,
        pushed: { commit: event.commit, tree: event.tree },
        hasRecord: event.hasRecord,
      }
    case 'delivered':
      return { ...effects, delivery: event.delivery }
    case 'released':
      return { ...effects, hasRecord: false }
    case 'commented':
      return { ...effects, comments: comments && { ...comments, targets: event.targets } }
    case 'running-checkpoint-stored':
      return { ...effects, runningCheckpoints: [...stored, event.name] }
    case 'running-checkpoint-deleted':
      return { ...effects, runningCheckpoints: stored.filter((name) => name !== event.name) }
    default:
      return effects
  }
}

/** Whether the newest checkpoint lets a later run go on. */
export const isCheckpointStored = ({ done }: EffectsState): boolean =>
  done.checkpoint !== undefined && !done.checkpoint.hasFailed
