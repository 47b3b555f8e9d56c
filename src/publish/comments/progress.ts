import type { Companion, TaskControl } from '../../agent/control.js'
import { checklistAfter, type ChecklistChange } from '../../claude/checklist.js'
import type { Forge } from '../../forge/forge.js'
import type { Marker } from '../../forge/github/marker.js'
import { logTail } from '../../record/manifest.js'
import { markerOf } from '../../record/marker.js'
import { supersedes } from '../../record/owner.js'
import type { Task } from '../../record/task.js'
import { runningComment, type RunningStatus } from '../../report/running-comment.js'
import { endsWithin } from '../../system/clock.js'
import { isTaken } from '../../task/inbox-state.js'
import { RUNNER_LOST } from '../../task/outcome.js'
import { changedSoFar } from '../../work/changes.js'
import type { RunningCheckpoints } from '../running-checkpoints.js'
import { postComments } from './post.js'
import { headOf } from './start.js'

/** The first edit shows that the task is under way. Later ones are a minute apart. */
const FIRST_EDIT_MS = 5000
const EDIT_EVERY_MS = 60_000

/** A marker that could not be written is tried again after this long. */
const MARKER_RETRY_MS = 10_000

/** Keeps a running task's comments up to date. */
export class ProgressComment implements Companion {
  #underWay: Promise<void> | undefined
  editedAtMs = Date.now() - EDIT_EVERY_MS + FIRST_EDIT_MS
  #shown = { status: '', requests: '' }
  #failedAtMs = 0
  #isClosed = false
  /** The checklist's changes by attempt, as each process tells only of its own. */
  readonly #changes = new Map<number, readonly ChecklistChange[]>()

  constructor(
    private readonly task: Task,
    private readonly forge: Forge,
    private readonly checkpoints: RunningCheckpoints,
    private readonly control: TaskControl,
  ) {
    this.#shown.requests = this.#requests()
  }

  isDue(): boolean {
    const isTime = Date.now() - this.editedAtMs >= EDIT_EVERY_MS
    return isTime && this.#canEdit() && JSON.stringify(this.#status()) !== this.#shown.status
  }

  /** The run that a request has started waits for the marker, so that does not wait for the next minute. */
  tick(): void {
    this.#noteChecklist()
    const isMarkerStale = this.#requests() !== this.#shown.requests
    if (isMarkerStale && this.#canEdit() && Date.now() - this.#failedAtMs >= MARKER_RETRY_MS)
      this.edit()
  }

  edit(): void {
    this.editedAtMs = Date.now()
    this.#underWay = this.#edit()
      .catch(() => undefined)
      .finally(() => (this.#underWay = undefined))
  }

  close(): Promise<void> | undefined {
    this.#isClosed = true
    return this.#underWay
  }

  #canEdit(): boolean {
    return (
      !this.#underWay &&
      !this.#isClosed &&
      (this.task.state.effects.comments?.targets.length ?? 0) > 0
    )
  }

  #requests(): string {
    return this.task.state.inbox.requests
      .map((request) => `${request.key} ${isTaken(request)}`)
      .join()
  }

  #noteChecklist(): void {
    const changes = this.control.view?.progress()?.checklistChanges
    if (changes?.length) this.#changes.set(this.task.state.agent.attempts.length, changes)
  }

  /** All that the comment shows but the time, the files and the log, which change along with this. */
  #status(): Omit<RunningStatus, 'files'> {
    const { spec, sanitize } = this.task
    const state = this.control.view?.stateIfEnded(RUNNER_LOST) ?? this.task.state
    this.#noteChecklist()
    return {
      activity: sanitize(this.control.view?.activity() ?? 'preparing the workspace'),
      lastMessage: state.agent.result && sanitize(state.agent.result.text),
      checklist: checklistAfter([...this.#changes.values()].flat()),
      costUsd: state.agent.costUsd,
      costIsEstimate: state.agent.costIsEstimate,
      turns: state.agent.turns,
      checkpointAtMs: spec.hasCheckpoints ? this.checkpoints.storedAtMs : 'off',
    }
  }

  async #edit(): Promise<void> {
    const task = this.task
    const { comments } = task.state.effects
    if (!comments) return
    await endsWithin(MARKER_RETRY_MS, Promise.resolve(this.checkpoints.underWay))
    const changed = await changedSoFar(task).catch(() => undefined)
    const files = changed?.map((file) => ({ ...file, path: task.sanitize(file.path) }))
    const [status, requests] = [this.#status(), this.#requests()]
    const body = (before: Marker | undefined): string =>
      runningComment({
        ...headOf(task, this.forge),
        marker: markerOf(task.state, comments.marker, 'running', before),
        status: { ...status, files },
        tail: logTail(task, task.spec.settings.tailLines),
      })
    if (this.#isClosed) return
    // A failed edit is not reported, as the next one makes up for it.
    const { posts, isWhole } = await postComments(task, this.forge, () => undefined, null, body)
    if (posts.some(({ before }) => supersedes(before, comments.marker)))
      task.apply({ kind: 'superseded' })
    if (isWhole) this.#shown = { status: JSON.stringify(status), requests }
    else this.#failedAtMs = Date.now()
  }
}
