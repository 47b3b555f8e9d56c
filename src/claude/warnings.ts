import type { AgentEvent } from './events.js'
import { WITHHELD_TOOLS } from './streaming-input.js'

/** What the task's settings count on. */
export interface Expected {
  readonly allowedTools: readonly string[]
  /** Each as `name@marketplace`. */
  readonly plugins: readonly string[]
}

/** What an event shows to be missing or changed, which the task's outcome would not tell. */
export function warningsIn(event: AgentEvent, expected: Expected): string[] {
  switch (event.kind) {
    case 'init':
      return [
        ...event.problems,
        ...expected.allowedTools.flatMap((rule) => whyVoid(rule, event.servers)),
        ...expected.plugins.flatMap((plugin) => whyMissing(plugin, event.plugins)),
      ]
    case 'hook-end':
      return event.problem === undefined ? [] : [event.problem]
    case 'warning':
      return [event.text]
    default:
      return []
  }
}

function whyMissing(plugin: string, loaded: readonly string[] | undefined): string[] {
  if (!loaded || loaded.some((name) => name === plugin || plugin.startsWith(`${name}@`))) return []
  return [
    `The plugin ${plugin} is enabled, but was not installed when the agent started. Install it first, with \`claude plugin install\`.`,
  ]
}

/** A server's name as it stands in the names of its tools. */
const prefixOf = (server: string): string => `mcp__${server.replace(/[^\w-]/g, '_')}__`

function whyVoid(rule: string, servers: readonly string[] | undefined): string[] {
  const start = `\`${rule}\` in \`allowed-tools\` has no effect`
  if (WITHHELD_TOOLS.includes(rule)) {
    return [
      `${start}, as a task ends with the agent's last turn and nothing can wake it later. Remove it.`,
    ]
  }
  if (!servers || !rule.startsWith('mcp__')) return []
  const [stem = '', wildcard] = rule.split('*')
  const isServed = servers
    .map(prefixOf)
    .some(
      (prefix) =>
        `${rule}__`.startsWith(prefix) || (wildcard !== undefined && prefix.startsWith(stem)),
    )
  if (isServed) return []
  return [
    `${start}, as there is no such MCP server (there is ${servers.join(', ') || 'none'}). Correct the name, or add the server to \`mcp-config\`.`,
  ]
}
