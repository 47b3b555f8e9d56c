// Claude Code's stream-json, as far as Longhaul reads it.
import * as v from 'valibot'
import { lenient } from '../system/json.js'
import { WireUsage } from './usage.js'

const text = lenient(v.string())
const number = lenient(v.number())
const flag = lenient(v.boolean())

const Block = v.object({
  type: v.string(),
  text,
  id: text,
  name: text,
  input: lenient(v.record(v.string(), v.unknown())),
  tool_use_id: text,
  is_error: flag,
  content: lenient(v.union([v.string(), v.array(v.object({ text }))])),
})

const Message = v.object({
  id: text,
  model: text,
  usage: lenient(WireUsage),
  content: lenient(v.array(Block)),
})

const LoadErrors = lenient(v.array(v.object({ name: text, plugin: text, message: text })))

const WireResult = v.object({
  type: v.literal('result'),
  subtype: text,
  is_error: flag,
  num_turns: number,
  result: text,
  errors: lenient(v.array(v.string())),
  terminal_reason: text,
  stop_reason: text,
  api_error: text,
  startup_failure_reason: text,
  api_error_status: number,
  queued_turn_count: number,
  structured_output: v.optional(v.unknown()),
  total_cost_usd: number,
  written_at: text,
  usage: lenient(WireUsage),
  model_usage_since_last_result: lenient(v.record(v.string(), v.object({ costUSD: v.number() }))),
  permission_denials: lenient(
    v.array(
      v.object({
        tool_name: v.string(),
        tool_input: Block.entries.input,
        auto_mode_unchecked: text,
      }),
    ),
  ),
})

export const WireEvent = v.variant('type', [
  v.object({
    type: v.literal('system'),
    subtype: v.string(),
    model: text,
    claude_code_version: text,
    mcp_servers: lenient(v.array(v.object({ name: v.string(), status: v.string() }))),
    mcp_server_errors: LoadErrors,
    plugin_errors: LoadErrors,
    plugins: lenient(v.array(v.object({ name: v.string() }))),
    status: text,
    state: text,
    scope: text,
    level: text,
    key: text,
    name: text,
    summary: text,
    task_id: text,
    task_type: text,
    hook_id: text,
    hook_name: text,
    outcome: text,
    output: text,
    exit_code: number,
    content: text,
    fallback_model: text,
    attempt: number,
    retry_delay_ms: number,
    error_status: number,
    error: text,
    tasks: lenient(v.array(v.unknown())),
    compact_result: text,
    compact_error: text,
    compact_metadata: lenient(v.object({ post_tokens: number })),
    decision_reason_code: text,
    tool_use_id: text,
  }),
  v.object({
    type: v.literal('stream_event'),
    parent_tool_use_id: text,
    event: v.object({
      type: v.string(),
      message: lenient(Message),
      usage: lenient(WireUsage),
      delta: lenient(v.object({ text, thinking: text, partial_json: text })),
    }),
  }),
  v.object({
    type: v.picklist(['assistant', 'user']),
    message: Message,
    parent_tool_use_id: text,
    error: text,
    timestamp: text,
    hook_feedback: lenient(v.object({ event: text })),
  }),
  v.object({ type: v.literal('command_lifecycle'), command_uuid: v.string(), state: v.string() }),
  v.object({
    type: v.literal('rate_limit_event'),
    rate_limit_info: v.object({ status: v.string(), resetsAt: number, overageStatus: text }),
  }),
  WireResult,
])

export type Wire<Type extends string> = v.InferOutput<typeof WireEvent> & { type: Type }
