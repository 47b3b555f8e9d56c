import type { AttemptEnding } from '../task/ending.js'
import { oneLine } from '../task/text.js'
import type { ResultEvent } from './events.js'
import * as fatal from './fatal-endings.js'
import type { Progress } from './progress.js'

export interface Exit {
  /** Undefined when the wrapper or the tmux server was lost. */
  readonly exitCode: number | undefined
  /** The end of it, cleaned. */
  readonly stderr: string
  readonly wantsStructuredOutput: boolean
  /** From an earlier attempt. It stands unless the agent gives another. */
  readonly earlierStructuredOutput: unknown
}

const DETAIL_LENGTH = 300

/** How a process ended. Claude Code exits 0 after SIGINT and calls API failures "success". */
export function classify(progress: Progress, exit: Exit): AttemptEnding {
  const { result } = progress
  if (!result) return withoutResult(progress, exit)
  if (result.isError) return afterError(progress, result)
  // With background work open, the result stands only if Claude Code itself chose to leave.
  if (result.isEarly && exit.exitCode !== 0) return withoutResult(progress, exit)
  if (progress.turns === 0 && !result.costUsd) return fatal.noModelTurn()
  if (/^(?:hook_stopped|tool_deferred)$/.test(result.terminalReason ?? '')) {
    return fatal.stoppedEarly(result.terminalReason)
  }
  const { text } = result
  const structuredOutput = progress.structuredOutput ?? exit.earlierStructuredOutput
  const question = progress.question?.text
  if (exit.wantsStructuredOutput && structuredOutput === undefined && question === undefined) {
    return fatal.noStructuredOutput()
  }
  return { kind: 'finished', result: { text, structuredOutput, question } }
}

function afterError(progress: Progress, result: ResultEvent): AttemptEnding {
  if (result.isResumeFailure) return { kind: 'unresumable' }
  if (result.subtype === 'error_max_turns') return { kind: 'capped', cap: 'max-turns' }
  if (result.subtype === 'error_max_budget_usd') return { kind: 'capped', cap: 'max-cost' }
  if (result.subtype === 'error_max_structured_output_retries') return fatal.noStructuredOutput()
  if (result.terminalReason?.startsWith('aborted')) {
    return { kind: 'crashed', detail: 'was interrupted' }
  }

  const detail = oneLine(progress.apiError?.text ?? result.text, DETAIL_LENGTH)
  const error = progress.apiError?.error
  const status = result.apiStatus ?? 0
  if (error === 'authentication_failed' || status === 401)
    return fatal.badCredentials(detail, result.apiStatus)
  if (error === 'billing_error' || status === 402) return fatal.noCredit(detail, result.apiStatus)
  if (error === 'model_not_found') return fatal.unknownModel(detail)
  if (error === 'rate_limit' || status === 429) {
    return { kind: 'limited', resetsAtMs: progress.limitResetsAtMs }
  }
  if (result.terminalReason === 'prompt_too_long') return fatal.promptTooLong(detail)
  // 408 and 409 are passing faults, although they are in the client's range.
  if (
    error === 'invalid_request' ||
    (status >= 400 && status < 500 && ![408, 409].includes(status))
  ) {
    return fatal.invalidRequest(detail)
  }
  if (error !== undefined || status > 0) return { kind: 'api-error', detail }
  return { kind: 'crashed', detail: `ended with an error (${detail || 'none named'})` }
}

function withoutResult(progress: Progress, { exitCode, stderr }: Exit): AttemptEnding {
  if (exitCode === undefined) return { kind: 'crashed', detail: 'lost its wrapper or tmux server' }
  if (exitCode > 128) return { kind: 'crashed', detail: `was killed (${exitCode})` }
  const said = oneLine(stderr, DETAIL_LENGTH)
  if (!progress.hasStarted) {
    if (/^No conversation found|Session ID \S+ is already in use/m.test(stderr)) {
      return { kind: 'unresumable' }
    }
    if (stderr.includes('cannot be used with root')) return fatal.rootRefused()
    // A complaint about its arguments has no stack trace; 126 and 127 are the shell's.
    const isComplaint = /^error: /im.test(stderr) && !/^\s+at /m.test(stderr)
    if (isComplaint || exitCode === 126 || exitCode === 127) return fatal.wouldNotStart(said)
  }
  return { kind: 'crashed', detail: `exited with ${exitCode} and no result${said && ` (${said})`}` }
}
