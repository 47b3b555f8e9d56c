// Every way in which Claude Code can end, and what it means for the task. The tables are keyed by
// the Agent SDK's own types, so they stop compiling when a new version adds or drops a case.
import type {
  SDKAssistantMessageError,
  SDKResultMessage,
  SDKStartupFailureReason,
  TerminalReason,
} from '@anthropic-ai/claude-agent-sdk'
import type { AttemptEnding } from '../task/ending.js'
import { failed } from '../task/outcome.js'
import * as fatal from './fatal-endings.js'

/** `said` is Claude Code's own account of the fault. */
type Meaning = (said: string, apiStatus?: number) => AttemptEnding

/** A case that is undefined says too little, and other evidence decides. */
type Table<Case extends string> = Readonly<Record<Case, Meaning | undefined>>

export const meaningOf = (table: Table<string>, name: string | undefined): Meaning | undefined =>
  name !== undefined && Object.hasOwn(table, name) ? table[name] : undefined

/** An ending that is resumed a few times. `detail` is the rest of a sentence about the attempt. */
export const unfinished = (reason: string, detail: string, remedy: string): AttemptEnding => ({
  kind: 'unfinished',
  detail,
  outcome: failed(reason, `The agent was resumed, and again it ${detail}. ${remedy}`),
})

export const stoppedShort = (how: string): AttemptEnding =>
  unfinished(
    'stopped-early',
    `stopped before it had finished (${how})`,
    "Check the repository's hooks and the end of the log.",
  )

const plain =
  (ending: (said: string) => AttemptEnding): Meaning =>
  (said) =>
    ending(said)
const passing: Meaning = (detail) => ({ kind: 'api-error', detail })
const limited: Meaning = () => ({ kind: 'limited', resetsAtMs: undefined })
const overfull: Meaning = (detail) => ({ kind: 'overfull', detail })
const interrupted: Meaning = () => ({ kind: 'crashed', detail: 'was interrupted' })
const outOfTurns: Meaning = () => ({ kind: 'capped', cap: 'max-turns' })
const outOfMoney: Meaning = () => ({ kind: 'capped', cap: 'max-cost' })
const crashed: Meaning = (said) => ({ kind: 'crashed', detail: `could not begin (${said})` })

export const RESULT_SUBTYPES: Table<SDKResultMessage['subtype']> = {
  success: undefined,
  error_during_execution: undefined,
  error_max_turns: outOfTurns,
  error_max_budget_usd: outOfMoney,
  error_max_structured_output_retries: plain(fatal.noStructuredOutput),
}

export const API_ERRORS: Table<SDKAssistantMessageError> = {
  authentication_failed: fatal.badCredentials,
  cloud_credential_error: fatal.badCloudCredentials,
  oauth_org_not_allowed: fatal.accountBarred,
  account_on_hold: fatal.accountBarred,
  verification_required: fatal.accountBarred,
  billing_error: fatal.noCredit,
  rate_limit: limited,
  overloaded: passing,
  server_error: passing,
  model_not_found: plain(fatal.unknownModel),
  invalid_request: plain(fatal.invalidRequest),
  max_output_tokens: (said) =>
    unfinished(
      'output-limit',
      `wrote a reply that was too long (${said})`,
      'Ask for the work in smaller pieces, or raise CLAUDE_CODE_MAX_OUTPUT_TOKENS.',
    ),
  unknown: undefined,
}

export const TERMINAL_REASONS: Table<TerminalReason> = {
  completed: undefined,
  api_error: undefined,
  model_error: undefined,
  max_turns: outOfTurns,
  budget_exhausted: outOfMoney,
  structured_output_retry_exhausted: plain(fatal.noStructuredOutput),
  prompt_too_long: overfull,
  blocking_limit: overfull,
  rapid_refill_breaker: overfull,
  image_error: (said) =>
    unfinished(
      'invalid-request',
      `read an image that the API rejects (${said})`,
      'Shrink or remove the image.',
    ),
  five_hour_line_reached: limited,
  aborted_streaming: interrupted,
  aborted_tools: interrupted,
  turn_setup_failed: crashed,
  malformed_tool_use_exhausted: () => stoppedShort('its tool calls were malformed'),
  stop_hook_prevented: () => stoppedShort('a Stop hook ended the turn'),
  background_requested: () => stoppedShort('it was sent to the background'),
  conversation_ended: () => fatal.modelRefused('it ended the conversation'),
  hook_stopped: () => fatal.stoppedEarly('hook_stopped'),
  tool_deferred: () => fatal.stoppedEarly('tool_deferred'),
  tool_deferred_unavailable: () => fatal.stoppedEarly('tool_deferred_unavailable'),
}

