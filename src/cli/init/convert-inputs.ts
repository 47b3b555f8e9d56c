// The inputs of claude-code-action, as Longhaul's. docs/moving-over.md has the same as a table.
import * as v from 'valibot'
import { ALL_INPUTS } from '../../options/inputs.js'
import { allowedTools } from '../../options/tool-list.js'
import { errorMessage } from '../../system/errors.js'
import { parseJson } from '../../system/json.js'
import { flagWith, hideExpressions, splitArgs } from './convert-args.js'
import { hasExpression } from './workflow-file.js'

const SAME_NAME = `prompt prompt_file anthropic_api_key claude_code_oauth_token github_token
  anthropic_federation_rule_id anthropic_organization_id anthropic_service_account_id
  anthropic_workspace_id anthropic_oidc_audience plugins plugin_marketplaces trigger_phrase
  allowed_bots branch_prefix model max_turns allowed_tools disallowed_tools mcp_config`.split(/\s+/)

const RENAMED = new Map([
  ...SAME_NAME.map((name) => [name, name.replaceAll('_', '-')] as const),
  ['direct_prompt', 'prompt'],
  ['override_prompt', 'prompt'],
  ['custom_instructions', 'instructions'],
  ['anthropic_model', 'model'],
  ['label_trigger', 'trigger-label'],
  ['assignee_trigger', 'trigger-assignee'],
  ['allowed_non_write_users', 'allowed-users'],
  ['allow_fork_prs', 'allow-forks'],
  ['base_branch', 'base'],
  ['use_commit_signing', 'sign-commits'],
  ['track_progress', 'context'],
  ['path_to_claude_code_executable', 'claude-path'],
])

const AS_FLAG = ['settings', 'fallback_model', 'system_prompt', 'append_system_prompt']
const CLOUDS = ['use_bedrock', 'use_vertex', 'use_foundry']

/** Longhaul does these anyway, or the job's conversion sees to them. */
const NOT_NEEDED = ['path_to_bun_executable', 'additional_permissions', 'timeout_minutes']

const IDENTITY = 'Set `user.name` and `user.email` with `git config` in an earlier step.'
const HEARD = 'Only the author and those who may start a task are heard.'
const REMEDIES = new Map([
  ['bot_name', IDENTITY],
  ['bot_id', IDENTITY],
  ['include_comments_by_actor', HEARD],
  ['exclude_comments_by_actor', HEARD],
  ['use_sticky_comment', 'A task always has one comment, which is edited in place.'],
  ['display_report', 'The job summary is always written.'],
  ['ssh_signing_key', 'Use `sign-commits: true`, with which GitHub signs.'],
  ['branch_name_template', 'A task keeps one branch, named by `branch-prefix` and `name`.'],
  ['restrict_untrusted_prs', 'With `allow-forks`, narrow `allowed-tools` yourself.'],
  ['claude_env', "Put the variables in the step's `env`."],
])

/** The agent has no GitHub token. These are the tools that take the place of rules which need one. */
const NEEDS_TOKEN = /^Bash\(gh[ :)]|^mcp__github(?:_inline_comment|_comment|_ci|_file_ops)?(?:__|$)/
export const USES_GITHUB = /\bgh [a-z]+\b|mcp__github_/
const GITHUB_TOOLS: readonly (readonly [string, RegExp])[] = [
  ['review', /inline_comment|gh pr review|_review/],
  ['label', /gh (?:issue|pr) edit|gh label|update_issue/],
  ['issue', /gh issue create|create_issue$/],
  ['search', /gh search|gh issue (?:list|view)|(?:search|list|get)_issue/],
]

const McpConfig = v.object({ mcpServers: v.record(v.string(), v.unknown()) })

export interface ConvertedInputs {
  /** Longhaul's inputs, each with the old one in whose place it stands, if any. */
  readonly inputs: ReadonlyMap<string, { readonly text: string; readonly from?: string }>
  readonly variables: Readonly<Record<string, string>>
  /** The comments inside `claude_args`. */
  readonly comments: readonly string[]
  /** What could not be carried over. Values are left out, as they may be secrets. */
  readonly lost: readonly string[]
}

