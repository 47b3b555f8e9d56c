import type { Halt } from '../agent/monitor.js'
import { listNewComments, type ThreadComment } from '../forge/github/new-comments.js'
import type { LiveContext } from '../forge/job-context.js'
import type { Task } from '../record/task.js'
import { isOwnComment } from '../request/trigger.js'
import { within } from '../system/clock.js'
import { requestKey } from '../task/comment.js'
import { LiveTask } from './live-task.js'

/** A request is to reach its agent within 20 s. */
const POLL_MS = 10_000

/** A task that is about to end waits this long for one more look. */
const CATCH_UP_MS = 5000

/** The whole job edits a comment for its progress this often, whatever the number of its tasks. */
const EDIT_GAP_MS = 30_000
const TICK_MS = 1000

/** What the tasks of a live job have together: one look for new comments, and one budget of edits. */
export class LiveJob {
  readonly #context: LiveContext
  readonly #isBatch: boolean
  readonly #tasks = new Set<LiveTask>()
  /** The comments that may be requests. A task whose turn comes later finds them here. */
  readonly #comments = new Map<string, ThreadComment>()
  readonly #timers: NodeJS.Timeout[]
  #sinceMs = Infinity
  #polling: Promise<void> | undefined
  #editedAtMs = 0

  constructor(context: LiveContext, isBatch: boolean) {
    this.#context = context
    this.#isBatch = isBatch
    this.#timers = [
      setInterval(() => void this.#poll(), POLL_MS),
      setInterval(() => {
        this.#tick()
      }, TICK_MS),
    ]
  }

  join(task: Task, halt: Halt): LiveTask {
    const live: LiveTask = new LiveTask(task, this.#context, halt, {
      // A look that is under way may have begun before the comment was written.
      catchUp: () =>
        within(
          CATCH_UP_MS,
          Promise.resolve(this.#polling).then(() => this.#poll()),
        ).catch(() => undefined),
      leave: () => this.#tasks.delete(live),
    })
    if (task.state.phase.kind === 'finished') return live
    this.#tasks.add(live)
    this.#sinceMs = Math.min(this.#sinceMs, task.state.live?.listensFromMs ?? Infinity)
    return live
  }

  close(): void {
    this.#timers.forEach(clearInterval)
  }

  #poll(): Promise<void> {
    return (this.#polling ??= this.#look()
      .catch(() => undefined)
      .finally(() => (this.#polling = undefined)))
  }

  async #look(): Promise<void> {
    const listeners = [...this.#tasks].map(({ listener }) => listener)
    const threads = listeners.flatMap((listener) => listener.threads)
    if (threads.length === 0) return
    const pulls = [...new Set(listeners.flatMap((listener) => listener.pulls))]
    const watched = { threads: this.#isBatch ? undefined : threads, pulls, sinceMs: this.#sinceMs }
    for (const comment of await listNewComments(this.#context.forge.api, watched))
      if (!isOwnComment(comment.body))
        this.#comments.set(requestKey(comment.kind, comment.id), comment)
    const oldestFirst = [...this.#comments.values()].sort(
      (a, b) => a.createdAtMs - b.createdAtMs || a.id - b.id,
    )
    await Promise.all(listeners.map((listener) => listener.hear(oldestFirst)))
  }

  /** The comment that has waited longest gets the next edit. */
  #tick(): void {
    for (const task of this.#tasks) task.tick()
    if (Date.now() - this.#editedAtMs < EDIT_GAP_MS) return
    const [next] = [...this.#tasks]
      .map(({ comment }) => comment)
      .filter((comment) => comment.isDue())
      .sort((a, b) => a.editedAtMs - b.editedAtMs)
    if (!next) return
    this.#editedAtMs = Date.now()
    next.edit()
  }
}
