import type { Task } from '../../record/task.js'
import type { Finding } from '../../task/findings.js'
import type { Reading } from '../../work/final-snapshot.js'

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

/** A finding as a check makes it. */
export interface Complaint extends Pick<Finding, 'fact' | 'remedy'> {
  /** If it stays, the task fails. Otherwise it becomes a warning. */
  readonly isBlocking?: boolean
  /** It is told again for as long as the agent changes something. */
  readonly isPerTree?: boolean
  /** What a program has printed about it. It follows the fact, and may differ from time to time. */
  readonly output?: string
}
