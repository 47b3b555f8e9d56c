import { writeFileSync } from 'node:fs'
import { checkSettings } from '../claude/allow-verify.js'
import { claudeArguments, valueOf } from '../claude/arguments.js'
import { DELIVERY_NOTE, EARLIER_WORK_NOTE, promptFor, SWAP_NOTE } from '../claude/prompts.js'
import { identityVariables } from '../git/checkout.js'
import { agentEnvironment } from '../sandbox/environment.js'
import { lastSteps } from '../store/log.js'
import { fullPrompt, type Task } from '../store/task.js'
import type { TaskState } from '../task/state.js'
import type { Launch } from '../tmux/session.js'
import { baselineOf } from '../workspace/baseline.js'

/** The one way in which an attempt starts. Only the prompt and new-or-resume differ. */
export function planLaunch(task: Task, state: TaskState, maxCostUsd: number | undefined): Launch {
  const { directory, record, settings } = task
  // As files, since a configuration may hold tokens and anyone can read a process's arguments.
  const toFile = (name: string, json: string): string => {
    writeFileSync(directory.private(name), json, { mode: 0o600 })
    return directory.private(name)
  }
  const { verify, claudeArgs = [] } = settings
  const claudeSettings =
    verify && checkSettings(verify, valueOf(claudeArgs, '--settings'), record.projectDir)
  const files = {
    mcpConfigs: record.mcpConfigs.map((json, index) => toFile(`mcp-${index}.json`, json)),
    settings: claudeSettings && toFile('settings.json', claudeSettings),
  }
  const { workplace } = record
  const notes = [
    ...(workplace?.isDelivered ? [DELIVERY_NOTE] : []),
    ...(workplace?.holdsEarlierWork ? [EARLIER_WORK_NOTE] : []),
    ...(baselineOf(task)?.swapped ? [SWAP_NOTE] : []),
  ]
  return {
    argv: [
      record.claudePath ?? 'claude',
      ...claudeArguments(state, { ...settings, maxCostUsd }, files, notes),
    ],
    cwd: record.projectDir,
    environment: {
      ...(workplace && identityVariables(workplace.identity)),
      ...agentEnvironment(task.environment),
    },
    stdin: promptFor(state, {
      task: fullPrompt(task),
      runAsCommand: settings.runAsCommand,
      lastSteps: lastSteps(directory.report('log')),
    }),
  }
}
