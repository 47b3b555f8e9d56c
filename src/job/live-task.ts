import { setMaxListeners } from 'node:events'
import type { Halt, MonitorView, Watcher } from '../agent/monitor.js'
import type { LiveContext } from '../forge/job-context.js'
import { LiveComment } from '../publish/comments/progress.js'
import { RunningCheckpoints } from '../publish/running-checkpoints.js'
import type { Task } from '../record/task.js'
import { RequestListener } from '../request/thread-listener.js'
import { type Outcome, SUPERSEDED } from '../task/outcome.js'
import { isTaken } from '../task/requests.js'

interface Membership {
  readonly catchUp: () => Promise<void>
  readonly leave: () => void
}

/** One task of a live job: its comment, its requests and its checkpoints, all beside its monitor. */
export class LiveTask implements Watcher {
  /** The job's halt, and also a person's stop or a later run. */
  readonly halt: Halt
  readonly listener: RequestListener
  readonly comment: LiveComment
  readonly catchUp: () => Promise<void>
  readonly #task: Task
  readonly #checkpoints: RunningCheckpoints
  readonly #own = new AbortController()
  readonly #leave: () => void
  #outcome: Outcome | undefined
  #takenCount: number

  constructor(task: Task, context: LiveContext, jobHalt: Halt, { catchUp, leave }: Membership) {
    this.#task = task
    this.catchUp = catchUp
    this.#leave = leave
    this.#takenCount = this.#countTaken()
    this.#checkpoints = new RunningCheckpoints(task, context)
    this.comment = new LiveComment(task, context.forge, this.#checkpoints)
    this.listener = new RequestListener(task, context.forge, (outcome) => {
      this.#end(outcome)
    })
    const signal = AbortSignal.any([jobHalt.signal, this.#own.signal])
    setMaxListeners(0, signal)
    this.halt = { signal, outcome: () => this.#outcome ?? jobHalt.outcome() }
  }

  attach(view: MonitorView): void {
    this.comment.view = this.#checkpoints.view = view
  }

  tick(): void {
    if (this.#task.state.live?.isSuperseded) this.#end(SUPERSEDED)
    if (this.halt.signal.aborted) return
    const takenCount = this.#countTaken()
    // A request that the marker calls handled must outlast the runner, so it is saved at once.
    this.#checkpoints.storeIfDue(takenCount > this.#takenCount)
    this.#takenCount = takenCount
    if (this.comment.isMarkerStale()) this.comment.edit()
  }

  /** Starts nothing more. */
  leave(): void {
    this.#leave()
    this.comment.close()
    this.#checkpoints.close()
  }

  /** Resolves once no edit or upload is under way, which could otherwise land after the final one. */
  async settled(): Promise<void> {
    await Promise.all([this.comment.underWay, this.#checkpoints.underWay])
  }

  #countTaken(): number {
    return this.#task.state.requests?.filter(isTaken).length ?? 0
  }

  #end(outcome: Outcome): void {
    if (this.halt.signal.aborted) return
    this.#outcome = outcome
    this.#own.abort()
  }
}
