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

export const skipped = (reason: string, message: string): Outcome => ({
  status: 'skipped',
  reason,
  message,
})

/** Worst first. */
const SEVERITY: readonly Status[] = [
  'running',
  'failed',
  'cancelled',
  'abandoned',
  'needs-input',
  'suspended',
  'completed',
  'skipped',
]

/** The first of the tasks with the worst status. */
export const worstOf = <T extends { readonly status: Status }>(
  tasks: readonly T[],
): T | undefined =>
  tasks.toSorted((a, b) => SEVERITY.indexOf(a.status) - SEVERITY.indexOf(b.status))[0]

/** A checkpoint lets a later run go on from these. */
export const isParked = (status: string): boolean =>
  status === 'suspended' || status === 'needs-input'

/** The reason of a completed task whose work did not reach its branch or pull request. */
export const NOT_DELIVERED = 'not-delivered'

const NEVER_STARTED = 'Never started.'

/** The outcome for a task of a batch whose turn did not come. */
export const neverStarted = (outcome: Outcome): Outcome => ({
  ...outcome,
  message: `${NEVER_STARTED} ${outcome.message?.replace(/ The work so far is kept\./, '') ?? ''}`,
})

export const overMaxTasks = (maxTasks: number): Outcome =>
  neverStarted(skipped('max-tasks', `This run starts no more than \`max-tasks\` (${maxTasks}).`))

export const wasNeverStarted = ({ message }: { readonly message: string | null }): boolean =>
  message?.startsWith(NEVER_STARTED) ?? false
