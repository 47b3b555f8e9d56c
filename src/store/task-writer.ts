import { errorMessage, isDiskFull } from '../system/errors.js'
import type { LogEntry } from '../task/log-entry.js'
import { failed, type Outcome } from '../task/outcome.js'
import type { TaskState } from '../task/state.js'
import { sentence } from '../task/text.js'
import { appendToLog, formatEntry } from './log.js'
import { writeManifest, type Changes, type Manifest } from './manifest.js'
import { describeChange } from './state-log.js'
import { loadState, saveState, type Task } from './task.js'
import { toManifest, type Live } from './to-manifest.js'

const MANIFEST_REFRESH_MS = 1000

/** Shows each new piece of the log to whoever watches. */
export type LogSink = (text: string) => void

export const diskFull = (path: string): Outcome =>
  failed(
    'disk-full',
    `The disk that holds ${path} is full. Free some space, or use a machine with more, and run the task again.`,
  )

/**
 * Writes a task's state, log and manifest. A write that fails does not throw, because the agent
 * must still be stopped in order. It becomes the `fault` that ends the task.
 */
export class TaskWriter {
  state: TaskState
  fault: Outcome | undefined
  lastLineAtMs = Date.now()
  readonly #task: Task
  readonly #log: LogSink
  #published = { atMs: 0, pid: undefined as number | undefined }

  constructor(task: Task, log: LogSink) {
    this.#task = task
    this.#log = log
    this.state = loadState(task.directory)
  }

  /** Entries of the agent's, which are cleaned already. */
  write(entries: readonly LogEntry[]): void {
    if (entries.length === 0) return
    const text = entries.map(formatEntry).join('')
    this.lastLineAtMs = Date.now()
    this.#log(text)
    this.guard(() => {
      appendToLog(this.#task.directory.report('log'), text)
    })
  }

  say(text: string, voice: LogEntry['voice'] = 'longhaul'): void {
    this.write([{ voice, text: this.#task.sanitize(text), atMs: Date.now() }])
  }

  advance(state: TaskState): void {
    if (state === this.state) return
    const lines = describeChange(this.state, state, Date.now())
    this.state = state
    this.guard(() => {
      saveState(this.#task.directory, state)
    })
    for (const { text, voice } of lines) this.say(text, voice)
    // A manifest that says the task is over promises the patch too, so that one is the wrap-up's.
    if (state.phase.kind !== 'finished') this.publish()
  }

  /** Keeps the manifest close behind a live attempt, without a write for every line. */
  refresh(live: Live): void {
    const { atMs, pid } = this.#published
    const isStale = this.lastLineAtMs >= atMs && Date.now() - atMs >= MANIFEST_REFRESH_MS
    if (isStale || live.pid !== pid) this.publish(live)
  }

  publish(live?: Live, changes?: Changes): Manifest {
    const manifest = toManifest(this.#task, this.state, live, changes)
    this.#published = { atMs: Date.now(), pid: live?.pid }
    this.guard(() => {
      writeManifest(this.#task.directory, manifest)
    })
    return manifest
  }

  guard(write: () => void): void {
    try {
      write()
    } catch (error) {
      this.fail(error)
    }
  }

  fail(error: unknown): void {
    this.fault ??= isDiskFull(error)
      ? diskFull(this.#task.directory.path)
      : failed(
          'internal-error',
          `Longhaul could not go on: ${sentence(errorMessage(error))} Remove the cause and run the task again.`,
        )
  }
}
