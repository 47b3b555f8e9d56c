import type { MonitorView } from '../../agent/monitor.js'
import { checklistAfter, type ChecklistChange } from '../../claude/checklist.js'
import type { Forge } from '../../forge/forge.js'
import type { Marker } from '../../forge/github/marker.js'
import { logTail } from '../../record/manifest.js'
import { markerOf } from '../../record/marker.js'
import { supersedes } from '../../record/superseded.js'
import { noteLive, type Task } from '../../record/task.js'
import { type LiveStatus, runningComment } from '../../report/running-comment.js'
import { within } from '../../system/clock.js'
import type { CommentTarget } from '../../task/comment.js'
import { RUNNER_LOST } from '../../task/outcome.js'
import { isTaken } from '../../task/requests.js'
import { changedSoFar } from '../../work/changes.js'
import { RunningCheckpoints } from '../running-checkpoints.js'
import { postComment } from './post.js'
import { headOf } from './start.js'

/** The first edit shows that the task is under way. Later ones are a minute apart. */
const FIRST_EDIT_MS = 5000
const EDIT_EVERY_MS = 60_000

/** A marker that could not be written is tried again after this long. */
const MARKER_RETRY_MS = 10_000

/** Keeps a running task's comments up to date. */
export class LiveComment {
  view: MonitorView | undefined
  underWay: Promise<void> | undefined
  editedAtMs = Date.now() - EDIT_EVERY_MS + FIRST_EDIT_MS
  readonly #task: Task
  readonly #forge: Forge
  readonly #checkpoints: RunningCheckpoints
  #shown = { status: '', requests: '' }
  #failedAtMs = 0
  #isClosed = false
  /** The checklist's changes by attempt, as each process tells only of its own. */
  readonly #changes = new Map<number, readonly ChecklistChange[]>()

  constructor(task: Task, forge: Forge, checkpoints: RunningCheckpoints) {
    this.#task = task
    this.#forge = forge
    this.#checkpoints = checkpoints
    this.#shown.requests = this.#requests()
  }

  isDue(): boolean {
    const isTime = Date.now() - this.editedAtMs >= EDIT_EVERY_MS
    return isTime && this.#canEdit() && JSON.stringify(this.#status()) !== this.#shown.status
  }

  /** The run that a request has started waits for the marker, so that does not wait for the next minute. */
  isMarkerStale(): boolean {
    this.#noteChecklist()
    return (
      this.#canEdit() &&
      this.#requests() !== this.#shown.requests &&
      Date.now() - this.#failedAtMs >= MARKER_RETRY_MS
    )
  }

  edit(): void {
    this.editedAtMs = Date.now()
    this.underWay = this.#edit()
      .catch(() => undefined)
      .finally(() => (this.underWay = undefined))
  }

  close(): void {
    this.#isClosed = true
  }

  #canEdit(): boolean {
    return !this.underWay && !this.#isClosed && (this.#task.state.comments?.targets.length ?? 0) > 0
  }

  #requests(): string {
    return (this.#task.state.requests ?? [])
      .map((request) => `${request.key} ${isTaken(request)}`)
      .join()
  }

  #noteChecklist(): void {
    const changes = this.view?.progress()?.checklistChanges
    if (changes?.length) this.#changes.set(this.#task.state.attempts.length, changes)
  }

  /** All that the comment shows but the time, the files and the log, which change along with this. */
  #status(): Omit<LiveStatus, 'files'> {
    const { spec, sanitize } = this.#task
    const state = this.view?.stateIfEnded(RUNNER_LOST) ?? this.#task.state
    this.#noteChecklist()
    return {
      activity: sanitize(this.view?.activity() ?? 'preparing the workspace'),
      lastMessage: state.result && sanitize(state.result.text),
      checklist: checklistAfter([...this.#changes.values()].flat()),
      costUsd: state.costUsd,
      costIsEstimate: state.costIsEstimate,
      turns: state.turns,
      checkpointAtMs: spec.hasCheckpoints ? this.#checkpoints.storedAtMs : 'off',
    }
  }

  async #edit(): Promise<void> {
    const task = this.#task
    const { comments } = task.state
    if (!comments) return
    await within(MARKER_RETRY_MS, Promise.resolve(this.#checkpoints.underWay)).catch(
      () => undefined,
    )
    const changed = await changedSoFar(task).catch(() => undefined)
    const files = changed?.map((file) => ({ ...file, path: task.sanitize(file.path) }))
    const [status, requests] = [this.#status(), this.#requests()]
    const body = (before: Marker | undefined): string =>
      runningComment({
        ...headOf(task, this.#forge),
        marker: markerOf(task.state, comments.marker, 'running', before),
        status: { ...status, files },
        tail: logTail(task, task.spec.settings.tailLines),
      })
    const targets: CommentTarget[] = []
    let isShown = true
    for (const target of comments.targets) {
      // A fault here is no news for the report, as the next edit makes up for it.
      const posted = this.#isClosed
        ? undefined
        : await postComment(this.#forge, () => undefined, comments.marker, target, body)
      if (supersedes(posted?.before, comments.marker)) noteLive(task, { isSuperseded: true })
      targets.push({ ...target, commentId: posted?.comment.id ?? target.commentId })
      isShown &&= posted !== undefined || target.thread === undefined
    }
    task.writer.note({ comments: { ...comments, targets } })
    if (isShown) this.#shown = { status: JSON.stringify(status), requests }
    else this.#failedAtMs = Date.now()
  }
}
