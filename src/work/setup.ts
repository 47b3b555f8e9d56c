import { readEnd } from '../system/files.js'
import { checkEnding } from '../task/after-checks.js'
import { failed, type Outcome } from '../task/outcome.js'
import { lastLines, oneLine } from '../task/text.js'
import { installPlugins } from './plugins.js'
import type { WorkspaceTask } from './workspace-task.js'

/** Runs `setup` and installs `plugins`. Returns an outcome if either fails, and `interrupted` if the task ends meanwhile. */
export const runSetup = async (
  task: WorkspaceTask,
  signal: AbortSignal,
): Promise<Outcome | 'interrupted' | undefined> =>
  (await runSetupCommand(task, signal)) ?? installPlugins(task, signal)

async function runSetupCommand(
  task: WorkspaceTask,
  signal: AbortSignal,
): Promise<Outcome | 'interrupted' | undefined> {
  const { directory, spec, say } = task
  const { setup: script, verifyTimeoutMs } = spec.settings
  if (script === undefined) return undefined
  const command = oneLine(task.sanitize(script), 200)
  const outputPath = directory.private('setup')
  const { deadlineAtMs } = task.state.agent
  const startedAtMs = Date.now()
  const timeoutMs = Math.min(verifyTimeoutMs, deadlineAtMs - startedAtMs)
  say(`setup: ${command}`)
  const cwd = spec.projectDir
  const { exitCode } = await task.sandbox.spawn({ script, cwd, timeoutMs, signal, outputPath })
  if (exitCode === 0) return undefined
  if (signal.aborted || Date.now() >= deadlineAtMs) return 'interrupted'
  const output = lastLines(task.sanitize(readEnd(outputPath, 256 * 1024)), 40, 8000)
  if (output !== '') say(output, 'output')
  const ending = checkEnding({ exitCode, durationMs: Date.now() - startedAtMs })
  const remedy = exitCode === undefined ? 'Raise `verify-timeout`.' : 'Its output is in the log.'
  return failed('setup', `The \`setup\` command \`${command}\` ${ending}. ${remedy}`)
}
