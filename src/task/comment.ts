import type { WakeUp } from './follow.js'

/** What a comment's hidden marker says of one run of a task. It stays the same through that run. */
export interface RunMarker {
  /** The `key` of the task's identity. */
  readonly key: string
  readonly runId: string
  readonly runAttempt?: string
  /** Only for a task without a name. */
  readonly jobId?: string
  readonly startedAtMs: number
  /** A comment that still says "running" after this time belongs to a lost run. */
  readonly dueAtMs: number
  /** The id of the task's checkpoints, by which an answer finds it. */
  readonly checkpointId?: string
  /** For an issue of a batch: its failed runs in a row, and how often it had been labelled by then. */
  readonly failures?: number
  readonly labellings?: number
  /** For a followed task: its follow-ups since a person's last word, and the keys of what has woken it. */
  readonly wakeUps?: readonly WakeUp[]
  readonly causes?: readonly string[]
}

/** A comment or review in which a person asks something of a task. */
export interface RequestLink {
  /** Unique among comments, comments on lines and reviews, which GitHub numbers apart. */
  readonly key: string
  readonly thread: number
  /** For a comment on a line: the first comment of its review thread. */
  readonly reviewThread?: number
}

export const REQUEST_KINDS = { comment: 'c', 'review-comment': 'l', review: 'r' } as const

export const requestKey = (kind: keyof typeof REQUEST_KINDS, id: number): string =>
  `${REQUEST_KINDS[kind]}${id}`

/** Where a comment goes: on a thread, or else on the open pull request of a branch. */
export interface CommentTarget {
  readonly thread?: number
  readonly branch?: string
  /** Set once the comment has been posted. */
  readonly commentId?: number
}

export interface TaskComments {
  /** When the event happened, if a label or a comment has started the task. */
  readonly triggeredAtMs?: number
  readonly marker: RunMarker
  readonly targets: readonly CommentTarget[]
}
