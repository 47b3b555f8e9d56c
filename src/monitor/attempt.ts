import { analyze } from '../claude/analyzer.js'
import { valueOf } from '../claude/arguments.js'
import { classify } from '../claude/classify.js'
import { totalOf } from '../claude/ledger.js'
import type { Progress } from '../claude/progress.js'
import { pulseOf } from '../claude/pulse.js'
import { transcriptHoldsPrompt } from '../claude/transcript.js'
import { readEnd } from '../system/files.js'
import { testInTime } from '../system/guarded-regexp.js'
import type { AttemptReport, Ending } from '../task/ending.js'
import type { Sighting } from '../task/observation.js'
import type { Reading } from '../task/review.js'
import { brief, clip } from '../task/text.js'
import { CapturedSession } from '../tmux/session.js'
import { keepConfigTrusted } from './baseline.js'
import { Feed } from './feed.js'
import type { Journal } from './journal.js'
import { planLaunch } from './launch.js'
import type { Task } from './task.js'

/** The newest attempt of a task, watched by three signals: the done file, liveness and silence. */
export class AttemptWatch {
  readonly directory: string
  /** The last look found more capture than it read. */
  isBehind = false
  readonly #task: Task
  readonly #journal: Journal
  readonly #session: CapturedSession
  readonly #feed: Feed
  readonly #runaways = new Set<string>()
  #launchFailure: Ending | undefined
  #analysis: { readonly inputs: readonly unknown[]; readonly reading: Reading } | undefined

  constructor(task: Task, journal: Journal) {
    this.directory = task.directory.attempt(journal.state.attempts.length)
    this.#task = task
    this.#journal = journal
    this.#session = new CapturedSession(this.directory, task.record.server, task.record.tag)
    this.#feed = new Feed(task, journal, this.directory)
  }

  get progress(): Progress {
    return this.#feed.progress
  }

  async launch(maxCostUsd: number | undefined): Promise<void> {
    const { state } = this.#journal
    if (state.attempts.length > 1) await keepConfigTrusted(this.#task)
    const complaint = await this.#session.launch(planLaunch(this.#task, state, maxCostUsd))
    if (complaint === undefined) return
    const detail = `could not be started in tmux (${brief(this.#task.clean(complaint), 300)})`
    this.#launchFailure = { kind: 'crashed', detail }
  }

  adopt(): void {
    this.#session.adopt()
  }

  stop(): Promise<void> {
    return this.#session.stop()
  }

  async look(): Promise<Sighting> {
    const program = this.#session.look()
    if (program === 'ended') return { kind: 'ended', report: await this.#report() }
    this.isBehind = this.#feed.read()
    if (!this.isBehind) this.#feed.announceSlowCalls()
    const pulse = pulseOf(this.progress, program?.isStopped ?? false)
    this.#journal.refresh({
      ...pulse,
      pid: program?.pid,
      model: this.progress.model,
      reading: this.reading(),
    })
    return { kind: 'alive', pulse }
  }

  /** The analyzer's reading, made anew only when there is something new to read. */
  reading(stderr = ''): Reading {
    const { recentCalls, lastMessage, result } = this.progress
    const inputs = [recentCalls, lastMessage, result, stderr]
    if (!this.#analysis?.inputs.every((input, index) => input === inputs[index])) {
      const reading = analyze(this.progress, stderr, {
        threshold: this.#task.settings.confidenceThreshold,
        patterns: this.#task.record.patterns.filter(({ pattern }) => !this.#runaways.has(pattern)),
        matches: (pattern, text) => testInTime(pattern, text) ?? this.#drop(pattern),
      })
      this.#analysis = { inputs, reading }
    }
    return this.#analysis.reading
  }

  #drop(pattern: string): false {
    this.#runaways.add(pattern)
    this.#journal.say(`patterns-file: /${pattern}/ runs away, and is left out. Simplify it.`)
    return false
  }

  async #report(): Promise<AttemptReport> {
    const survivors = await this.#session.sweep()
    this.#feed.drain()
    if (survivors.length > 0) {
      this.#journal.say(`could not stop pid ${survivors.map(({ pid }) => pid).join(', ')}`)
    }
    const stderr = this.#stderr()
    if (stderr !== '') this.#journal.say(stderr, 'output')

    const { progress } = this
    const { settings, environment } = this.#task
    const { attempts, conversation, result } = this.#journal.state
    const exitCode = this.#session.exitCode()
    const wantsStructuredOutput = valueOf(settings.claudeArgs ?? [], '--json-schema') !== undefined
    return {
      ...totalOf(progress.ledger),
      turns: progress.turns,
      ending:
        this.#launchFailure ??
        classify(progress, {
          exitCode,
          stderr,
          wantsStructuredOutput,
          earlierStructuredOutput: result?.structuredOutput,
        }),
      exitCode,
      hasStarted: progress.hasStarted,
      hasTranscript:
        progress.turns > 0 ||
        conversation !== undefined ||
        transcriptHoldsPrompt(attempts.at(-1)?.sessionId ?? '', environment),
      sessionCostUsd: progress.ledger.sessionUsd,
      model: progress.model,
      lastMessage: progress.lastMessage,
      denials: progress.denials,
      reading: this.reading(stderr),
    }
  }

  /** Without Claude Code's diagnostics for itself, which are tagged JSON. */
  #stderr(): string {
    const text = this.#task.clean(readEnd(this.#session.path('stderr'), 256 * 1024))
    return clip(text.replace(/^\[claude-code:.*\n?/gm, '').trim(), 4000)
  }
}
