import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Progress } from '../claude/progress.js'
import { policyOf } from '../options/task-spec.js'
import { diskFull } from '../record/task-writer.js'
import type { Task } from '../record/task.js'
import { withTimeLimit } from '../system/clock.js'
import { isOutOfSpace } from '../system/files.js'
import { Waker } from '../system/waker.js'
import { isAttemptRunning } from '../task/agent-state.js'
import type { AgentResult } from '../task/ending.js'
import type { Decision, MonitorEvent } from '../task/events.js'
import type { Outcome } from '../task/outcome.js'
import { isOutOfMoney, type Policy } from '../task/policy.js'
import type { TaskState } from '../task/state.js'
import { stateIfEnded } from '../task/step.js'
import type { Evidence, SupervisorCall } from '../task/verdict-state.js'
import type { CapturedSession } from '../tmux/session.js'
import type { AttemptWatch } from './attempt.js'
import type { TaskControl } from './control.js'
import { launchAttempt, type Launched, sessionOf } from './launch.js'
import { AttemptMeter, type SpendHooks } from './model-meter.js'
import { serveTools } from './tools/serve.js'

/** Events wake the monitor. This poll backs them up, and notices silence and lost processes. */
const POLL_MS = 500

/** Something outside the task that ends it, and the outcome that it gives. */
export interface Halt {
  readonly signal: AbortSignal
  readonly outcome: () => Outcome
}

/** A task's part in the limits that the tasks of its job share: one budget and one usage limit. */
export interface LimitShare {
  /** Hears where the task stands, and what its running attempt has spent on top. */
  readonly report: (state: TaskState, attemptUsd: number) => void
  readonly leftUsd: () => number
  readonly pausedUntilMs: () => number
}

/** What judges the agent's work. */
export interface Judge {
  /** Judges a finished turn. What `signal` cuts short is left out. */
  readonly afterTurn: (
    result: AgentResult,
    policy: Policy,
    signal: AbortSignal,
  ) => Promise<Evidence>
  readonly stuck: {
    /** May start a call to the supervisor, and calls `onAnswer` when that has ended. */
    readonly consider: (attempt: AttemptWatch, onAnswer: () => void) => void
    /** Returns a call that has ended, once. */
    readonly take: () => SupervisorCall | undefined
    /** Ends the call that is under way, and returns it for its cost. */
    readonly withdraw: () => Promise<SupervisorCall | undefined>
  }
}

/** What a monitor shows of its task at any moment. */
export type MonitorView = Pick<Monitor, 'activity' | 'progress' | 'stateIfEnded'>

/** The loop around the state machine: observe, step, save, act. */
export class Monitor {
  readonly #waker = new Waker()
  #watch: AttemptWatch | undefined
  #launched: Launched | undefined
  #attemptUsd = 0

  constructor(
    private readonly task: Task,
    private readonly judge: Judge,
    private readonly halt: Halt,
    private readonly share?: LimitShare,
    private readonly control?: TaskControl,
  ) {}

  /** What the task is busy with, for a sign of life. */
  activity(): string {
    const { phase, attempts } = this.task.state.agent
    if (phase.kind === 'waiting') return 'waiting to start the next attempt'
    if (phase.kind === 'verifying') return 'verifying the work'
    const { openCalls = [], backgroundTasks = 0 } = this.#watch?.progress ?? {}
    const call = openCalls.at(-1)
    const subject = call
      ? `${call.name}: ${call.detail}`
      : backgroundTasks > 0
        ? 'background work'
        : 'the model'
    return `attempt ${attempts.length} is waiting for ${subject}`
  }

  /** Of the attempt that runs now, or else of the last. */
  progress(): Progress | undefined {
    return this.#watch?.progress
  }

  /** The task's state if its running attempt were to end now, with this outcome. */
  stateIfEnded(outcome: Outcome): TaskState {
    const { state, spec } = this.task
    const report = isAttemptRunning(state.agent) ? this.#watch?.reportSoFar() : undefined
    return stateIfEnded(state, outcome, report, Date.now(), policyOf(spec))
  }