/** `old` has its names in lower case, as GitHub reads them. */
export function convertInputs(old: Readonly<Record<string, string>>): ConvertedInputs {
  const inputs = new Map<string, { text: string; from?: string }>()
  const variables: Record<string, string> = {}
  const comments: string[] = []
  const lost: string[] = []

  function set(name: string, text: string, from?: string): void {
    const input = ALL_INPUTS.find((known) => known.name === name)
    const earlier = inputs.get(name)
    try {
      if (!input) throw new Error(`This version of Longhaul has no \`${name}\`.`)
      if (!hasExpression(text)) input.read(text)
      const all = earlier ? joined(name, earlier.text, text) : text
      inputs.set(name, { text: all, from: earlier?.from ?? from })
    } catch (error) {
      lost.push(`${from ?? name}: ${input ? `as \`${name}\`, ` : ''}${errorMessage(error)}`)
    }
  }

  for (const [name, text] of Object.entries(old).filter(([, value]) => value !== '')) {
    const renamed = RENAMED.get(name)
    if (renamed) set(renamed, text, name)
    else if (AS_FLAG.includes(name))
      set('claude-args', flagWith(`--${name.replaceAll('_', '-')}`, text), name)
    else if (CLOUDS.includes(name)) variables[`CLAUDE_CODE_${name.toUpperCase()}`] = text
    else if (name === 'show_full_output' && !hasExpression(text))
      set('log-detail', /^true$/i.test(text) ? 'full' : 'normal', name)
    else if (name === 'claude_args') {
      const parts = splitArgs(text)
      for (const [input, value] of parts.inputs) set(input, value, name)
      comments.push(...parts.comments)
      lost.push(...parts.refusals.map((refusal) => `${name}: ${refusal}`))
    } else if (!NOT_NEEDED.includes(name))
      lost.push(`${name}: ${REMEDIES.get(name) ?? 'Longhaul has no such input.'}`)
  }

  const allowed = inputs.get('allowed-tools')
  const rules = allowed && !hasExpression(allowed.text) ? allowedTools(allowed.text) : []
  const hasOwnServer = /"github"\s*:/.test(inputs.get('mcp-config')?.text ?? '')
  const dropped = rules.filter(
    (rule) => NEEDS_TOKEN.test(rule) && !(hasOwnServer && rule.startsWith('mcp__github__')),
  )
  if (dropped.length > 0) {
    const kept = rules.filter((rule) => !dropped.includes(rule))
    if (kept.length > 0) inputs.set('allowed-tools', { ...allowed, text: kept.join(', ') })
    else inputs.delete('allowed-tools')
    const tools = GITHUB_TOOLS.filter(([, uses]) => dropped.some((rule) => uses.test(rule)))
    if (tools.length > 0) set('github-tools', tools.map(([tool]) => tool).join(', '))
    else if (inputs.has('prompt')) set('context', 'true')
    lost.push(
      `${dropped.join(', ')}: the agent has no GitHub token. Longhaul gives it the issue or pull request, and posts its last message. For more there is \`github-tools\`.`,
    )
  }

  const prompt = inputs.get('prompt')?.text ?? ''
  if (prompt.startsWith('/')) set('run-as-command', 'true')
  if (USES_GITHUB.test(prompt))
    lost.push('prompt: it names `gh` or a GitHub tool, which the agent cannot use. Reword it.')
  if (/^\s*code-review@/m.test(inputs.get('plugins')?.text ?? ''))
    lost.push(
      'plugins: code-review posts with `gh`, which the agent cannot use. Remove it, and ask for a review in `prompt`, with `github-tools: review`.',
    )
  if (!inputs.has('prompt') && !inputs.has('prompt-file')) {
    // These are claude-code-action's defaults, which differ from Longhaul's.
    if (!inputs.has('trigger-phrase')) set('trigger-phrase', '@claude')
    if (!inputs.has('trigger-label')) set('trigger-label', 'claude')
    set('trigger-anywhere', 'true')
  }
  return { inputs, variables, comments, lost }
}

/** An input that two old ones give. Lists add up, and otherwise the later counts. */
function joined(name: string, earlier: string, later: string): string {
  if (name === 'claude-args') return `${earlier}\n${later}`
  // A list's last line may end in a comment.
  if (name.endsWith('allowed-tools'))
    return earlier + (earlier.includes('\n') || earlier.includes('#') ? '\n' : ', ') + later
  if (name !== 'mcp-config') return later
  if (![earlier, later].some((text) => text.startsWith('{'))) return `${earlier}\n${later}`
  const { plain, restore } = hideExpressions(`[${earlier},${later}]`)
  const both = v.safeParse(v.array(McpConfig), parseJson(plain))
  if (!both.success)
    throw new Error('JSON and paths cannot be mixed. Put the later servers in the first config.')
  const servers = both.output.flatMap(({ mcpServers }) => Object.entries(mcpServers))
  return restore(JSON.stringify({ mcpServers: Object.fromEntries(servers) }, null, 2))
}
