import type { Progress } from '../../claude/progress.js'
import type { Task } from '../../record/task.js'
import { untaken } from '../../task/inbox-state.js'
import type { Analysis, SupervisorCall } from '../../task/verdict-state.js'
import type { AskSupervisor } from './supervisor.js'

/** A limit over a task's life. Calls at the end of a turn are bounded by `max-rounds`. */
const MAX_MID_RUN_CALLS = 5

/** After a verdict, the agent gets this many more tool calls before the supervisor is asked again. */
const CALLS_BETWEEN = 3

interface AttemptOutput {
  readonly progress: Progress
  readonly analyze: () => Analysis
}

/** Asks the supervisor in mid-run, beside the monitor's loop, when the agent seems stuck. */
export class StuckCheck {
  #call: { readonly abort: AbortController; readonly done: Promise<void> } | undefined
  #answer: SupervisorCall | undefined
  #quietUntil = { attempt: undefined as AttemptOutput | undefined, callCount: 0 }

  constructor(
    private readonly task: Task,
    private readonly ask: AskSupervisor | undefined,
  ) {}

  consider(attempt: AttemptOutput, onAnswer: () => void): void {
    const { state, spec, writer } = this.task
    const { progress } = attempt
    if (!this.ask || this.#call || progress.result || state.agent.phase.kind !== 'running') return
    // Guidance that the agent has not read yet cannot have helped.
    if (untaken(state.inbox).length > 0) return
    const analysis = attempt.analyze()
    const used = state.verdict.supervisorCalls.filter(
      ({ occasion }) => occasion === 'mid-run',
    ).length
    const isQuiet =
      this.#quietUntil.attempt === attempt && progress.callCount < this.#quietUntil.callCount
    const isStuck =
      analysis.state === 'error' && analysis.confidence >= spec.settings.confidenceThreshold
    if (!isStuck || isQuiet || used >= MAX_MID_RUN_CALLS) return

    writer.say(
      `the agent seems stuck; asking the supervisor\n${analysis.evidence.join('\n')}`,
      'review',
    )
    const abort = new AbortController()
    const lastMessage = progress.lastMessage ?? ''
    const moment = {
      occasion: 'mid-run',
      check: state.verdict.verifyRuns.at(-1),
      analysis,
      lastMessage,
    } as const
    const done = this.ask(moment, abort.signal).then((answer) => {
      this.#answer = answer
      this.#quietUntil = { attempt, callCount: attempt.progress.callCount + CALLS_BETWEEN }
      onAnswer()
    })
    this.#call = { abort, done }
  }

  take(): SupervisorCall | undefined {
    const answer = this.#answer
    if (answer) this.#call = this.#answer = undefined
    return answer
  }

  /** The call's cost counts. A verdict on an attempt that is over does not. */
  async withdraw(): Promise<SupervisorCall | undefined> {
    this.#call?.abort.abort()
    await this.#call?.done
    const answer = this.take()
    return answer && { ...answer, verdict: undefined, problem: 'the attempt ended first' }
  }
}
