import { oneLine, truncateMiddle } from '../task/text.js'
import type { AgentEvent } from './events.js'
import { REMINDER_LEAD } from './reminder-hook.js'
import type { Sanitize } from './tool-call.js'
import type { Wire } from './wire.js'

const OTHER: AgentEvent = { kind: 'other' }

/** With this exit code a hook refuses something on purpose. */
const HOOK_REFUSAL = 2

/** What Claude Code says about itself, beside the conversation. */
export function parseSystemEvent(event: Wire<'system'>, sanitize: Sanitize): AgentEvent {
  const brief = (text = ''): string => oneLine(sanitize(text), 500)
  switch (event.subtype) {
    case 'init':
      return {
        kind: 'init',
        model: event.model,
        version: event.claude_code_version,
        servers:
          event.mcp_servers &&
          [...event.mcp_servers, ...(event.mcp_server_errors ?? [])].map(({ name = '' }) => name),
        plugins: event.plugins && [
          ...event.plugins.map(({ name }) => name),
          ...(event.plugin_errors ?? []).map(({ plugin = '' }) => plugin),
        ],
        problems: loadProblems(event).map(brief),
      }
    case 'session_state_changed':
      return { kind: 'state', isIdle: event.state === 'idle' }
    case 'status':
      if (event.compact_result === 'failed')
        return { kind: 'compaction-failed', error: brief(event.compact_error) }
      return event.status === 'requesting' ? { kind: 'request' } : OTHER
    case 'api_retry':
      return {
        kind: 'retry',
        attempt: event.attempt ?? 1,
        delayMs: event.retry_delay_ms ?? 0,
        error: sanitize(event.error ?? 'unknown'),
        status: event.error_status,
      }
    case 'background_tasks_changed':
      return { kind: 'background', open: event.tasks?.filter(isWork).length ?? 0 }
    case 'task_started':
      return event.task_type === 'local_agent'
        ? { kind: 'subagent-start', id: event.task_id ?? '' }
        : OTHER
    case 'task_notification':
      return {
        kind: 'task-end',
        id: event.task_id ?? '',
        summary: truncateMiddle(sanitize(event.summary ?? '').trim(), 20_000),
      }
    case 'permission_denied':
      return {
        kind: 'denied',
        id: event.tool_use_id ?? '',
        lacksVerdicts: event.decision_reason_code === 'auto_mode_no_check_in_session',
      }
    case 'hook_started':
      return { kind: 'hook-start', id: event.hook_id ?? '' }
    case 'hook_response': {
      const hasFailed = event.outcome === 'error' && event.exit_code !== HOOK_REFUSAL
      const said = brief(event.output) || `exit code ${event.exit_code ?? 'unknown'}`
      const problem = `The ${brief(event.hook_name)} hook failed (${said}). Fix or remove it in Claude Code's settings.`
      return {
        kind: 'hook-end',
        id: event.hook_id ?? '',
        problem: hasFailed ? problem : undefined,
        isReminder: event.output?.startsWith(REMINDER_LEAD) ?? false,
      }
    }
    case 'notification':
      return event.key === 'stop-hook-block-cap' ? { kind: 'hook-overridden' } : OTHER
    case 'informational':
      if (event.level === 'warning') return { kind: 'warning', text: brief(event.content) }
      return event.level === 'notice' ? { kind: 'notice', text: brief(event.content) } : OTHER
    case 'plugin_install':
      if (event.status !== 'failed') return OTHER
      return {
        kind: 'warning',
        text: brief(
          `The plugins of ${event.name ?? 'a marketplace'} could not be installed: ${event.error ?? 'no cause was named'}`,
        ),
      }
    case 'model_fallback':
    case 'model_refusal_fallback': {
      const isLocal = event.scope === 'local'
      const text = `Claude Code changed ${isLocal ? "a subagent's" : 'the'} model to ${event.fallback_model ?? 'another'}: ${event.content ?? 'no cause was named'}`
      return {
        kind: 'warning',
        text: brief(text),
        model: isLocal ? undefined : event.fallback_model,
      }
    }
    case 'compact_boundary':
      return { kind: 'compacted', summaryTokens: event.compact_metadata?.post_tokens ?? 0 }
    default:
      return OTHER
  }
}

/** An ambient task is one of Claude Code's own watchers, which never ends. */
const isWork = (task: unknown): boolean =>
  !(typeof task === 'object' && task !== null && 'ambient' in task && task.ambient === true)

const SERVER_STATES = new Map([
  ['failed', 'did not start. Check its command or address.'],
  ['needs-auth', 'needs a sign-in, which nobody can give here. Put a token into its `headers`.'],
])

const loadProblems = (event: Wire<'system'>): string[] => [
  ...(event.mcp_servers ?? []).flatMap(({ name, status }) => {
    const problem = SERVER_STATES.get(status)
    return problem ? `The MCP server ${name} ${problem}` : []
  }),
  ...(event.mcp_server_errors ?? []).map(
    ({ name = '', message = '' }) => `The MCP server ${name} was not loaded: ${message}`,
  ),
  ...(event.plugin_errors ?? []).map(
    ({ plugin = '', message = '' }) => `The plugin ${plugin} did not load in full: ${message}`,
  ),
]
