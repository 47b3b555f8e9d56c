export type DeliveryMode = 'none' | 'branch' | 'pull-request'

/** What a task is known by, and what it was asked for. It stays the same from job to job. */
export interface Commission {
  /** Finds its comment on a thread. */
  readonly key: string
  /** Finds its checkpoints in the repository. */
  readonly id: string
  /** Of the words that set the task. When they change, it is another task. */
  readonly digest: string
  /** For its commit and its pull request. */
  readonly title: string
  readonly deliver: DeliveryMode
  /** Its branch, unless that has had a pull request which is over. */
  readonly branch: string
  /** The issue or pull request that its comment goes on. */
  readonly thread?: number
  readonly closes?: number
  /** The label that put its issue into a batch. */
  readonly label?: string
  /** The pull request on whose head it works. */
  readonly pull?: number
  /** For a plain prompt: the open pull request that it ran on, and whether its code may be one's. */
  readonly about?: number
  readonly isUntrusted?: boolean
}
