export const STATUSES = [
  'running',
  'completed',
  'failed',
  'abandoned',
  'suspended',
  'needs-input',
  'cancelled',
  'skipped',
] as const

export type Status = (typeof STATUSES)[number]

/** How a task ended. */
export interface Outcome {
  readonly status: Exclude<Status, 'running'>
  readonly reason?: string
  /** For a person: the cause, then the remedy. */
  readonly message?: string
  readonly resumeAtMs?: number
}

export const failed = (reason: string, message: string): Outcome => ({
  status: 'failed',
  reason,
  message,
})

export const abandoned = (reason: string, message: string): Outcome => ({
  status: 'abandoned',
  reason,
  message,
})

export const needsInput = (reason: string, question: string): Outcome => ({
  status: 'needs-input',
  reason,
  message: question,
})

export const CANCELLED: Outcome = {
  status: 'cancelled',
  message: 'The task was cancelled before it finished. The work so far is kept.',
}

export const statusLabel = (status: Status, reason?: string | null): string =>
  reason ? `${status} (${reason})` : status
