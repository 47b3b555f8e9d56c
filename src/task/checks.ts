import type { Finding } from './findings.js'
import type { Outcome } from './outcome.js'
import type { WorkMark } from './workspace.js'

/** One run of `verify`. */
export interface Check {
  /** Undefined when it ran out of time. */
  readonly exitCode: number | undefined
  readonly durationMs: number
  /** Of a failure: the first error and the end of the output, redacted. */
  readonly excerpt: string
}

export type Verdict =
  | { readonly action: 'continue'; readonly reason: string }
  | { readonly action: 'inject'; readonly command: string; readonly reason: string }
  | {
      readonly action: 'stop'
      readonly outcome: 'done' | 'failed' | 'needs-input'
      readonly reason: string
    }

export type Occasion = 'end-of-turn' | 'mid-run'

/** One question to the supervisor, with all its tries. */
export interface SupervisorCall {
  readonly occasion: Occasion
  readonly atMs: number
  readonly verdict?: Verdict
  /** Why there is no verdict. */
  readonly problem?: string
  readonly costUsd: number
  readonly costIsEstimate: boolean
}

/** What is known about a turn that the agent finished. */
export interface Evidence {
  /** Set when tools were denied and the task has changed nothing. */
  readonly isBlockedByPermissions: boolean
  readonly findings?: readonly Finding[]
  /** Why the work could not be inspected or checked at all. */
  readonly obstacle?: Outcome | 'interrupted'
  readonly check?: Check & {
    /** Whether any file changed since the check before this one. */
    readonly followsChange: boolean
    readonly mark: WorkMark
  }
  readonly supervisorCall?: SupervisorCall
}

export const ANALYZER_STATES = ['running', 'completed', 'error', 'prompt_ready'] as const

/** What the analyzer makes of the output. */
export interface Analysis {
  readonly state: (typeof ANALYZER_STATES)[number]
  readonly confidence: number
  readonly evidence: readonly string[]
}

/** Text that speaks for a state. `pattern` is a regular expression. */
export interface TextPattern {
  readonly pattern: string
  readonly state: Analysis['state']
  readonly weight: number
}