  async run(): Promise<'ended' | 'paused'> {
    const { stuck } = this.judge
    this.halt.signal.addEventListener('abort', this.#waker.wake)
    try {
      while (this.task.state.agent.phase.kind !== 'finished') {
        const event = await this.#observe()
        const mayBeLast =
          event.kind === 'verified' || (event.kind === 'ended' && this.progress()?.question)
        if (mayBeLast && !this.halt.signal.aborted) await this.control?.catchUp()
        const supervisorCall = event.kind === 'ended' ? await stuck.withdraw() : undefined
        if (supervisorCall) this.#step({ kind: 'supervised', supervisorCall })
        await this.#act(this.#step(event))
        if (event.kind === 'verified' && event.evidence.isPaused) return 'paused'
      }
      return 'ended'
    } finally {
      this.halt.signal.removeEventListener('abort', this.#waker.wake)
      this.#waker.close()
      await this.#launched?.revoke()
      await stuck.withdraw()
    }
  }

  #step(event: MonitorEvent): Decision {
    const { writer, directory } = this.task
    // pipe-pane dies without a word on a full disk, so the monitor has to look.
    if (isOutOfSpace(directory.path)) writer.fault ??= diskFull(directory.path)
    const halt = writer.fault ?? (this.halt.signal.aborted ? this.halt.outcome() : undefined)
    const pausedUntilMs = this.share?.pausedUntilMs()
    if (event.kind === 'alive') this.#attemptUsd = event.status.costUsd
    const observation = { event, nowMs: Date.now(), halt, pausedUntilMs }
    const decision = writer.observe(observation, this.#policy())
    if (event.kind === 'ended') this.#attemptUsd = 0
    this.share?.report(writer.state, this.#attemptUsd)
    return decision
  }

  /** In a batch, the task may spend no more than is left for all. */
  #policy(): Policy {
    const { spec, state } = this.task
    this.share?.report(state, this.#attemptUsd)
    const sharedUsd = state.agent.costUsd + this.#attemptUsd + (this.share?.leftUsd() ?? Infinity)
    const isBudgetShared = sharedUsd < (policyOf(spec).maxCostUsd ?? Infinity)
    return { ...policyOf(spec), ...(isBudgetShared && { isBudgetShared, maxCostUsd: sharedUsd }) }
  }

  /** The key proxy asks between two looks, so the batch hears of each request as soon as it has ended. */
  readonly #budget: SpendHooks = {
    onSpend: (usd) => {
      this.#attemptUsd = Math.max(this.#attemptUsd, usd)
      this.share?.report(this.task.state, this.#attemptUsd)
    },
    hasRoom: (usd) =>
      !isOutOfMoney(
        this.task.state.agent.costUsd + Math.max(this.#attemptUsd, usd),
        this.#policy(),
      ),
  }

  /** An isolated attempt cannot go on under another monitor: its proxy and its keeper are gone. */
  async #takeOver(): Promise<AttemptWatch> {
    const session = sessionOf(this.task).adopt()
    const { level = 'off' } = this.task.state.machine.isolation ?? {}
    const isIsolated = level !== 'off' || existsSync(session.path('metered'))
    if (isIsolated && !this.halt.signal.aborted && session.look() !== 'ended') {
      this.task.say('the isolated agent has lost its monitor, so it is stopped and resumed')
      await session.stop()
    }
    const tools = this.halt.signal.aborted ? undefined : await serveTools(this.task)
    this.#launched = tools && { revoke: tools.close }
    return this.#startWatching(session, new AttemptMeter(session.path('metered')), this.#launched)
  }

  async #observe(): Promise<MonitorEvent> {
    const { phase, deadlineAtMs } = this.task.state.agent
    if (phase.kind === 'waiting') return { kind: 'idle', spareSessionId: randomUUID() }
    if (phase.kind === 'verifying') {
      const evidence = await withTimeLimit(deadlineAtMs - Date.now(), this.halt.signal, (signal) =>
        this.judge.afterTurn(phase.result, this.#policy(), signal),
      )
      return { kind: 'verified', evidence }
    }
    const watch = this.#watch ?? (await this.#takeOver())
    const event = await watch.look()
    if (event.kind === 'ended' || watch.progress.result) return event
    this.judge.stuck.consider(watch, this.#waker.wake)
    const supervisorCall = this.judge.stuck.take()
    const takesMessages = event.kind === 'alive' && event.status.takesMessages
    return supervisorCall ? { kind: 'supervised', supervisorCall, takesMessages } : event
  }

  async #act(decision: Decision): Promise<void> {
    switch (decision) {
      case 'launch': {
        this.#watch = undefined
        const session = sessionOf(this.task)
        const meter = new AttemptMeter(session.path('metered'))
        const hooks = meter.start(
          this.task.writer,
          this.#budget,
          this.#policy().stallTimeoutMs * 2 ** this.task.state.agent.sinceProgress.hangs,
        )
        this.#launched = await launchAttempt(this.task, session, this.#policy().maxCostUsd, hooks)
        await this.#startWatching(session, meter, this.#launched)
        this.control?.launched()
        return
      }
      case 'stop':
        return this.#watch?.stop()
      case 'wait': {
        const { phase } = this.task.state.agent
        if (phase.kind !== 'waiting' && this.#watch?.isBehind) this.#waker.wake()
        const pausedUntilMs = this.share?.pausedUntilMs() ?? 0
        const dueMs =
          phase.kind === 'waiting' ? Math.max(phase.untilMs, pausedUntilMs) - Date.now() : POLL_MS
        return this.#waker.wait(Math.min(POLL_MS, dueMs))
      }
      case 'look':
      case 'finish':
        return
    }
  }

  /** The code that reads Claude Code's events is loaded while Claude Code starts, and so costs no time. */
  async #startWatching(
    session: CapturedSession,
    meter: AttemptMeter,
    launched?: Launched,
  ): Promise<AttemptWatch> {
    const loaded = await import('./attempt.js')
    this.#waker.watch(dirname(session.path('done')))
    return (this.#watch = new loaded.AttemptWatch(this.task, session, meter, launched))
  }
}
