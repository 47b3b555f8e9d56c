import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { claudeArguments, valueOf } from '../claude/arguments.js'
import { imagesIn } from '../claude/images.js'
import { ownSettings } from '../claude/permissions.js'
import { cacheVariables } from '../claude/prompt-cache.js'
import { attemptPrompt, UNATTENDED_NOTE } from '../claude/prompts.js'
import { REMINDER_LEAD, reminderHook } from '../claude/reminder-hook.js'
import { inputLines, STREAMING_VARIABLES } from '../claude/streaming-input.js'
import { wasCompacted } from '../claude/transcript.js'
import { identityVariables } from '../git/checkout.js'
import { claudePathOf, taskText } from '../options/task-spec.js'
import { lastSteps } from '../record/directory/log.js'
import { transcriptsOf } from '../record/task-sandbox.js'
import type { Task } from '../record/task.js'
import { isolationNotes } from '../sandbox/notes.js'
import type { Meter } from '../sandbox/sandbox.js'
import { filesOf } from '../system/agent-files.js'
import type { Environment } from '../system/environment.js'
import type { AttemptEnding } from '../task/ending.js'
import { messageId } from '../task/inbox-state.js'
import { oneLine, withoutMentions } from '../task/text.js'
import { CapturedSession, type Launch } from '../tmux/session.js'
import { workspaceNotes } from '../work/agent-notes.js'
import { beforeAttempt } from '../work/baseline.js'
import { describeWork } from '../work/changes.js'
import { newerNotes, newerNotesText, Reminder, standingNotes } from './briefing.js'
import { toolNotes } from './tools/notes.js'
import { serveTools, type ToolServer } from './tools/serve.js'
import { SERVER_NAME } from './tools/table.js'

export const sessionOf = ({ directory, state }: Task): CapturedSession =>
  new CapturedSession(
    directory.attempt(state.agent.attempts.length),
    state.machine.tmux,
    state.machine.tag,
  )

export interface Launched {
  /** The attempt's ending, if tmux would not start it. */
  readonly failure?: AttemptEnding
  /** Makes the attempt's placeholder worthless, and ends its tools. When it resolves, the meter has heard of all spending. */
  readonly revoke: () => Promise<void>
  readonly reminder?: Reminder
}

/** The one way in which an attempt starts. */
export async function launchAttempt(
  task: Task,
  session: CapturedSession,
  maxCostUsd: number | undefined,
  meter: Meter,
): Promise<Launched> {
  const { sandbox } = task
  await beforeAttempt(task)
  const access = await sandbox.grantModel(meter)
  let tools: ToolServer | undefined
  const revoke = async (): Promise<void> => {
    await Promise.all([access.revoke(), tools?.close()])
  }
  try {
    tools = await serveTools(task)
    const { launch, reminder } = await planLaunch(task, maxCostUsd, access.environment, tools)
    const command = await sandbox.agentCommand(launch, session.path('pid'))
    const complaint = await session.launch({ ...launch, ...command })
    if (complaint === undefined) return { revoke, reminder }
    const detail = `could not be started in tmux (${oneLine(task.sanitize(complaint), 300)})`
    return { failure: { kind: 'crashed', detail }, revoke }
  } catch (error) {
    await revoke()
    throw error
  }
}

/** Only the prompt and new-or-resume differ from attempt to attempt. */
async function planLaunch(
  task: Task,
  maxCostUsd: number | undefined,
  environment: Environment,
  tools: ToolServer | undefined,
): Promise<{ launch: Launch; reminder: Reminder }> {
  const { directory, spec, state } = task
  const { settings, projectDir } = spec
  const { workspace } = state.work
  // As files, since a configuration may hold tokens and anyone can read a process's arguments.
  const toFile = (name: string, json: string): string => {
    mkdirSync(directory.forAgent, { recursive: true, mode: 0o700 })
    writeFileSync(join(directory.forAgent, name), json, { mode: 0o600 })
    return join(directory.forAgent, name)
  }
  const { verify, claudeArgs = [] } = settings
  const notes = [
    ...workspaceNotes(state.work),
    ...isolationNotes(state.machine, settings.allowedHosts, task.sandbox.withheld),
    ...(tools ? await toolNotes(task) : []),
  ]
  const newer = newerNotes(task, standingNotes(task, [UNATTENDED_NOTE, ...notes]))
  const reminder = new Reminder(task, newer)
  reminder.update()
  const own = {
    verify: state.tools.isPlanning ? undefined : verify,
    afterCompaction: reminderHook(directory.forAgent, reminder.text),
    replacesSandbox: state.machine.isolation?.namespaces?.agentLimits !== undefined,
  }
  const claudeSettings = await ownSettings(
    own,
    valueOf(claudeArgs, '--settings'),
    projectDir,
    filesOf(task.sandbox),
  )
  const files = {
    mcpConfigs: [...spec.mcpConfigs, ...(tools ? [tools.config] : [])].map((json, index) =>
      toFile(`mcp-${index}.json`, json),
    ),
    settings: claudeSettings && toFile('settings.json', claudeSettings),
  }

  const allowedTools = [...(settings.allowedTools ?? []), ...(tools ? [`mcp__${SERVER_NAME}`] : [])]
  const { conversation, attempts } = state.agent
  const text = attemptPrompt(state, {
    task: taskText(spec, state.inbox),
    runAsCommand: settings.runAsCommand,
    lastSteps: lastSteps(directory.report('log')),
    // The conversation may have been cut off between a compaction and the hooks that follow it.
    again:
      conversation && wasCompacted(conversation.id, transcriptsOf(task))
        ? [`${REMINDER_LEAD}:\n${withoutMentions(reminder.text)}`]
        : newerNotesText(newer),
    changedFiles:
      !conversation && attempts.length > 1 ? await describeWork(task).catch(() => '') : '',
  })
  const isFollowed =
    spec.hasCheckpoints === true &&
    workspace?.destination !== undefined &&
    (settings.follow?.some((kind) => kind === 'ci' || kind === 'reviews') ?? false)

  const id = messageId(state.agent.attempts.at(-1) ?? state.run, 0)
  const launch = {
    argv: [
      claudePathOf(task),
      ...claudeArguments(state, { ...settings, allowedTools, maxCostUsd }, files, notes),
    ],
    cwd: projectDir,
    environment: {
      ...(workspace && identityVariables(workspace.identity)),
      ...environment,
      ...STREAMING_VARIABLES,
      ...cacheVariables(state, isFollowed, task.environment),
    },
    stdin: inputLines(id, { text }, imagesIn(text, task.environment)),
  }
  return { launch, reminder }
}
