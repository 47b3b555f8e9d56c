import type { Companion, TaskControl } from '../agent/control.js'
import { listNewComments, type ThreadComment } from '../forge/github/new-comments.js'
import type { GitHubContext } from '../forge/job-context.js'
import { ProgressComment } from '../publish/comments/progress.js'
import { RunningCheckpoints } from '../publish/running-checkpoints.js'
import type { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import { RequestListener } from '../request/thread-listener.js'
import { isOwnComment } from '../request/trigger.js'
import { endsWithin } from '../system/clock.js'
import { SUPERSEDED } from '../task/outcome.js'
import { requestKey } from '../task/request.js'

/** A request is to reach its agent within 20 s. */
const POLL_MS = 10_000

/** A task that is about to end waits this long for one more look. */
const CATCH_UP_MS = 5000

/** The whole job edits a comment for its progress this often, whatever the number of its tasks. */
const EDIT_GAP_MS = 30_000
interface Member {
  readonly listener: RequestListener
  readonly comment: ProgressComment
}

/**
 * Keeps the running tasks of a job in touch with their threads. They share one look for new comments,
 * and one budget of edits.
 */
export class ThreadWatch {
  readonly #members = new Set<Member>()
  /** The comments that may be requests. A task whose turn comes later finds them here. */
  readonly #comments = new Map<string, ThreadComment>()
  #sinceMs = Infinity
  #polling: Promise<void> | undefined
  #polledAtMs = Date.now()
  #editedAtMs = 0

  constructor(
    private readonly context: GitHubContext,
    private readonly plan: Job['plan'],
  ) {}

  join(task: Task, control: TaskControl): Companion[] {
    const { forge } = this.context
    const checkpoints = new RunningCheckpoints(
      task,
      this.context,
      control,
      this.plan.checkpointIntervalMs,
    )
    const comment = new ProgressComment(task, forge, checkpoints, control)
    const member = { listener: new RequestListener(task, forge, control.stop), comment }
    this.#members.add(member)
    this.#sinceMs = Math.min(this.#sinceMs, task.state.run.listensFromMs ?? Infinity)
    const watch: Companion = {
      tick: () => {
        if (task.state.run.isSuperseded) control.stop(SUPERSEDED)
        else this.#tick()
      },
      // A look that is under way may have begun before the comment was written.
      catchUp: async () => {
        await endsWithin(
          CATCH_UP_MS,
          Promise.resolve(this.#polling).then(() => this.#poll()),
        )
      },
      close: () => void this.#members.delete(member),
    }
    return [watch, checkpoints, comment]
  }

  #poll(): Promise<void> {
    this.#polledAtMs = Date.now()
    return (this.#polling ??= this.#look()
      .catch(() => undefined)
      .finally(() => (this.#polling = undefined)))
  }

  async #look(): Promise<void> {
    const listeners = [...this.#members].map(({ listener }) => listener)
    const threads = listeners.flatMap((listener) => listener.threads)
    if (threads.length === 0) return
    const pulls = [...new Set(listeners.flatMap((listener) => listener.pulls))]
    // One list of the whole repository's comments takes fewer requests than one for each task.
    const watched = {
      threads: this.plan.folders.length > 1 ? undefined : threads,
      pulls,
      sinceMs: this.#sinceMs,
    }
    for (const comment of await listNewComments(this.context.forge.api, watched))
      if (!isOwnComment(comment.body))
        this.#comments.set(requestKey(comment.kind, comment.id), comment)
    const oldestFirst = [...this.#comments.values()].sort(
      (a, b) => a.createdAtMs - b.createdAtMs || a.id - b.id,
    )
    await Promise.all(listeners.map((listener) => listener.hear(oldestFirst)))
  }

  /** The comment that has waited longest gets the next edit. */
  #tick(): void {
    if (Date.now() - this.#polledAtMs >= POLL_MS) void this.#poll()
    if (Date.now() - this.#editedAtMs < EDIT_GAP_MS) return
    const [next] = [...this.#members]
      .map(({ comment }) => comment)
      .filter((comment) => comment.isDue())
      .sort((a, b) => a.editedAtMs - b.editedAtMs)
    if (!next) return
    this.#editedAtMs = Date.now()
    next.edit()
  }
}
