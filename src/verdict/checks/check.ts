import type { Task } from '../../record/task.js'
import type { Finding } from '../../task/findings.js'
import type { Reading } from '../../work/final-snapshot.js'
import type { Subject } from '../subject.js'

/** One question about the agent's work, asked after each finished turn and before `verify`. */
export interface Check {
  /** It runs the repository's code, so it waits until the other checks have accepted the work. */
  readonly runsCode?: boolean
  readonly find: (
    reading: Reading,
    task: Task,
    signal: AbortSignal,
  ) => Complaint[] | Promise<Complaint[]>
}

/** One question about what is delivered, asked once `verify` has passed in the work tree. */
export type DeliveryCheck = (subject: Subject, task: Task, means: Means) => Promise<Complaint[]>

export interface Means {
  readonly signal: AbortSignal
  /** Runs a reviewer on the subject, and records its review in the task's state. */
  readonly review: (subject: Subject) => Promise<void>
}

/** A finding as a check makes it. */
export interface Complaint extends Pick<Finding, 'fact' | 'remedy' | 'reason' | 'paths'> {
  /** If it stays, the task fails. Otherwise it becomes a warning. */
  readonly isBlocking?: boolean
  /** It is told again for as long as the agent changes something. */
  readonly isPerTree?: boolean
  /** It is told once for each value of this, whatever the fact. */
  readonly occasion?: number
  /** What a program has printed about it. It follows the fact, and may differ from time to time. */
  readonly output?: string
}
