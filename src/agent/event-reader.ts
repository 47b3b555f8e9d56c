import { join } from 'node:path'
import { enabledPlugins } from '../claude/enabled-plugins.js'
import { callEntry, logEntries, type LogStyle } from '../claude/log-lines.js'
import { parseEvent } from '../claude/parse-event.js'
import { advance, type Progress, skipTime, startProgress } from '../claude/progress.js'
import { type Expected, warningsIn } from '../claude/warnings.js'
import { transcriptsOf } from '../record/task-sandbox.js'
import { logStyleOf, type Task } from '../record/task.js'
import { hintsFor } from '../sandbox/notes.js'
import { readNumber, writeGrowingNumber } from '../system/files.js'
import type { Line } from '../system/line-splitter.js'
import { ATTEMPT_FILES } from '../tmux/attempt-files.js'
import { CaptureReader } from '../tmux/capture.js'
import { SubagentUsage } from './subagent-usage.js'

/** A call that takes longer gets a line of its own while it runs. */
const SLOW_CALL_MS = 2000

/** The monitor reads twice a second. After a longer gap the machine has slept, or its clock was set. */
const GAP_MS = 5000

/**
 * Turns an attempt's capture into progress and log lines. It always reads from the start, and logs
 * only what no monitor has logged before, so taking over from a dead one needs nothing special.
 */
export class EventReader {
  progress: Progress
  hasOutput = false
  readAtMs = Date.now()

  readonly #expected: Expected

  readonly #style: LogStyle
  readonly #reader: CaptureReader
  readonly #loggedPath: string
  readonly #loggedBefore: number
  #announced: readonly string[] = []
  #subagents: SubagentUsage | undefined

  constructor(private readonly task: Task) {
    const attemptDir = task.directory.attempt(task.state.agent.attempts.length)

    const { allowedTools = [], claudeArgs = [] } = task.spec.settings
    const plugins = enabledPlugins(task.spec.projectDir, claudeArgs, task.environment)
    this.#expected = { allowedTools, plugins }

    this.#style = logStyleOf(task)
    this.#reader = new CaptureReader(join(attemptDir, ATTEMPT_FILES.capture))
    this.#loggedPath = join(attemptDir, 'logged')
    this.#loggedBefore = readNumber(this.#loggedPath) ?? 0
    this.progress = startProgress(Date.now(), task.state.agent.conversation?.costUsd ?? 0)
  }

  /** Reads one chunk, and says whether there was one. */
  read(): boolean {
    const gapMs = Date.now() - this.readAtMs
    this.readAtMs += gapMs
    if (gapMs > GAP_MS || gapMs < 0) this.progress = skipTime(this.progress, gapMs)
    const lines = this.#reader.read()
    this.hasOutput ||= lines !== undefined
    if (lines) this.#consume(lines)
    this.#countSubagents()
    return lines !== undefined
  }

  #countSubagents(): void {
    const { costs } = this.progress
    if (!this.#subagents) return
    try {
      this.#subagents.read()
    } catch {
      // The transcripts lie where the agent can spoil them. The estimate then stands.
    }
    this.progress = {
      ...this.progress,
      costs: { ...costs, transcribedUsd: this.#subagents.usdAfter(costs.settledAtMs) },
    }
  }

  announceSlowCalls(): void {
    const nowMs = Date.now()
    const slow = this.progress.openCalls.filter(({ atMs }) => nowMs - atMs >= SLOW_CALL_MS)
    const fresh = slow.filter(({ id }) => !this.#announced.includes(id))
    this.#announced = slow.map(({ id }) => id)
    this.task.writer.write(fresh.map((call) => callEntry(call, 'running', nowMs, this.#style)))
  }

  /** Reads what is left once the attempt's processes are gone. */
  drain(): void {
    while (this.read());
    this.#consume(this.#reader.end())
    this.#countSubagents()
    const { openCalls } = this.progress
    this.task.writer.write(
      openCalls.map((call) => callEntry(call, 'interrupted', Date.now(), this.#style)),
    )
  }

  #consume(lines: readonly Line[]): void {
    const nowMs = this.readAtMs
    const warnings: string[] = []
    const entries = lines.flatMap((line) => {
      const event = parseEvent(line, this.#style.sanitize)
      const before = this.progress
      this.progress = advance(before, event, nowMs)
      const attempt = this.task.state.agent.attempts.at(-1)
      if (
        attempt &&
        (event.kind === 'subagent-start' || (event.kind === 'message' && event.isSubagent))
      )
        this.#subagents ??= new SubagentUsage(attempt, transcriptsOf(this.task))
      warnings.push(...warningsIn(event, this.#expected))
      if (event.kind === 'tool-results' && this.task.state.machine.isolation?.namespaces) {
        const failures = event.results.filter(({ isError }) => isError)
        warnings.push(...failures.flatMap(({ rawOutput }) => hintsFor(rawOutput)))
      }
      return line.endOffset > this.#loggedBefore
        ? logEntries(event, before, nowMs, this.#style)
        : []
    })
    if (entries.length > 0) {
      this.task.writer.write(entries)
      this.task.writer.guard(() =>
        writeGrowingNumber(this.#loggedPath, lines.at(-1)?.endOffset ?? 0),
      )
    }
    warnings.forEach(this.task.warn)
    this.#noteVersion()
  }

  #noteVersion(): void {
    const { state, sanitize } = this.task
    const { version } = this.progress
    const claudeVersion = version && sanitize(version)
    if (claudeVersion && claudeVersion !== state.agent.claudeVersion)
      this.task.apply({ kind: 'claude-started', version: claudeVersion })
  }
}
