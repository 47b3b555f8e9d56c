/** What a task is known by. It stays the same from job to job. */
export interface TaskIdentity {
  readonly name: string
  /** Finds the task's comment on an issue or pull request. */
  readonly key: string
  /** Finds the task's checkpoints in the repository. */
  readonly id: string
  /** A hash of the words that set the task. When they change, it is another task. */
  readonly digest: string
  /** The title of the task's commit and pull request. */
  readonly title: string
}

export const DELIVERY_MODES = ['none', 'branch', 'pull-request'] as const

export type DeliveryMode = (typeof DELIVERY_MODES)[number]

/** Where a task's work and its report go. */
export interface Target {
  readonly deliver: DeliveryMode
  /** The task's branch. After a merged or closed pull request, the name gets a number. */
  readonly branch: string

  /** The issue or pull request that gets the task's comment. */
  readonly thread?: number
  /** The issue that the task's pull request closes. */
  readonly closes?: number
  /** The label that put the task's issue into a batch. */
  readonly label?: string
  /** The pull request on whose head the task works. */
  readonly pull?: number
  /** The tasks of its tasks file, by name, on whose work this one builds. */
  readonly needs?: readonly string[]
  /** For a plain prompt: the open pull request that it ran on. */
  readonly about?: number
  /** For a plain prompt: the checkout may hold a pull request's code. */
  readonly isUntrusted?: boolean
}
