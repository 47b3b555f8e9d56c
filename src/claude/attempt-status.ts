import { isTooOld } from '../task/claude-version.js'
import type { AttemptEnding } from '../task/ending.js'
import type { AttemptStatus } from '../task/events.js'
import { totalOf } from './cost-tracker.js'
import { badCredentials, noSafetyVerdicts, tooOld } from './fatal-endings.js'
import type { OpenCall, Progress } from './progress.js'

/** A tool may be silent for this long. Bash, which reports every 30 s, may run for longer. */
const WORK_EXCUSE_MS = 60 * 60 * 1000

/** The first retries may still renew a token that has just expired. Later ones take minutes. */
const AUTHENTICATION_RETRIES = 3

/** What the state machine needs to know of a running process. A stopped one has no excuse for silence. */
export function attemptStatus(progress: Progress, isStopped: boolean): AttemptStatus {
  return {
    ...totalOf(progress.costs),
    turns: progress.turns,
    lastOutputAtMs: progress.lastOutputAtMs,
    excusedUntilMs: isStopped ? 0 : excusedUntilMs(progress),
    hasLastResult: hasLastResult(progress),
    awaitsBackground: progress.result !== undefined && progress.backgroundTasks > 0,
    isIdle: progress.isIdle,
    takenIds: progress.takenIds,
    unremindedCompactions: progress.unremindedCompactions,
    // Claude Code does not announce a subagent's requests.
    isRequesting: progress.isRequesting || progress.subagents.length > 0,
    fatal: fatal(progress),
  }
}

/** Claude Code also calls itself idle while a command runs in the background. */
function hasLastResult({ result, isIdle, backgroundTasks }: Progress): boolean {
  if (!result) return false
  if (isIdle === undefined) return !result.isEarly
  return isIdle && (result.isError || backgroundTasks === 0)
}

/** A subagent only waits for the API, unless it has a call of its own open. */
const isOwnWork = ({ name }: OpenCall): boolean => name !== 'Agent' && name !== 'Task'

function excusedUntilMs(progress: Progress): number {
  // While a reply is due or streaming, silence is the API's, whatever else is going on.
  const isWaitingForApi = progress.isRequesting || progress.costs.streamingId !== undefined
  const isWorking = progress.result
    ? progress.backgroundTasks > 0
    : progress.openCalls.some(isOwnWork) || progress.backgroundTasks > 0
  const isBusy = isWorking || progress.openHooks.length > 0
  const workMs = isBusy && !isWaitingForApi ? progress.lastOutputAtMs + WORK_EXCUSE_MS : 0
  return Math.max(workMs, progress.retry?.untilMs ?? 0)
}

function fatal({
  retry,
  limitResetsAtMs,
  version,
  lacksVerdicts,
}: Progress): AttemptEnding | undefined {
  if (isTooOld(version)) return tooOld(version)
  if (lacksVerdicts) return noSafetyVerdicts()
  if (retry?.error === 'authentication_failed' && retry.attempt >= AUTHENTICATION_RETRIES) {
    return badCredentials(`the API answered ${retry.status ?? 401}`, retry.status)
  }
  if (retry?.error === 'rate_limit' && limitResetsAtMs !== undefined) {
    return { kind: 'limited', resetsAtMs: limitResetsAtMs }
  }
  return undefined
}
