import { analyze } from '../claude/analyzer.js'
import { valueOf } from '../claude/arguments.js'
import { attemptStatus } from '../claude/attempt-status.js'
import { classify } from '../claude/classify.js'
import { totalOf } from '../claude/cost-tracker.js'
import { imagesIn } from '../claude/images.js'
import type { Progress } from '../claude/progress.js'
import { REMINDER_LEAD } from '../claude/reminder-hook.js'
import { inputLines } from '../claude/streaming-input.js'
import { transcriptHoldsPrompt } from '../claude/transcript.js'
import { transcriptsOf } from '../record/task-sandbox.js'
import type { Task } from '../record/task.js'
import { withMetered } from '../sandbox/proxy/spend.js'
import { readEnd } from '../system/files.js'
import { testInTime } from '../system/guarded-regexp.js'
import type { AttemptReport } from '../task/ending.js'
import type { AttemptStatus, MonitorEvent } from '../task/events.js'
import { hasUnsentRequest, markTaken, messageId, untaken } from '../task/inbox-state.js'
import { isOver } from '../task/stop-cause.js'
import { truncateMiddle, withoutMentions } from '../task/text.js'
import type { Analysis } from '../task/verdict-state.js'
import type { CapturedSession } from '../tmux/session.js'
import { Reminder } from './briefing.js'
import { EventReader } from './event-reader.js'
import type { Launched } from './launch.js'
import type { AttemptMeter } from './model-meter.js'

/** Listing processes costs time, so the pause between lists doubles up to this while a call runs. */
const MAX_LISTING_PAUSE_MS = 30_000

/** The newest attempt of a task, watched by three signals: the done file, liveness and silence. */
export class AttemptWatch {
  /** The last look found more capture than it read. */
  isBehind = false

  readonly #reader: EventReader
  readonly #reminder: Reminder
  readonly #runaways = new Set<string>()

  #stdin = { isOpen: false, atMs: -Infinity }
  #listed = { work: '', atMs: 0, pauseMs: 0 }
  #analysed: { readonly inputs: readonly unknown[]; readonly analysis: Analysis } | undefined

  constructor(
    private readonly task: Task,
    private readonly session: CapturedSession,
    private readonly meter: AttemptMeter,
    private readonly launched?: Launched,
  ) {
    this.#reader = new EventReader(task)
    this.#reminder = launched?.reminder ?? new Reminder(task)
  }

  get progress(): Progress {
    return this.#reader.progress
  }

  stop(): Promise<void> {
    return this.session.stop()
  }

