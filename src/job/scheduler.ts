import { basename } from 'node:path'
import type { TaskControl } from '../agent/control.js'
import type { Halt, LimitShare } from '../agent/monitor.js'
import type { JobContext } from '../forge/job-context.js'
import { withLock } from '../record/directory/lock.js'
import type { TaskDirectory } from '../record/directory/task-directory.js'
import type { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import { stopOutcome } from '../request/mailbox-listener.js'
import { sleep } from '../system/clock.js'
import { errorMessage } from '../system/errors.js'
import { Waker } from '../system/waker.js'
import { agentOutcome } from '../task/ending-view.js'
import type { Outcome } from '../task/outcome.js'
import type { JudgeMeans } from '../verdict/judge.js'
import { SharedLimits } from './shared-limits.js'

const POLL_MS = 500
const REPORT_EVERY_MS = 5000

/** A task's turn in its job. */
export interface Turn {
  readonly halt: Halt
  readonly share?: LimitShare
  readonly control?: TaskControl
  readonly means?: JudgeMeans
  /** The log is never silent for longer. */
  readonly signOfLifeMs?: number
}

/**
 * Gives each task of a job its turn, `concurrency` at a time and after those that it needs, with its
 * lock held. It accepts more tasks for as long as it runs.
 */
export class Scheduler {
  readonly #limits: SharedLimits
  /** By their paths: the tasks that wait, those that hold a slot, and every turn that is not over. */
  readonly #queue = new Map<string, TaskDirectory>()
  readonly #slots = new Set<string>()
  readonly #turns = new Map<string, Promise<void>>()
  readonly #waker = new Waker()
  #reportedAtMs = 0

  constructor(
    private readonly job: Job,
    private readonly context: JobContext,
    private readonly run: (task: Task, turn: Turn) => Promise<void>,
  ) {
    this.#limits = new SharedLimits(job.plan, context.cancel)
    for (const directory of job.directories()) this.add(directory)
  }

  /** No task waits or holds a slot, though some may still be publishing. */
  get isIdle(): boolean {
    return this.#queue.size + this.#slots.size === 0
  }

  /** Queues a task of the job. The tasks that it needs must have been added before it. */
  add(directory: TaskDirectory): void {
    this.#queue.set(directory.path, directory)
    this.#waker.wake()
  }

  /** Lets the next task begin while this one's turn goes on. */
  yieldSlot({ path }: TaskDirectory): void {
    this.#slots.delete(path)
    this.#waker.wake()
  }

  /** Resolves once the turns of these tasks are over, by default all that have begun. */
  async turnsOver(directories = this.job.directories()): Promise<void> {
    await Promise.all(directories.flatMap(({ path }) => this.#turns.get(path) ?? []))
  }

  async runUntilIdle(): Promise<void> {
    while (!this.isIdle) {
      for (const directory of this.#queue.values())
        if (this.#isDue(directory)) this.#begin(directory)
      await this.#waker.wait(POLL_MS)
    }
  }

  /** A task that a person has stopped ends without waiting for its turn. */
  #isDue(directory: TaskDirectory): boolean {
    const isUnfinished = ({ path }: TaskDirectory): boolean =>
      this.#queue.has(path) || this.#slots.has(path)
    const hasRoom = this.#slots.size < this.job.plan.concurrency
    return (
      (hasRoom && !this.job.needsOf(directory).some(isUnfinished)) ||
      this.#stopOf(directory) !== undefined
    )
  }

  #stopOf(directory: TaskDirectory): Outcome | undefined {
    return this.context.hasMailbox ? stopOutcome(directory) : undefined
  }

  #begin(directory: TaskDirectory): void {
    const { path } = directory
    const { log, sanitize } = this.context
    this.#queue.delete(path)
    this.#slots.add(path)
    this.#reportProgress()
    const turn = this.#takeTurn(directory)
      .catch((error: unknown) => {
        // The other tasks go on, and the last stage finds this one unfinished.
        log(sanitize(`Longhaul could not go on with ${basename(path)}: ${errorMessage(error)}\n`))
      })
      .finally(() => this.yieldSlot(directory))
    this.#turns.set(path, turn)
  }

  async #takeTurn(directory: TaskDirectory): Promise<void> {
    const limits = this.#limits
    while (
      Date.now() < limits.pausedUntilMs &&
      !limits.closure(Date.now()) &&
      !this.#stopOf(directory)
    ) {
      await sleep(Math.min(POLL_MS, limits.pausedUntilMs - Date.now()), limits.halt.signal)
    }
    const task = this.job.openTask(directory, this.context)
    const { settings } = task.spec
    await withLock(directory, async () => {
      const closure = await this.#closureOf(task)
      // A task's time counts from its own start.
      const deadlineAtMs = Math.min(this.job.plan.deadlineAtMs, Date.now() + settings.deadlineMs)
      task.apply({ kind: 'scheduled', deadlineAtMs, closure })
      const share = limits.share(task)
      return this.run(task, { halt: limits.halt, share }).finally(task.sandbox.close)
    })
  }

  /** Why a task is not to start. A dependant that may start is put on the work of its needs. */
  async #closureOf(task: Task): Promise<Outcome | undefined> {
    const { spec, state, directory } = task
    const closure = this.#stopOf(directory) ?? this.#limits.closure(Date.now(), task)
    if (!spec.target.needs || agentOutcome(state.agent)) return closure
    // A dependant is parked only if it could have begun.
    if (closure && closure.status !== 'suspended') return closure
    const { startOnNeeds } = await import('./start-on-needs.js')
    return (await startOnNeeds(task, this.context)) ?? closure
  }

  #reportProgress(): void {
    if (Date.now() - this.#reportedAtMs < REPORT_EVERY_MS) return
    this.#reportedAtMs = Date.now()
    try {
      this.job.writeBatchFile()
    } catch {
      // The last stage writes batch.json again, and says so if it cannot.
    }
  }
}
