import * as v from 'valibot'
import { type CommentTarget, TaskComments } from './comment.js'
import { Delivery, ManifestSchema } from './manifest.js'
import { type Infer, maybeFlag, maybeText, text, texts, type Transitions } from './schema.js'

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

export const EFFECTS_EVENTS = {
  'effect-done': ({ name, result }: { name: string; result: EffectResult }, { done }) => ({
    done: { ...done, [name]: result },
  }),
  titled: ({ title }: { title: string }) => ({ title }),
  pushed: ({ commit, tree, hasRecord }: { commit: string; tree: string; hasRecord: boolean }) => ({
    pushed: { commit, tree },
    hasRecord,
  }),
  delivered: ({ delivery }: { delivery: Delivery }) => ({ delivery }),
  released: () => ({ hasRecord: false }),
  commented: ({ targets }: { targets: readonly CommentTarget[] }, { comments }) => ({
    comments: comments && { ...comments, targets },
  }),
  'running-checkpoint-stored': ({ name }: { name: string }, effects) => ({
    runningCheckpoints: [...effects.runningCheckpoints, name],
  }),
  'running-checkpoint-deleted': ({ name }: { name: string }, effects) => ({
    runningCheckpoints: effects.runningCheckpoints.filter((other) => other !== name),
  }),
} satisfies Transitions<EffectsState>

/** Whether the newest checkpoint lets a later run go on. */
export const isCheckpointStored = ({ done }: EffectsState): boolean =>
  done.checkpoint !== undefined && !done.checkpoint.hasFailed
