import type { AttemptWatch } from '../monitor/attempt.js'
import type { TaskWriter } from '../store/task-writer.js'
import type { Task } from '../store/task.js'
import type { Reviewers, SupervisorCall } from '../task/checks.js'
import { reviewContext } from './review-context.js'

/** Over a task's life. Calls at the end of a turn are bounded by `max-rounds`. */
const MAX_MID_RUN_CALLS = 5

/** After a verdict, the agent gets this many more tool calls before the supervisor is asked again. */
const CALLS_BETWEEN = 3

/** Asks the supervisor in mid-run, beside the monitor's loop, when the agent seems stuck. */
export class StuckCheck {
  readonly #task: Task
  readonly #writer: TaskWriter
  readonly #consult: Reviewers['consult']
  readonly #onAnswer: () => void
  #call: { readonly abort: AbortController; readonly done: Promise<void> } | undefined
  #answer: SupervisorCall | undefined
  #quietUntil = { watch: undefined as AttemptWatch | undefined, callCount: 0 }

  constructor(task: Task, writer: TaskWriter, consult: Reviewers['consult'], onAnswer: () => void) {
    this.#task = task
    this.#writer = writer
    this.#consult = consult
    this.#onAnswer = onAnswer
  }

  consider(watch: AttemptWatch): void {
    const { state } = this.#writer
    const { progress } = watch
    if (!this.#consult || this.#call || progress.result || state.phase.kind !== 'running') return
    const reading = watch.reading()
    const used = state.consultations.filter(({ occasion }) => occasion === 'mid-run').length
    const isQuiet =
      this.#quietUntil.watch === watch && progress.callCount < this.#quietUntil.callCount
    const isStuck =
      reading.state === 'error' && reading.confidence >= this.#task.settings.confidenceThreshold
    if (!isStuck || isQuiet || used >= MAX_MID_RUN_CALLS) return

    this.#writer.say(
      `the agent seems stuck; asking the supervisor\n${reading.evidence.join('\n')}`,
      'review',
    )
    const abort = new AbortController()
    const moment = { occasion: 'mid-run', check: state.checks.at(-1), reading } as const
    const buildContext = (): ReturnType<typeof reviewContext> =>
      reviewContext(this.#task, state, { ...moment, lastMessage: watch.progress.lastMessage ?? '' })
    const done = this.#consult('mid-run', buildContext, abort.signal).then((answer) => {
      this.#answer = answer
      this.#quietUntil = { watch, callCount: watch.progress.callCount + CALLS_BETWEEN }
      this.#onAnswer()
    })
    this.#call = { abort, done }
  }

  /** The answer, once, if it is in. */
  take(): SupervisorCall | undefined {
    const answer = this.#answer
    if (answer) this.#call = this.#answer = undefined
    return answer
  }

  /** Ends the call that is under way. Its cost counts; a verdict on a run that is over does not. */
  async withdraw(): Promise<SupervisorCall | undefined> {
    this.#call?.abort.abort()
    await this.#call?.done
    const answer = this.take()
    return answer && { ...answer, verdict: undefined, problem: 'the attempt ended first' }
  }
}