  async look(): Promise<MonitorEvent> {
    const program = this.session.look()
    if (program === 'ended') return { kind: 'ended', report: await this.#report() }
    this.isBehind = this.#reader.read()
    if (!this.isBehind) this.#reader.announceSlowCalls()
    const reported = attemptStatus(this.progress, program?.isStopped ?? false)
    const reminder = reported.unremindedCompactions
      ? `${REMINDER_LEAD}:\n${withoutMentions(this.#reminder.text)}`
      : undefined
    const status = { ...reported, ...withMetered(reported, this.meter.metered), reminder }
    const takesMessages = this.#serveStdin(status)
    this.#followTools()
    this.task.writer.refresh({
      ...status,
      pid: program?.pid,
      model: this.progress.model,
      analysis: this.analyze(),
    })
    return { kind: 'alive', status: { ...status, takesMessages, readAtMs: this.#reader.readAtMs } }
  }

  /** Sends the state's messages, and closes stdin once all is said. Returns whether more can be sent. */
  #serveStdin(status: AttemptStatus): boolean {
    const { inbox: stdin } = this.session
    const { agent } = this.task.state
    const inbox = markTaken(this.task.state, status)
    const attempt = agent.attempts.at(-1) ?? { startedAtMs: 0 }
    this.task.writer.guard(() => {
      // A script in `claude-path` may read all its input first. Without a lease, that input ends.
      if (this.#reader.hasOutput) stdin.renewLease()
      this.#reminder.update()
      for (const [index, message] of inbox.messages.entries()) {
        const images = message.isTaken ? [] : imagesIn(message.text, this.task.environment)
        stdin.put(index + 2, inputLines(messageId(attempt, index + 1), message, images))
      }
    })
    if (
      isOver(agent, status) &&
      !this.isBehind &&
      untaken(inbox).length === 0 &&
      !hasUnsentRequest({ agent, inbox })
    ) {
      this.session.closeStdin()
      return false
    }
    return this.progress.takenIds.length > 0 && this.#isStdinOpen()
  }

  /** Without /proc, each check starts a process. */
  #isStdinOpen(): boolean {
    if (performance.now() - this.#stdin.atMs >= 1000) {
      this.#stdin = { isOpen: this.session.isStdinOpen(), atMs: performance.now() }
    }
    return this.#stdin.isOpen
  }

  #followTools(): void {
    const { openCalls, backgroundTasks, openHooks, callCount } = this.progress
    if (openCalls.length + backgroundTasks + openHooks.length === 0) return
    const work = [callCount, backgroundTasks, openCalls.length].join()
    const atMs = performance.now()
    if (work !== this.#listed.work) this.#listed = { work, atMs, pauseMs: 250 }
    if (atMs - this.#listed.atMs < this.#listed.pauseMs) return
    this.session.rememberDescendants()
    this.#listed = { work, atMs, pauseMs: Math.min(this.#listed.pauseMs * 2, MAX_LISTING_PAUSE_MS) }
  }

  /** The analyzer's analysis, made anew only when there is something new to read. */
  analyze(stderr = ''): Analysis {
    const { recentCalls, lastMessage, result } = this.progress
    const inputs = [recentCalls, lastMessage, result, stderr]
    if (!this.#analysed?.inputs.every((input, index) => input === inputs[index])) {
      const analysis = analyze(this.progress, stderr, {
        threshold: this.task.spec.settings.confidenceThreshold,
        patterns: this.task.spec.patterns.filter(({ pattern }) => !this.#runaways.has(pattern)),
        matches: (pattern, text) => testInTime(pattern, text) ?? this.#drop(pattern),
      })
      this.#analysed = { inputs, analysis }
    }
    return this.#analysed.analysis
  }

  #drop(pattern: string): false {
    this.#runaways.add(pattern)
    this.task.say(`patterns-file: /${pattern}/ runs away, and is left out. Simplify it.`)
    return false
  }

  async #report(): Promise<AttemptReport> {
    const survivors = await this.session.stopLeftovers()
    await this.launched?.revoke()
    this.#reader.drain()
    if (survivors.length > 0) {
      this.task.say(`could not stop pid ${survivors.map(({ pid }) => pid).join(', ')}`)
    }
    const stderr = this.#stderr()
    if (stderr !== '') this.task.say(stderr, 'output')

    const { progress } = this
    const { settings } = this.task.spec
    const { metered } = this.meter
    const { result } = this.task.state.agent
    const exitCode = this.session.exitCode()
    const wantsStructuredOutput = valueOf(settings.claudeArgs ?? [], '--json-schema') !== undefined
    const ending =
      this.launched?.failure ??
      classify(progress, {
        exitCode,
        stderr,
        wantsStructuredOutput,
        earlierStructuredOutput: result?.structuredOutput,
      })
    // To Claude Code, the key proxy's refusal looks like an account without credit.
    const isCapped = metered.wasRefused && ending.kind !== 'finished'
    return {
      ...this.reportSoFar(),
      ending: isCapped ? { kind: 'capped', cap: 'max-cost' } : ending,
      exitCode,
      analysis: this.analyze(stderr),
    }
  }

  /** What would be known of the attempt if it were cut off now. */
  reportSoFar(): AttemptReport {
    const { progress } = this
    const { attempts, conversation } = this.task.state.agent
    return {
      ...withMetered(totalOf(progress.costs), this.meter.metered),
      turns: progress.turns,
      ending: { kind: 'crashed', detail: 'was cut off' },
      exitCode: undefined,
      hasStarted: progress.hasStarted,
      hasTranscript:
        progress.turns > 0 ||
        conversation !== undefined ||
        transcriptHoldsPrompt(attempts.at(-1)?.sessionId ?? '', transcriptsOf(this.task)),
      sessionCostUsd: progress.costs.sessionUsd,
      callCount: progress.callCount,
      takenIds: progress.takenIds,
      model: progress.model,
      lastMessage: progress.lastMessage,
      denials: progress.denials,
    }
  }

  /** Without Claude Code's diagnostics for itself, which are tagged JSON. */
  #stderr(): string {
    const text = this.task.sanitize(readEnd(this.session.path('stderr'), 256 * 1024))
    return truncateMiddle(text.replace(/^\[claude-code:.*\n?/gm, '').trim(), 4000)
  }
}
