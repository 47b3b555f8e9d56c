import { writeFileSync } from 'node:fs'
import { claudeArguments } from '../claude/arguments.js'
import { agentEnvironment } from '../claude/environment.js'
import { promptFor } from '../claude/prompts.js'
import { lastSteps } from '../store/log.js'
import type { TaskState } from '../task/state.js'
import type { Launch } from '../tmux/session.js'
import { loadPrompt, type Task } from './task.js'

/** The one way in which an attempt starts. Only the prompt and new-or-resume differ. */
export function planLaunch(task: Task, state: TaskState): Launch {
  const { directory, record, settings } = task
  // As files, since a configuration may hold tokens and anyone can read a process's arguments.
  const mcpConfigPaths = record.mcpConfigs.map((json, index) => {
    const path = directory.private(`mcp-${index}.json`)
    writeFileSync(path, json, { mode: 0o600 })
    return path
  })
  return {
    argv: [record.claudePath ?? 'claude', ...claudeArguments(state, settings, mcpConfigPaths)],
    cwd: record.projectDir,
    environment: agentEnvironment(task.environment),
    stdin: promptFor(state, {
      task: loadPrompt(task),
      runAsCommand: settings.runAsCommand,
      lastSteps: lastSteps(directory.report('log')),
    }),
  }
}
