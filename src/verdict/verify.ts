import { join } from 'node:path'
import type { Sanitize } from '../claude/tool-call.js'
import { readRange, sizeOf } from '../system/files.js'
import { oneLine, truncateMiddle } from '../task/text.js'
import type { Evidence } from '../task/verdict-state.js'
import { hasWorkChanged } from '../work/changes.js'
import { takeFinalSnapshot } from '../work/final-snapshot.js'
import { runUserScript, type WorkspaceTask } from '../work/workspace-task.js'

/** Runs `verify`. Undefined if the task has none, or if `signal` cut it short. */
export async function runVerify(
  task: WorkspaceTask,
  signal: AbortSignal,
): Promise<Evidence['check']> {
  const { spec, state, sanitize } = task
  const { verify: script } = spec.settings
  if (script === undefined || signal.aborted) return undefined
  const earlier = state.verdict.verifyRuns.at(-1)
  const followsChange = !earlier || (await hasWorkChanged(task, earlier.mark))
  task.say(oneLine(sanitize(script), 500), 'verify')
  const outputPath = join(task.directory.attempt(state.agent.attempts.length), 'verify')
  const { exitCode, durationMs } = await runUserScript(task, 'verify', {
    script,
    signal,
    outputPath,
  })
  const isCutOff = (): boolean => signal.aborted
  if (isCutOff() && exitCode === undefined) return undefined

  const excerpt = exitCode === 0 || isCutOff() ? '' : excerptOf(outputPath, sanitize)
  // The snapshot is taken afterwards, so that files which `verify` writes are not taken for the agent's.
  await takeFinalSnapshot(task)
  const mark = { tree: task.state.work.final?.tree, atMs: Date.now() }
  return { exitCode, durationMs, excerpt, followsChange, mark }
}

const WHOLE_LENGTH = 8000
const FIRST_ERROR_LENGTH = 3000
const END_LENGTH = 4500

/** Far more is cleaned than is kept, so that a secret cut at the edge of a window is never shown. */
const WINDOW_BYTES = 128 * 1024

const ERROR_LINE =
  /^(?![ \t]*(?:ok\b|[✓✔√]|PASS\b|# Subtest))[^\n]{0,400}?(?:(?<!\b(?:0|no) )(?:\b|(?<=[a-z])(?=E))(?:error|exception|fail(?:ed|ure)?|fatal|panic(?:ked)?|traceback|not ok)\b(?!:? 0\b)|[✕✖✗●])/im

/** The part of a failed check's output that says why: its first error, and its end. */
export function excerptOf(path: string, sanitize: Sanitize): string {
  const size = sizeOf(path)
  const window = (start: number): string =>
    sanitize(readRange(path, start, start + WINDOW_BYTES).toString())
  const ending = window(size - WINDOW_BYTES).trimEnd()
  if (size <= WINDOW_BYTES && ending.length <= WHOLE_LENGTH) return ending.trim()
  const end = ending.slice(-END_LENGTH).replace(/^.{0,300}\n/, '')
  return `${firstError(path, size, window) || window(0).slice(0, FIRST_ERROR_LENGTH)}\n[… output cut …]\n${end}`.toWellFormed()
}

function firstError(path: string, size: number, window: (start: number) => string): string {
  const stride = WINDOW_BYTES / 2
  for (let offset = 0; offset < size; offset += stride) {
    // Cleaning is the slow part, so a stretch without a telling word is skipped as it is.
    const raw = readRange(path, offset, offset + stride + 1024).toString()
    if (!/error|exception|fail|fatal|panic|traceback|not ok|[✕✖✗●]/i.test(raw)) continue
    const lines = window(Math.max(0, offset - stride / 2)).split('\n')
    const whole = lines.slice(offset > 0 ? 1 : 0, offset + stride * 1.5 < size ? -1 : undefined)
    const index = whole.findIndex((line) => ERROR_LINE.test(line))
    if (index < 0) continue
    const context = whole
      .slice(Math.max(0, index - 3), index + 30)
      .map((line) => truncateMiddle(line, 500))
    return context.join('\n').slice(0, FIRST_ERROR_LENGTH)
  }
  return ''
}