const lasting = (remedy: string): Meaning => plain(fatal.startupFault(remedy))
const managedSettings = lasting(
  "Ask whoever keeps this machine's managed settings for Claude Code.",
)
const wrongLaunch = lasting(
  'Check `claude-args`, and the script that `claude-path` names, if it is one.',
)
const unresumable: Meaning = () => ({ kind: 'unresumable' })

export const STARTUP_FAILURES: Table<SDKStartupFailureReason> = {
  org_pin_api_key_conflict: fatal.accountBarred,
  org_pin_mismatch: fatal.accountBarred,
  org_config_refused: fatal.accountBarred,
  gateway_access_denied: fatal.accountBarred,
  consumer_terms_review_in_terminal: fatal.accountBarred,
  consumer_terms_accept_on_web: fatal.accountBarred,
  gateway_signin_required: fatal.badCredentials,
  org_signin_ended: fatal.badCredentials,
  org_verify_failed: crashed,
  org_config_required_unavailable: crashed,
  remote_settings_required_unavailable: crashed,
  worktree_unverified: crashed,
  resume_target_not_found: unresumable,
  worktree_resume_refused: unresumable,
  session_held_by_background: lasting('End that background session, and resume the task.'),
  provider_not_allowed: managedSettings,
  managed_settings_invalid: managedSettings,
  sideload_flags_disabled: managedSettings,
  proxy_invalid: lasting('Make the proxy variable a complete URL.'),
  temp_dir_unusable: lasting('Point TMPDIR at a directory of your own.'),
  cwd_unavailable: lasting('Check `working-directory`.'),
  shell_tool_missing: lasting('Install bash.'),
  sandbox_required_unavailable: lasting(
    "Install what Claude Code's sandbox needs, or stop requiring it.",
  ),
  cli_version_too_old: lasting('Use a newer Claude Code.'),
  config_file_invalid: lasting('Fix or remove that file.'),
  bypass_root: plain(fatal.rootRefused),
  initialize_not_first: wrongLaunch,
  managed_settings_not_delivered: wrongLaunch,
  initialize_fields_not_delivered: wrongLaunch,
}

/** The API gives these the type and status of other faults, so only its own words tell them apart. */
export const API_MESSAGES: readonly (readonly [RegExp, Meaning])[] = [
  [/regain access on|reached your [^.]*\b(?:API usage|spend(?:ing)?) limit/i, fatal.accountLimit],
  [
    /disabled organi[sz]ation|organi[sz]ation (?:has been|is) (?:disabled|suspended)/i,
    fatal.accountBarred,
  ],
  [
    /content filtering policy/i,
    (said: string): AttemptEnding =>
      unfinished(
        'content-filter',
        `had a reply blocked (${said})`,
        'Have the agent download or copy well-known texts, such as licences, and not write them out.',
      ),
  ],
]

/** Of a compaction that has failed, Claude Code gives only the words. Any other cause is the conversation's size. */
export const COMPACTION_FAULTS: readonly (readonly [RegExp, Meaning])[] = [
  ...API_MESSAGES,
  [/\b401\b|authenticat|invalid api key|\/login/i, fatal.badCredentials],
  [/\b402\b|credit balance/i, fatal.noCredit],
  [/\b429\b|(?:rate|usage|session|weekly) limit|hit your .*limit/i, limited],
  [/\b(?:5\d\d|408|409)\b|overloaded|connect|timed? ?out|network|socket|stream/i, passing],
]
