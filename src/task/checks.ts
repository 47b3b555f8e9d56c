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

/** The work tree at one moment: a git tree where there is a repository, else just the time. */
export interface WorkMark {
  readonly atMs: number
  readonly tree?: string
}

/** What is known about a turn that the agent finished. */
export interface Evidence {
  /** Set when tools were denied and the task has changed nothing. */
  readonly isBlockedByPermissions: boolean
  readonly check?: Check & {
    /** Whether any file changed since the check before this one. */
    readonly followsChange: boolean
    readonly mark: WorkMark
  }
  readonly consultation?: SupervisorCall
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

/** What the supervisor is shown. All of it is redacted, and all of it is data. */
export interface ReviewContext {
  readonly occasion: Occasion
  readonly task: string
  readonly recentActions: string
  readonly lastMessage: string
  readonly changes: string
  readonly check: Check | undefined
  readonly reading: Analysis | undefined
  readonly earlier: readonly SupervisorCall[]
}

/** The judges of a task's work. Each is there only when the task asks for it. */
export interface Reviewers {
  readonly verify?: (outputPath: string, signal: AbortSignal) => Promise<Check>
  /** `brief` is called when the call starts, which may be after a cooldown. Never rejects. */
  readonly consult?: (
    occasion: Occasion,
    buildContext: () => Promise<ReviewContext>,
    signal: AbortSignal,
  ) => Promise<SupervisorCall>
}
