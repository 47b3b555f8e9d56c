import { argv } from '../system/argv.js'
import type { TaskState } from '../task/state.js'
import { checkRules, gitNotes, gitRules } from './permissions.js'
import { UNATTENDED_NOTE } from './prompts.js'
import { STREAMING_FLAGS, WITHHELD_TOOLS } from './streaming-input.js'

export interface AgentSettings {
  readonly model: string | undefined
  readonly permissionMode: string
  readonly allowedTools: readonly string[] | undefined
  readonly disallowedTools: readonly string[] | undefined
  readonly claudeArgs: readonly string[] | undefined
  readonly maxTurns: number | undefined
  readonly maxCostUsd: number | undefined
  readonly verify: string | undefined
}

const flag = (name: string, ...values: (string | number | undefined)[]): string[] => {
  const present = values.filter((value) => value !== undefined).map(String)
  return present.length > 0 ? [name, ...present] : []
}

/** The rules that let an agent change nothing. Claude Code permits commands that only read without any. */
const READING_RULE = /^(?:Read|Grep|Glob|WebFetch|WebSearch|mcp__longhaul)\b/

const readOnly = (settings: AgentSettings): AgentSettings => ({
  ...settings,
  permissionMode: 'default',
  allowedTools: settings.allowedTools?.filter((rule) => READING_RULE.test(rule)),
  disallowedTools: [
    ...(settings.disallowedTools ?? []),
    'Edit',
    'Write',
    'NotebookEdit',
    'EnterWorktree',
  ],
  verify: undefined,
})

/** Claude Code's arguments for the newest attempt of `state`. The prompt goes on stdin. */
export function claudeArguments(
  state: TaskState,
  given: AgentSettings,
  files: { readonly mcpConfigs: readonly string[]; readonly settings: string | undefined },
  notes: readonly string[] = [],
): string[] {
  const { isResume, sessionId } = state.agent.attempts.at(-1) ?? {}
  const { isPlanning } = state.tools
  const settings = isPlanning ? readOnly(given) : given
  const { maxTurns, maxCostUsd, claudeArgs = [] } = settings
  const rules = settings.verify === undefined ? [] : checkRules(settings.verify)
  return [
    ...argv`-p --output-format stream-json --verbose --include-partial-messages`,
    ...STREAMING_FLAGS,
    ...flag(isResume ? '--resume' : '--session-id', sessionId),
    ...flag('--model', settings.model),
    ...flag('--permission-mode', settings.permissionMode),
    ...flag(
      '--allowedTools',
      ...(settings.allowedTools ?? []),
      ...rules,
      ...(isPlanning ? [] : gitRules(state.work)),
    ),
    ...flag('--disallowedTools', ...(settings.disallowedTools ?? []), ...WITHHELD_TOOLS),
    ...flag('--mcp-config', ...files.mcpConfigs),
    // Both caps start afresh in each process, so each gets what is left.
    ...flag('--max-turns', maxTurns && maxTurns - state.agent.turns),
    ...flag('--max-budget-usd', maxCostUsd && (maxCostUsd - state.agent.costUsd).toFixed(6)),
    ...claudeArgs,
    ...flag('--settings', files.settings),
    // Only the last of this flag counts, so ours repeats the user's.
    '--append-system-prompt',
    [
      valueOf(claudeArgs, '--append-system-prompt'),
      UNATTENDED_NOTE,
      ...notes,
      ...gitNotes(state, settings.disallowedTools),
    ]
      .filter(Boolean)
      .join('\n\n'),
  ]
}

/** The last value that the arguments give a flag. */
export function valueOf(args: readonly string[], name: string): string | undefined {
  const index = args.findLastIndex((arg) => arg === name || arg.startsWith(`${name}=`))
  if (index < 0) return undefined
  return args[index] === name ? args[index + 1] : args[index]?.slice(name.length + 1)
}
