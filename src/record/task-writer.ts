import type { LogSink } from '../forge/job-context.js'
import { policyOf } from '../options/task-spec.js'
import { errorMessage, isDiskFull } from '../system/errors.js'
import type { Decision, Observation } from '../task/events.js'
import type { LifecycleEvent } from '../task/lifecycle.js'
import type { LogEntry } from '../task/log-entry.js'
import type { Manifest } from '../task/manifest.js'
import { failed, type Outcome } from '../task/outcome.js'
import type { Policy } from '../task/policy.js'
import type { PartEvent, TaskState } from '../task/state.js'
import { step } from '../task/step.js'
import { sentence } from '../task/text.js'
import { writeState } from './directory/directory-format.js'
import { appendToLog, formatEntry } from './directory/log.js'
import { writeReport } from './directory/manifest-file.js'
import { linesForChange } from './directory/state-log.js'
import type { TaskDirectory } from './directory/task-directory.js'
import { type RunningAttempt, type ManifestSource, toManifest } from './manifest.js'

const MANIFEST_REFRESH_MS = 1000

export const diskFull = (path: string): Outcome =>
  failed(
    'disk-full',
    `The disk that holds ${path} is full. Free some space, or use a machine with more, and run the task again.`,
  )

export const stateLost = (directory: TaskDirectory): Outcome =>
  failed(
    'internal-error',
    `The task's files could not be made final, as ${directory.private('')} was deleted or damaged while it ran. Keep the agent and other steps out of that folder, and run the task again.`,
  )

/**
 * Steps a task's state, and writes its state, log and manifest. A write that fails does not throw,
 * because the agent must still be stopped in order. It becomes the `fault` that ends the task.
 */
export class TaskWriter {
  fault: Outcome | undefined
  lastLineAtMs = Date.now()
  #state: TaskState
  #written = { atMs: 0, pid: undefined as number | undefined }

  constructor(
    private readonly task: ManifestSource,
    state: TaskState,
    private readonly log: LogSink,
  ) {
    this.#state = state
  }

  get state(): TaskState {
    return this.#state
  }

  /** Steps with what the monitor has observed, and logs what that changed. */
  observe(observation: Observation, policy: Policy): Decision {
    const { state, decision } = step(this.#state, observation, policy)
    this.#save(state, linesForChange(this.#state, state, observation.nowMs))
    return decision
  }

  /** Steps with something that has happened outside the monitor's loop. */
  readonly apply = (event: LifecycleEvent | PartEvent): void => {
    this.#save(step(this.#state, { event, nowMs: Date.now() }, policyOf(this.task.spec)).state, [])
  }

  #save(state: TaskState, lines: readonly Omit<LogEntry, 'atMs'>[]): void {
    if (state === this.#state) return
    this.#state = state
    this.guard(() => writeState(this.task.directory, state))
    for (const { text, voice } of lines) this.say(text, voice)
    // A manifest that shows an ending promises the patch and the log's last line too.
    if (state.agent.phase.kind !== 'finished' || state.run.isWrappedUp) this.writeManifest()
  }

  /** Logs entries that are sanitized already. */
  write(entries: readonly LogEntry[]): void {
    if (entries.length === 0) return
    const text = entries.map(formatEntry).join('')
    this.lastLineAtMs = Date.now()
    this.log(text)
    this.guard(() => appendToLog(this.task.directory.report('log'), text))
  }

  readonly say = (text: string, voice: LogEntry['voice'] = 'longhaul'): void => {
    this.write([{ voice, text: this.task.sanitize(text), atMs: Date.now() }])
  }

  /** Keeps the manifest close behind a running attempt, without a write for every line. */
  refresh(running: RunningAttempt): void {
    const { atMs, pid } = this.#written
    const isStale = this.lastLineAtMs >= atMs && Date.now() - atMs >= MANIFEST_REFRESH_MS
    if (isStale || running.pid !== pid) this.writeManifest(running)
  }

  manifest(running?: RunningAttempt): Manifest {
    return toManifest(this.task, this.#state, running)
  }

  writeManifest(running?: RunningAttempt): void {
    this.#written = { atMs: Date.now(), pid: running?.pid }
    this.guard(() => writeReport(this.task.directory.report('manifest'), this.manifest(running)))
  }

  guard(write: () => void): void {
    try {
      write()
    } catch (error) {
      this.fail(error)
    }
  }

  fail(error: unknown): void {
    const { directory } = this.task
    const message = `Longhaul could not go on: ${sentence(errorMessage(error))} Remove the cause and run the task again.`
    if (isDiskFull(error)) this.fault ??= diskFull(directory.path)
    this.fault ??= directory.holdsTask() ? failed('internal-error', message) : stateLost(directory)
  }
}
