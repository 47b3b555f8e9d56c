import * as v from 'valibot'
import { type Infer, maybeNumber, text } from './schema.js'

/** What tells one request from another, and where its answer goes. */
export const RequestLink = v.object({
  /** A request is taken once, and is known by this. */
  key: text,
  /** The issue or pull request on which a person wrote it. */
  thread: maybeNumber,
  /** For a comment on a line: the first comment of its review thread. */
  reviewThread: maybeNumber,
})
export type RequestLink = Infer<typeof RequestLink>

/**
 * What is asked of a task: by a prompt, a list of tasks, a label, a comment, a review, red CI, a
 * conflict or `longhaul say`. It starts the task, or goes into the inbox of one that exists.
 */
export const Request = v.object({
  ...RequestLink.entries,
  /** What becomes part of the task, such as a person's own words. */
  words: text,
  /** What the agent is told: the words, with whatever surrounds them. */
  text,
})
export type Request = Infer<typeof Request>

/** The request that a task is created for. */
export interface StartingRequest extends RequestLink {
  /** `list` is `tasks-file` or `tasks-label`, and `parked` is `continue-parked`. */
  readonly source: 'prompt' | 'list' | 'parked' | 'label' | 'comment' | 'follow'
  /** What it adds to a task that exists already. */
  readonly words?: string
  /** For a listed issue: someone has set its label again since the last run. */
  readonly isRelabelled?: boolean
}

/** Whether the task is one of a list, which nobody has asked for one by one. */
export const isListed = ({ source }: StartingRequest): boolean =>
  source === 'list' || source === 'parked'

/** Whether a person has just asked for this very task. That overrides a stop, and answers a question. */
export const isPersonal = ({ source, isRelabelled = false }: StartingRequest): boolean =>
  source === 'label' || source === 'comment' || isRelabelled

/** Whether it asks for more than the task as it is set. */
export const addsToTask = ({ source }: StartingRequest): boolean =>
  source === 'comment' || source === 'follow'

export const COMMENT_KINDS = { comment: 'c', 'review-comment': 'l', review: 'r' } as const

/** GitHub numbers comments, comments on lines and reviews apart. */
export const requestKey = (kind: keyof typeof COMMENT_KINDS, id: number): string =>
  `${COMMENT_KINDS[kind]}${id}`

/** Closes the text of a request that reaches an agent at work. */
export const NOW_PART_OF_TASK =
  'This is now part of your task. Your tools stay as they are. Answer it in your final message.'
