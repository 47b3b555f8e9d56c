import type { JobContext } from '../forge/job-context.js'
import type { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import type { EffectResult } from '../task/effects-state.js'
import type { TaskState } from '../task/state.js'
import type { JobArtifact } from './effects/artifact.js'

/** What a process has at hand for publishing. An effect that needs more is left for a later call. */
export interface Publication {
  readonly job: Job
  readonly context: JobContext
  /** Only the job's last call has it, as the artifact holds the files of all tasks. */
  readonly artifact?: JobArtifact
  /** No later call will try again, so a failure stands. */
  readonly isLastCall?: boolean
  /** When a cancelled job has to stop pushing. */
  readonly pushSignal?: AbortSignal
}

interface Row {
  /** Its result is recorded under this name, in `effects.done`. */
  readonly name: string
  /** Whether the task calls for it now. It is asked only while the effect is not done. */
  readonly isDue: (task: Pick<Task, 'spec' | 'state'>, publication: Publication) => boolean
  /** The facts that it publishes. Without this, it is done once for each ending of the task. */
  readonly basis?: (state: TaskState) => unknown
}

/** Something that leaves the machine for one task. `run` returns nothing to leave it for a later call. */
export interface TaskEffect extends Row {
  /** For how many tasks it may be under way. By default they take turns, in their order. */
  readonly atOnce?: number
  readonly run: (task: Task, publication: Publication) => Promise<EffectResult | undefined>
}

/** The same for all tasks together, once each has got so far. */
export interface JobEffect extends Row {
  readonly runForAll: (
    tasks: readonly Task[],
    publication: Publication,
  ) => Promise<EffectResult | undefined>
}

export type Effect = TaskEffect | JobEffect

export const DONE: EffectResult = {}

/** The effects that report a task's ending wait for this, as the delivery is part of that ending. */
export const isDeliveryOver = ({ work, effects }: TaskState): boolean =>
  !work.workspace?.destination || effects.done['pull-request'] !== undefined
