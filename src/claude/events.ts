import type { ChecklistChange } from './checklist.js'
import type { ResultEvent } from './parse-event.js'
import type { Usage } from './usage.js'

export interface ToolCall {
  readonly id: string
  readonly name: string
  /** What it works on, in one short line. */
  readonly detail: string
  /** The same for calls with the same name and input. */
  readonly signature: string
  /** The entries for `allowed-tools` that would permit it. */
  readonly rules: readonly string[]
  readonly checklistChange?: ChecklistChange
}

export interface ToolResult {
  readonly id: string
  readonly isError: boolean
  /** Not cleaned, as it is large and mostly unread. */
  readonly rawOutput: string
}

/** One line of Claude Code's output. Its texts are cleaned, unless their names say otherwise. */
export type AgentEvent =
  | {
      readonly kind: 'init'
      readonly model: string | undefined
      readonly version: string | undefined
      /** Every MCP server that was configured, whether it works or not. */
      readonly servers: readonly string[] | undefined
      /** The plugins that loaded, and those whose error is among `problems`. */
      readonly plugins: readonly string[] | undefined
      readonly problems: readonly string[]
    }
  | { readonly kind: 'state'; readonly isIdle: boolean }
  /** A message from stdin has entered the conversation. */
  | { readonly kind: 'taken'; readonly id: string }
  | { readonly kind: 'hook-start'; readonly id: string }
  | {
      readonly kind: 'hook-end'
      readonly id: string
      readonly problem: string | undefined
      readonly isReminder?: boolean
    }
  | { readonly kind: 'compacted'; readonly summaryTokens: number }
  | { readonly kind: 'compaction-failed'; readonly error: string }
  /** A hook has sent the agent back to work. */
  | { readonly kind: 'hook-feedback'; readonly text: string }
  | { readonly kind: 'hook-overridden' }
  | { readonly kind: 'subagent-start'; readonly id: string }
  /** The end of a subagent or of a command in the background. */
  | { readonly kind: 'task-end'; readonly id: string; readonly summary: string }
  | { readonly kind: 'request' }
  | {
      readonly kind: 'reply-start'
      readonly id: string
      readonly model: string
      readonly usage: Usage
    }
  | { readonly kind: 'reply-delta'; readonly characters: number; readonly outputTokens?: number }
  | { readonly kind: 'reply-end' }
  | {
      readonly kind: 'message'
      readonly id: string
      readonly model: string
      readonly usage: Usage
      readonly isSubagent: boolean
      readonly text: string
      readonly calls: readonly ToolCall[]
      readonly atMs: number | undefined
    }
  | {
      readonly kind: 'tool-results'
      readonly results: readonly ToolResult[]
      readonly atMs: number | undefined
    }
  | { readonly kind: 'denied'; readonly id: string; readonly lacksVerdicts?: boolean }
  | { readonly kind: 'api-error'; readonly error: string; readonly text: string }
  | {
      readonly kind: 'retry'
      readonly attempt: number
      readonly delayMs: number
      readonly error: string
      readonly status: number | undefined
    }
  | { readonly kind: 'limit'; readonly resetsAtMs: number | undefined }
  | { readonly kind: 'background'; readonly open: number }
  | { readonly kind: 'notice'; readonly text: string }
  /** With `model`, the conversation goes on with that one. */
  | { readonly kind: 'warning'; readonly text: string; readonly model?: string }
  | ResultEvent
  /** A line that is no JSON. */
  | { readonly kind: 'text'; readonly text: string }
  /** A keep-alive from the API, which says nothing about progress. */
  | { readonly kind: 'ping' }
  | { readonly kind: 'other' }
