import { writeFileSync } from 'node:fs'
import { checkSettings } from '../claude/allow-verify.js'
import { claudeArguments, valueOf } from '../claude/arguments.js'
import { inputLines, LIVE_VARIABLES } from '../claude/live-session.js'
import { attemptPrompt } from '../claude/prompts.js'
import { identityVariables } from '../git/checkout.js'
import { taskText } from '../options/task-spec.js'
import { lastSteps } from '../store/log.js'
import { claudePathOf, type Task } from '../store/task.js'
import type { AttemptEnding } from '../task/ending.js'
import { messageId } from '../task/messages.js'
import { oneLine } from '../task/text.js'
import { CapturedSession, type Launch } from '../tmux/session.js'
import { workspaceNotes } from '../workspace/agent-notes.js'
import { beforeAttempt } from '../workspace/before-attempt.js'

export const sessionOf = ({ directory, state }: Task): CapturedSession =>
  new CapturedSession(directory.attempt(state.attempts.length), state.tmux, state.tag)

/** The one way in which an attempt starts. Returns the attempt's ending if tmux would not start it. */
export async function launchAttempt(
  task: Task,
  session: CapturedSession,
  maxCostUsd: number | undefined,
): Promise<AttemptEnding | undefined> {
  await beforeAttempt(task)
  const complaint = await session.launch(planLaunch(task, maxCostUsd))
  if (complaint === undefined) return undefined
  const detail = `could not be started in tmux (${oneLine(task.sanitize(complaint), 300)})`
  return { kind: 'crashed', detail }
}

/** Only the prompt and new-or-resume differ from attempt to attempt. */
function planLaunch(task: Task, maxCostUsd: number | undefined): Launch {
  const { directory, spec, state } = task
  const { settings, projectDir } = spec
  const { workspace } = state
  // As files, since a configuration may hold tokens and anyone can read a process's arguments.
  const toFile = (name: string, json: string): string => {
    writeFileSync(directory.private(name), json, { mode: 0o600 })
    return directory.private(name)
  }
  const { verify, claudeArgs = [] } = settings
  const claudeSettings =
    verify && checkSettings(verify, valueOf(claudeArgs, '--settings'), projectDir)
  const files = {
    mcpConfigs: spec.mcpConfigs.map((json, index) => toFile(`mcp-${index}.json`, json)),
    settings: claudeSettings && toFile('settings.json', claudeSettings),
  }
  const notes = workspaceNotes(state)
  const text = attemptPrompt(state, {
    task: taskText(spec, state),
    runAsCommand: settings.runAsCommand,
    lastSteps: lastSteps(directory.report('log')),
  })
  const isLive = !state.lacksLiveSession
  const id = messageId(state.attempts.at(-1) ?? state, 0)
  return {
    argv: [
      claudePathOf(task),
      ...claudeArguments(state, { ...settings, maxCostUsd }, files, notes),
    ],
    cwd: projectDir,
    environment: {
      ...(workspace && identityVariables(workspace.identity)),
      ...task.sandbox.agentEnvironment,
      ...LIVE_VARIABLES,
    },
    stdin: isLive ? inputLines(id, { text }) : text,
    isLive,
  }
}
