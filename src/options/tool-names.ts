/** Claude Code's own tools, with the former names that lists still hold. A newer version may have more. */
export const BUILT_IN_TOOLS: readonly string[] = `
  Agent Artifact AskUserQuestion Bash BashOutput CronCreate CronDelete CronList Edit EnterPlanMode
  EnterWorktree ExitPlanMode ExitWorktree Glob Grep KillBash KillShell ListAgents
  ListMcpResourcesTool LS LSP Monitor MultiEdit NotebookEdit NotebookRead PowerShell
  PushNotification Read ReadMcpResourceTool RemoteTrigger ReportFindings ScheduleWakeup SendMessage
  Skill SlashCommand StructuredOutput Task TaskCreate TaskGet TaskList TaskOutput TaskStop
  TaskUpdate TodoRead TodoWrite ToolSearch WebFetch WebSearch Workflow Write`
  .trim()
  .split(/\s+/)

const plain = (name: string): string => name.toLowerCase().replace(/[_-]/g, '')

/** A tool's name as Claude Code spells it, which is the only spelling that it matches. */
export const properToolName = (typed: string): string =>
  BUILT_IN_TOOLS.find((name) => plain(name) === plain(typed)) ?? typed.replace(/^mcp__/i, 'mcp__')
