// Format 2 of a task's directory had all fields of the state side by side, and a flag for each effect.
import * as v from 'valibot'
import type { EffectResult } from '../../task/effects-state.js'
import { maybeFlag, maybeText } from '../../task/schema.js'
import { carriedParts } from '../flat-state.js'

const Flags = v.object({
  isSummaryLogged: maybeFlag,
  isDeliveryDue: maybeFlag,
  hasReplied: maybeFlag,
  hasRecord: maybeFlag,
  isNotified: maybeFlag,
  isOnlyOnRunner: maybeFlag,
  isCheckpointStored: maybeFlag,
  artifactUrl: maybeText,
  commentUrl: maybeText,
})

const Format2 = v.looseObject({ effects: Flags })

/** The state in the parts of format 3, whose schemas then check them. */
export function migrateState2(stored: unknown): object {
  const flat = v.parse(Format2, stored)
  const { isCheckpointStored: isStored, artifactUrl, commentUrl, ...flags } = flat.effects
  const doneIf = (isDone: unknown, result: EffectResult = {}): EffectResult | undefined =>
    isDone ? result : undefined
  const delivered = doneIf(flat.delivery && !flags.isDeliveryDue)
  const done = {
    push: delivered,
    'pull-request': delivered,
    notify: doneIf(flags.isNotified),
    checkpoint: doneIf(isStored !== undefined, { hasFailed: !isStored }),
    artifact: doneIf(artifactUrl ?? flags.isOnlyOnRunner, {
      url: artifactUrl,
      hasFailed: flags.isOnlyOnRunner,
    }),
    comments: doneIf(commentUrl, { url: commentUrl }),
    replies: doneIf(flags.hasReplied),
  }
  return {
    ...carriedParts(flat),
    machine: flat,
    run: { ...flat, isWrappedUp: flags.isSummaryLogged },
    work: flat,
    effects: { ...flat, done, hasRecord: flags.hasRecord },
  }
}
