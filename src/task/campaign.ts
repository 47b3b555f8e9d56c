// A list of tasks over many runs.
import * as v from 'valibot'
import type { Manifest } from './manifest.js'
import { isUndelivered } from './outcome.js'
import { type Infer, maybeNumber, maybeText } from './schema.js'

/** What has become of a listed task's last run. `unchanged` has completed with nothing to merge. */
export const FATES = [
  'never-run',
  'unfinished',
  'waiting',
  'merged',
  'unchanged',
  'rejected',
] as const
export type Fate = (typeof FATES)[number]

/** Where a listed task stood when this run began. */
export const ListEntry = v.object({
  fate: v.picklist(FATES),
  /** The ref that notes its last run, if that has left no pull request. */
  lastRunRef: maybeText,
  /** For a step of a goal: what is left of the goal's budget. */
  goalLeftUsd: maybeNumber,
})
export type ListEntry = Infer<typeof ListEntry>

export const isFinished = (fate: Fate): boolean => fate === 'merged' || fate === 'unchanged'

/** Where a listed task stands after a run. */
export function fateAfter({
  status,
  reason,
  delivery,
  earlier_fate: before = 'never-run',
  attempts,
  never_started: isUnstarted,
}: Manifest): Fate {
  if (status === 'skipped' || isUnstarted || attempts.length === 0) return before
  if (status !== 'completed' || isUndelivered(reason)) return 'unfinished'
  if (!delivery?.pull_request) return 'unchanged'
  return delivery.is_draft ? 'unfinished' : 'waiting'
}
