import { setMaxListeners } from 'node:events'
import type { Halt, Watcher } from '../agent/monitor.js'
import { Mailbox } from '../record/directory/mailbox.js'
import type { TaskDirectory } from '../record/directory/task-directory.js'
import type { Task } from '../record/task.js'
import { type Outcome, stoppedByRequest } from '../task/outcome.js'
import { pendingRequests } from '../task/requests.js'
import { oneLine } from '../task/text.js'

const POLL_MS = 500

/** A request of the command comes from no issue or pull request. */
const NO_THREAD = 0

/** The outcome of a task that `longhaul stop` has asked to end. */
export function stopOutcome(directory: TaskDirectory): Outcome | undefined {
  const stopper = new Mailbox(directory).stopper()
  return stopper === undefined ? undefined : stoppedByRequest(stopper)
}

/** Brings `longhaul say` and `longhaul stop` to a running task. */
export class Steering implements Watcher {
  /** The job's halt, and also a person's stop. */
  readonly halt: Halt
  readonly #task: Task
  readonly #mailbox: Mailbox
  readonly #own = new AbortController()
  readonly #timer: NodeJS.Timeout
  #outcome: Outcome | undefined

  constructor(task: Task, jobHalt: Halt) {
    this.#task = task
    this.#mailbox = new Mailbox(task.directory)
    const signal = AbortSignal.any([jobHalt.signal, this.#own.signal])
    setMaxListeners(0, signal)
    this.halt = { signal, outcome: () => this.#outcome ?? jobHalt.outcome() }
    this.#timer = setInterval(this.#look, POLL_MS)
    this.#look()
  }

  readonly attach = (): void => undefined

  readonly catchUp = (): Promise<void> => {
    this.#look()
    return Promise.resolve()
  }

  close(): void {
    clearInterval(this.#timer)
    this.#task.writer.guard(() => {
      this.#mailbox.clearStop()
    })
    if (pendingRequests(this.#task.state).length > 0)
      this.#task.warn(
        'The task ended before the agent had read a message. It gets it if it is resumed.',
      )
  }

  readonly #look = (): void => {
    const { writer, directory, sanitize } = this.#task
    writer.guard(() => {
      if (this.halt.signal.aborted) return
      this.#outcome = stopOutcome(directory)
      if (this.#outcome) this.#own.abort()
      if (this.#outcome || writer.state.phase.kind === 'finished') return
      for (const key of this.#mailbox.keys()) {
        const letter = this.#mailbox.take(key)
        if (!letter) continue
        const { from, words } = letter
        const text = `${from}, who directs this task, has just written:\n${words}\n\nThis is now part of your task. Your tools stay as they are. Answer it in your final message.`
        writer.say(`${from} asks: ${oneLine(sanitize(words), 300)}`)
        writer.record({ kind: 'requested', request: { key, thread: NO_THREAD, words, text } })
      }
    })
  }
}
