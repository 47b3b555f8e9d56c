import * as v from 'valibot'
import { type Infer, maybeFlag, maybeNumber, maybeText } from './schema.js'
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

/**
 * What ended a task, where that was not the task's own doing: the model's account, the loss of the
 * monitor, the batch's budget, a refusal to run the event's code, or a delivery that is bound to fail.
 */
export const OUTSIDE_CAUSES = ['account', 'monitor', 'batch', 'untrusted-code', 'delivery'] as const

/** How a task ended. */
export const Outcome = v.object({
  status: v.picklist(STATUSES.filter((status) => status !== 'running')),
  reason: maybeText,
  /** For a person: the cause, then the remedy. It does not say where the work is, as that is known only later. */
  message: maybeText,
  resumeAtMs: maybeNumber,
  cause: v.optional(v.picklist(OUTSIDE_CAUSES)),
  /** The HTTP status with which the model's API refused the credentials. */
  apiStatus: maybeNumber,
  /** The task's turn in its job never came. */
  neverStarted: maybeFlag,
})
export type Outcome = Infer<typeof Outcome>

const endingAs =
  (status: Outcome['status']) =>
  (reason: string, message: string): Outcome => ({ status, reason, message })

export const failed = endingAs('failed')
export const abandoned = endingAs('abandoned')
export const skipped = endingAs('skipped')
/** The message is the question. */
export const needsInput = endingAs('needs-input')

export const CANCELLED: Outcome = {
  status: 'cancelled',
  message: 'The task was cancelled before it finished.',
}

export const statusLabel = (status: string, reason?: string | null): string =>
  reason ? `${status} (${reason})` : status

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

/** The reason of a completed task that was to deliver, and has changed nothing. */
export const NO_CHANGE = 'no-change'

/** The reason of a completed task whose work did not reach its branch or pull request. */
export const NOT_DELIVERED = 'not-delivered'

/** The reason of a completed task whose work is on no branch and in no artifact. */
export const NOT_SAVED = 'not-saved'

/** Whether a completed task with this reason is to be shown as a failure. */
export const isUndelivered = (
  reason: string | null | undefined,
): reason is typeof NOT_DELIVERED | typeof NOT_SAVED =>
  reason === NOT_DELIVERED || reason === NOT_SAVED

/** The outcome in a checkpoint that is stored while its task runs. It comes true only if the run is lost. */
export const RUNNER_LOST: Outcome = {
  status: 'suspended',
  reason: 'runner-lost',
  cause: 'monitor',
  message: 'The task was running when this was saved, and its run has not reported since.',
}

export const stoppedByRequest = (login: string): Outcome =>
  endingAs('cancelled')('stopped', `${login} has stopped the task.`)

export const SUPERSEDED: Outcome = {
  status: 'cancelled',
  reason: 'superseded',
  message: 'A later run has taken the task over, so this one publishes nothing.',
}

export const neverStarted = (outcome: Outcome): Outcome => ({ ...outcome, neverStarted: true })

export const overMaxTasks = (maxTasks: number): Outcome =>
  neverStarted(skipped('max-tasks', `This run starts no more than \`max-tasks\` (${maxTasks}).`))

/** Whether something outside ended a task that could have gone on. Its next run does go on. */
export const isCutShort = ({ cause }: Outcome): boolean =>
  cause === 'account' || cause === 'monitor' || cause === 'batch'
