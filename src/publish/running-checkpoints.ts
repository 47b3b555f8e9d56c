import { mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Companion, TaskControl } from '../agent/control.js'
import type { MonitorView } from '../agent/monitor.js'
import type { CheckpointKey, ForgeContext } from '../forge/job-context.js'
import { isSuperseded } from '../record/owner.js'
import type { Task } from '../record/task.js'
import { errorMessage } from '../system/errors.js'
import { type InboxState, isTaken } from '../task/inbox-state.js'
import { RUNNER_LOST } from '../task/outcome.js'
import type { TaskState } from '../task/state.js'
import { causeOf } from '../task/text.js'
import { credentialsOf, dropRunningCheckpoints, uploadCheckpoint } from './effects/checkpoint.js'

/** The end of an attempt stops git too, so a failure is soon tried again, and named only if it lasts. */
const FAILURES_TO_WARN = 3

/** What is allowed for storing one, unless the last has shown that it takes longer. */
const STORING_MS = 30_000

/** A young task is saved more often, so that a loss never costs most of its work. */
const FIRST_PAUSE_MS = 15_000

const countTaken = ({ requests }: InboxState): number => requests.filter(isTaken).length

/** Stores checkpoints of a task while it runs, so that it outlives its runner. */
export class RunningCheckpoints implements Companion {
  underWay: Promise<void> | undefined
  /** When the last one that was stored had been read. */
  storedAtMs: number | undefined
  #takenCount: number
  #dueAtMs: number
  #fingerprint = ''
  #failures = 0
  #isClosed = false
  readonly #startedAtMs = Date.now()

  constructor(
    private readonly task: Task,
    private readonly context: ForgeContext,
    private readonly control: TaskControl,
    private readonly intervalMs = Infinity,
  ) {
    this.#takenCount = countTaken(task.state.inbox)
    const { restoredTurns } = task.state.run
    const { comments } = task.state.effects
    // Without a comment, only a checkpoint tells the run before that this one has taken over.
    const isTakeOver = restoredTurns !== undefined && !comments?.targets.length
    this.#dueAtMs = isTakeOver ? 0 : Date.now() + this.#pauseMs(0)
    if (!comments?.targets.length) void isSuperseded(task, context.forge)
  }

  tick(): void {
    const {
      checkpointKeys: [key],
      forge,
    } = this.context
    const { view } = this.control
    // A request that the marker calls handled must outlast the runner, so it is saved at once.
    const takenCount = countTaken(this.task.state.inbox)
    if (takenCount > this.#takenCount) this.#dueAtMs = 0
    this.#takenCount = takenCount
    if (
      key === undefined ||
      !forge.artifacts?.isAvailable ||
      !view ||
      this.underWay ||
      Date.now() < this.#dueAtMs
    )
      return
    const startedAtMs = (this.#dueAtMs = Date.now())
    this.underWay = this.#store(view, key)
      .then(
        () => 0,
        (error: unknown) => this.#countFailure(error),
      )
      .then((failures) => {
        this.#failures = failures
        const pauseMs = this.#pauseMs(Date.now() - startedAtMs)
        const isRetry = failures > 0 && failures < FAILURES_TO_WARN
        if (this.#dueAtMs > 0) this.#dueAtMs = startedAtMs + (isRetry ? pauseMs / 10 : pauseMs)
        this.underWay = undefined
      })
  }

  #countFailure(error: unknown): number {
    if (this.#failures + 1 === FAILURES_TO_WARN && !this.#isClosed) {
      const cause = causeOf(this.task.sanitize(errorMessage(error)))
      this.task.warn(
        `No checkpoint could be stored while the task ran, so a lost runner would cost more than \`checkpoint-interval\`: ${cause}`,
      )
    }
    return this.#failures + 1
  }

  close(): Promise<void> | undefined {
    this.#isClosed = true
    return this.underWay
  }

  /** The next one is to be stored, and not just begun, within the interval. */
  #pauseMs(lastTookMs: number): number {
    const { intervalMs } = this
    const usualMs = Math.max(intervalMs / 3, intervalMs - Math.max(STORING_MS, 2 * lastTookMs))
    return Math.min(usualMs, Math.max(FIRST_PAUSE_MS, Date.now() - this.#startedAtMs))
  }

  async #store(view: MonitorView, key: CheckpointKey): Promise<undefined> {
    const task = this.task
    const { forge } = this.context
    const readAtMs = Date.now()
    const stateNow = (): TaskState => view.stateIfEnded(RUNNER_LOST)
    // A workspace that is not ready lacks the restored work, so its checkpoint must not replace the one
    // that has it.
    if (!task.state.work.baseline) return
    // Before the model has answered there is nothing to lose.
    if (stateNow().agent.turns === 0 && task.state.run.restoredTurns === undefined) return
    const { readRunningTask } = await import('../record/checkpoint/while-running.js')
    const { fingerprint, write } = await readRunningTask(
      task,
      stateNow,
      credentialsOf(task, this.context),
    )
    if (fingerprint === this.#fingerprint) return
    const root = task.directory.private('running')
    const file = join(root, basename(task.directory.checkpoint))
    mkdirSync(root, { recursive: true, mode: 0o700 })
    await write(file, key)
    await dropRunningCheckpoints(task, forge, 1)
    if ((await isSuperseded(task, forge)) || this.#isClosed) return

    const name = await uploadCheckpoint(task, forge, file, true)
    if (name) task.apply({ kind: 'running-checkpoint-stored', name })
    this.#fingerprint = fingerprint
    this.storedAtMs = readAtMs
    await dropRunningCheckpoints(task, forge, 1)
  }
}
