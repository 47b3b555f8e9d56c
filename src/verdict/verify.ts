import { join } from 'node:path'
import type { Task } from '../record/task.js'
import { oneLine } from '../task/text.js'
import type { Evidence } from '../task/verdict-state.js'
import { hasWorkChanged } from '../work/changes.js'
import { takeFinalSnapshot } from '../work/final-snapshot.js'
import { excerptOf } from './verify-excerpt.js'

/** Runs `verify`. Undefined if the task has none, or if `signal` cut it short. */
export async function runVerify(task: Task, signal: AbortSignal): Promise<Evidence['check']> {
  const { spec, state, sanitize } = task
  const { verify: script, verifyTimeoutMs: timeoutMs } = spec.settings
  if (script === undefined || signal.aborted) return undefined
  const earlier = state.verdict.verifyRuns.at(-1)
  const followsChange = !earlier || (await hasWorkChanged(task, earlier.mark))
  task.say(oneLine(sanitize(script), 500), 'verify')
  const outputPath = join(task.directory.attempt(state.agent.attempts.length), 'verify')
  const startedAtMs = Date.now()
  const cwd = spec.projectDir
  const { exitCode } = await task.sandbox.spawn({ script, cwd, timeoutMs, signal, outputPath })
  const isCutOff = (): boolean => signal.aborted
  if (isCutOff() && exitCode === undefined) return undefined
  const durationMs = Math.max(0, Date.now() - startedAtMs)
  const excerpt = exitCode === 0 || isCutOff() ? '' : excerptOf(outputPath, sanitize)
  // Marked afterwards, so that files which the check itself writes are not taken for the agent's.
  await takeFinalSnapshot(task)
  const mark = { tree: task.state.work.final?.tree, atMs: Date.now() }
  return { exitCode, durationMs, excerpt, followsChange, mark }
}
