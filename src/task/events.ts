import type { AttemptEnding, AttemptReport, Spend } from './ending.js'
import type { LifecycleEvent } from './lifecycle.js'
import type { Outcome } from './outcome.js'
import type { PartEvent } from './state.js'
import type { Evidence, SupervisorCall } from './verdict-state.js'

/** A running attempt, as the monitor sees it. */
export interface AttemptStatus extends Spend {
  readonly lastOutputAtMs: number
  /** Silence is measured up to this look at the output, as the clock may have jumped since. */
  readonly readAtMs?: number
  /** Silence is expected until then: a tool runs, or a retry was announced. */
  readonly excusedUntilMs: number
  /** A result is in, and nothing is left open. */
  readonly hasLastResult: boolean
  readonly isRequesting: boolean
  /** A message that is sent now will reach the agent, and Claude Code will say when it has. */
  readonly takesMessages?: boolean
  readonly takenIds?: readonly string[]
  /** The compactions after which no hook has given the agent its task again. */
  readonly unremindedCompactions?: number
  /** The task as the agent is to hear it after such a compaction. */
  readonly reminder?: string
  /** The turn is over, and background work is not. */
  readonly awaitsBackground?: boolean
  /** Claude Code says that neither the agent nor a subagent is at work. */
  readonly isIdle?: boolean
  /** Set while Claude Code retries a request that cannot succeed: the ending that it is bound for. */
  readonly fatal?: AttemptEnding
}

export type MonitorEvent =
  /** No attempt runs. The id is for a new conversation, should one be needed. */
  | { readonly kind: 'idle'; readonly spareSessionId: string }
  | { readonly kind: 'alive'; readonly status: AttemptStatus }
  /** Reported only once every process of the attempt is gone. */
  | { readonly kind: 'ended'; readonly report: AttemptReport }
  | {
      readonly kind: 'supervised'
      readonly supervisorCall: SupervisorCall
      readonly takesMessages?: boolean
    }
  | { readonly kind: 'verified'; readonly evidence: Evidence }

export interface Observation {
  readonly event: MonitorEvent | LifecycleEvent | PartEvent
  readonly nowMs: number
  /** Set once something outside the task ends it: a cancel, a full disk, a lost monitor. */
  readonly halt?: Outcome
  /** Another task of the batch has hit a limit, so no attempt starts before then. */
  readonly pausedUntilMs?: number
}

/** What the monitor does after it has saved the state. */
export type Decision = 'launch' | 'stop' | 'wait' | 'look' | 'finish'
