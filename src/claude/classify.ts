import { isTooOld } from '../task/claude-version.js'
import type { AttemptEnding } from '../task/ending.js'
import { oneLine } from '../task/text.js'
import * as fatal from './fatal-endings.js'
import type { ResultEvent } from './parse-event.js'
import type { Progress } from './progress.js'
import * as protocol from './protocol.js'
import { refusesStreaming } from './streaming-input.js'

export interface Exit {
  /** Undefined when the wrapper or the tmux server was lost. */
  readonly exitCode: number | undefined
  /** The end of it, cleaned. */
  readonly stderr: string
  /** It was launched with the flags of a running session. */

  readonly wantsStructuredOutput: boolean
  /** From an earlier attempt. It stands unless the agent gives another. */
  readonly earlierStructuredOutput: unknown
}

const DETAIL_LENGTH = 300

/** How a process ended. Claude Code exits 0 after SIGINT and calls API failures "success". */
export function classify(progress: Progress, exit: Exit): AttemptEnding {
  const { result, version } = progress
  if (isTooOld(version)) return fatal.tooOld(version)
  if (progress.lacksVerdicts || (result?.isError && result.lacksVerdicts))
    return fatal.noSafetyVerdicts()
  if (!result) return withoutResult(progress, exit)
  const ending =
    namedEnding(progress, result) ??
    (result.isError ? afterError(progress, result) : afterTurn(progress, result, exit))
  return ending.kind === 'limited' ? { ...ending, resetsAtMs: progress.limitResetsAtMs } : ending
}

const detailOf = ({ apiError }: Progress, result: ResultEvent): string =>
  oneLine(apiError?.text ?? result.text, DETAIL_LENGTH)

function namedEnding(progress: Progress, result: ResultEvent): AttemptEnding | undefined {
  const said = detailOf(progress, result)
  if (result.startupFailure !== undefined) {
    return (
      protocol.meaningOf(protocol.STARTUP_FAILURES, result.startupFailure)?.(said) ??
      fatal.wouldNotStart(said)
    )
  }
  const meaning =
    protocol.meaningOf(protocol.RESULT_SUBTYPES, result.subtype) ??
    protocol.meaningOf(protocol.TERMINAL_REASONS, result.terminalReason)
  const ending = meaning?.(said)
  const { compactionError: error = '' } = progress
  const fault =
    ending?.kind === 'overfull' &&
    !/too long/i.test(error) &&
    protocol.COMPACTION_FAULTS.find(([words]) => words.test(error))
  return fault ? fault[1](error) : ending
}

/** A result without an error is a success only with proof that the agent finished. */
function afterTurn(progress: Progress, result: ResultEvent, exit: Exit): AttemptEnding {
  if (progress.result?.isEarly) {
    if (exit.exitCode !== 0) return withoutResult(progress, exit)
    return protocol.unfinished(
      'stopped-early',
      'ended with its background work cut off',
      'Tell the agent to wait for what it starts, or to stop it.',
    )
  }
  if (progress.turns === 0 && !result.costUsd) return fatal.noModelTurn()
  if (progress.isHookOverridden) return fatal.hookOverridden(progress.hookFeedback)
  const oddity = abnormalStop(result)
  if (oddity !== undefined) return protocol.stoppedShort(oddity)

  const { text } = result
  const question = progress.question?.text
  if (text === '' && progress.structuredOutput === undefined && question === undefined) {
    return protocol.unfinished(
      'no-final-message',
      'ended its turn without a final message',
      'Run the task again, or choose another `model`.',
    )
  }
  const structuredOutput = progress.structuredOutput ?? exit.earlierStructuredOutput
  if (exit.wantsStructuredOutput && structuredOutput === undefined && question === undefined) {
    return fatal.noStructuredOutput()
  }
  const words = progress.question?.hasGivenUp ? { gaveUp: question } : { question }
  return { kind: 'finished', result: { text, structuredOutput, ...words } }
}

const NORMAL_STOPS = ['success', 'completed', 'end_turn', 'stop_sequence']

/** The first of a result's reasons that is not a normal end. Structured output is handed in by a tool call. */
function abnormalStop(result: ResultEvent): string | undefined {
  const { subtype, terminalReason, stopReason } = result
  const isHandIn = stopReason === 'tool_use' && result.structuredOutput !== undefined
  return [subtype, terminalReason, isHandIn ? undefined : stopReason].find(
    (reason) => reason !== undefined && !NORMAL_STOPS.includes(reason),
  )
}

function afterError(progress: Progress, result: ResultEvent): AttemptEnding {
  const detail = detailOf(progress, result)
  const error = progress.apiError?.error
  const status = result.apiStatus ?? 0
  if (result.stopReason === 'refusal') return fatal.modelRefused(detail)
  if (result.apiErrorCode === 'org_disabled_credential')
    return fatal.accountBarred(detail, result.apiStatus)
  if (status === 401) return fatal.badCredentials(detail, status)
  if (status === 402) return fatal.noCredit(detail, status)
  const meaning =
    protocol.API_MESSAGES.find(([words]) => words.test(progress.apiError?.text ?? ''))?.[1] ??
    protocol.meaningOf(protocol.API_ERRORS, error)
  if (meaning) return meaning(detail, result.apiStatus)
  if (status === 429) return { kind: 'limited', resetsAtMs: undefined }
  // 408 and 409 are passing faults, although they are in the client's range.
  if (status >= 400 && status < 500 && ![408, 409].includes(status))
    return fatal.invalidRequest(detail)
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
    if (refusesStreaming(stderr)) return fatal.tooOld()
    if (stderr.includes('cannot be used with root')) return fatal.rootRefused()
    // A complaint about its arguments has no stack trace; 126 and 127 are the shell's.
    const isComplaint =
      /^(?:error:|configuration error in) /im.test(stderr) && !/^\s+at /m.test(stderr)
    if (isComplaint || exitCode === 126 || exitCode === 127) return fatal.wouldNotStart(said)
  }
  return { kind: 'crashed', detail: `exited with ${exitCode} and no result${said && ` (${said})`}` }
}
