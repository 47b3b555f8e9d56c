import { resolve } from 'node:path'
import pLimit from 'p-limit'
import { quote } from 'shlex'
import { claudePathOf } from '../options/task-spec.js'
import { readEnd } from '../system/files.js'
import { checkEnding } from '../task/after-checks.js'
import { ANY } from '../task/allowed-hosts.js'
import { failed, type Outcome } from '../task/outcome.js'
import { lastLines, oneLine, sentence } from '../task/text.js'
import { learnDotenvFiles } from './dotenv.js'
import { runUserScript, type WorkspaceTask } from './workspace-task.js'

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
  const { setup: script } = task.spec.settings
  if (script === undefined) return undefined
  const command = oneLine(task.sanitize(script), 200)
  task.say(`setup: ${command}`)
  const run = await runUserScript(task, 'setup', { script, signal })
  if (run.exitCode !== 0 && !signal.aborted) await learnDotenvFiles(task)
  if (run.exitCode === 0) return undefined
  if (signal.aborted) return 'interrupted'
  const output = lastLines(task.sanitize(readEnd(run.outputPath, 256 * 1024)), 40, 8000)
  if (output !== '') task.say(output, 'output')
  const ending = checkEnding(run)
  const remedy =
    run.exitCode === undefined ? 'Raise `verify-timeout`.' : 'Its output is in the log.'
  return failed('setup', `The \`setup\` command \`${command}\` ${ending}. ${remedy}`)
}

const COMMAND_LIMIT_MS = 5 * 60_000

/** Tasks that are not isolated share one HOME, and so Claude Code's list of plugins. */
const oneAtATime = pLimit(1)

/** Installs `plugins` in the task's sandbox. Returns an outcome if that fails, and `interrupted` if the task ends meanwhile. */
export async function installPlugins(
  task: WorkspaceTask,
  signal: AbortSignal,
): Promise<Outcome | 'interrupted' | undefined> {
  const { plugins = [], pluginMarketplaces = [], allowedHosts } = task.spec.settings
  if (plugins.length + pluginMarketplaces.length === 0) return undefined
  return oneAtATime(async () => {
    // A marketplace that an earlier task has added may be refused, and serves all the same.
    const refusals: string[] = []
    for (const source of pluginMarketplaces) {
      const place = /^\.{1,2}\//.test(source) ? resolve(task.spec.projectDir, source) : source
      const said = await pluginCommand(task, ['marketplace', 'add', place], signal)
      if (signal.aborted) return 'interrupted'
      if (said) refusals.push(`The marketplace ${source} could not be added: ${said}`)
    }
    for (const plugin of plugins) {
      const said = await pluginCommand(task, ['install', plugin], signal)
      if (signal.aborted) return 'interrupted'
      if (!said) continue
      const remedy = `Check its name, and that its marketplace is in \`plugin-marketplaces\`${task.state.machine.isolation?.namespaces && !allowedHosts?.includes(ANY) ? ' and their hosts in `allowed-hosts`' : ''}.`
      const causes = [...refusals, `The plugin ${plugin} could not be installed: ${said}`]
      return failed('setup', task.sanitize([...causes, remedy].join(' ')))
    }
    refusals.forEach(task.warn)
    return undefined
  })
}

/** Returns what Claude Code said, if it failed. */
async function pluginCommand(
  task: WorkspaceTask,
  args: readonly string[],
  signal: AbortSignal,
): Promise<string | undefined> {
  const { say, sanitize } = task
  say(sanitize(`plugin ${args.join(' ')}`))
  const script = `GIT_TERMINAL_PROMPT=0 ${[claudePathOf(task), 'plugin', ...args].map(quote).join(' ')}`
  // Outside the checkout, whose settings may be a pull request's and name other marketplaces.
  const options = { script, cwd: '/', timeoutMs: COMMAND_LIMIT_MS, signal }
  const { exitCode, outputPath } = await runUserScript(task, 'plugins', options)
  if (exitCode === 0) return undefined
  if (exitCode === undefined) return 'it did not end within 5 minutes.'
  const output = lastLines(sanitize(readEnd(outputPath, 64 * 1024)), 5, 2000)
  return sentence(oneLine(output, 400) || `it exited with ${exitCode}`)
}
