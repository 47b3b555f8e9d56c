import * as v from 'valibot'
import { isCutShort, isUndelivered, type Outcome } from './outcome.js'
import { type Infer, maybeNumber, maybeText, maybeTexts, number, text } from './schema.js'

/** What a comment's hidden marker says of one run of a task. It stays the same through that run. */
export const RunMarker = v.object({
  /** The `key` of the task's identity. */
  key: text,
  runId: text,
  runAttempt: maybeText,
  /** Only for a task without a name. */
  jobId: maybeText,
  startedAtMs: number,
  /** A comment that still says "running" after this time belongs to a lost run. */
  dueAtMs: number,
  /** The id of the task's checkpoints, by which an answer finds it. */
  checkpointId: maybeText,
  /** For an issue of a batch: its failed runs in a row, and how often it had been labelled by then. */
  failures: maybeNumber,
  labellings: maybeNumber,
  /** For a followed task: its follow-ups since a person's last word, and the keys of what has woken it. */
  wakeUps: v.optional(v.array(v.object({ runId: text, why: text }))),
  causes: maybeTexts,
  /** Who has asked for the work, and when by GitHub's clock. */
  requester: maybeText,
  requestedAtMs: maybeNumber,
})
export type RunMarker = Infer<typeof RunMarker>

/** Where a comment goes: on a thread, or else on the open pull request of a branch. */
export const CommentTarget = v.object({
  thread: maybeNumber,
  branch: maybeText,
  /** Set once the comment has been posted. */
  commentId: maybeNumber,
})
export type CommentTarget = Infer<typeof CommentTarget>

export const TaskComments = v.object({
  /** When the event happened, if a label or a comment has started the task. */
  triggeredAtMs: maybeNumber,
  marker: RunMarker,
  targets: v.array(CommentTarget),
})
export type TaskComments = Infer<typeof TaskComments>

/** After its deadline, a run has this long to report before others take it for lost. */
export const REPORT_GRACE_MS = 30 * 60_000

// An issue that fails night after night must not go on costing money.

export const MAX_FAILURES = 3

export interface FailureCount {
  readonly failures: number
  /** How often the issue has been given the label. When that changes, the count starts again. */
  readonly labellings: number
}

/** The count after a run. An ending that is not the task's own doing neither raises nor clears it. */
export function failuresAfter(before: number, outcome: Outcome, isParkedSafely: boolean): number {
  if (outcome.status === 'completed' && !isUndelivered(outcome.reason)) return 0
  const isBlameless =
    isParkedSafely ||
    outcome.neverStarted === true ||
    outcome.cause === 'delivery' ||
    ['cancelled', 'suspended', 'skipped'].includes(outcome.status) ||
    isCutShort(outcome)
  return before + (isBlameless ? 0 : 1)
}
