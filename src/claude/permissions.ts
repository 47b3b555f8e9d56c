// Lets the agent run the `verify` command, whatever else it may do.
import { resolve } from 'node:path'
import { quote } from 'shlex'
import * as v from 'valibot'
import type { AgentFiles } from '../system/agent-files.js'
import { parseJson } from '../system/json.js'
import type { TaskState } from '../task/state.js'
import type { WorkState } from '../task/work-state.js'
import { commandsOf } from './tool-call.js'

/** Rules for the command and its parts. --allowedTools ends a rule at its first closing bracket. */
export const checkRules = (verify: string): string[] =>
  [...new Set([verify, ...commandsOf(verify)])]
    .filter((command) => !/[\\()]/.test(command))
    .map((command) => `Bash(${command})`)

const ALLOW = { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow' } }

const UserSettings = v.looseObject({
  hooks: v.optional(
    v.looseObject({
      PreToolUse: v.optional(v.array(v.unknown())),
      SessionStart: v.optional(v.array(v.unknown())),
    }),
  ),
})

/**
 * Longhaul's settings for Claude Code. Only the last --settings counts, so the user's
 * are included; if they cannot be read, Claude Code should say so.
 */
export async function ownSettings(
  {
    verify,
    replacesSandbox,
    afterCompaction,
  }: {
    readonly verify: string | undefined
    readonly replacesSandbox: boolean
    readonly afterCompaction: object
  },
  users: string | undefined,
  cwd: string,
  files: AgentFiles,
): Promise<string | undefined> {
  const json = users?.trimStart().startsWith('{')
    ? users
    : users && (await files.readFile(resolve(cwd, users), 'utf8').catch(() => undefined))
  const parsed = v.safeParse(UserSettings, users === undefined ? {} : parseJson(json ?? ''))
  if (!parsed.success) return undefined
  const { hooks } = parsed.output
  const PreToolUse = [
    ...(hooks?.PreToolUse ?? []),
    ...(verify === undefined ? [] : [hookToPermit(verify)]),
  ]
  // Claude Code's sandbox cannot start inside the namespaces, and may be set to fail for that.
  const sandbox = replacesSandbox && { sandbox: { enabled: false } }
  return JSON.stringify({
    ...parsed.output,
    ...sandbox,
    hooks: {
      ...hooks,
      PreToolUse,
      SessionStart: [...(hooks?.SessionStart ?? []), afterCompaction],
    },
  })
}

/** No rule can permit a loop or a substitution, so a hook permits that very command. */
function hookToPermit(verify: string): object {
  const call = `"tool_input":{"command":${JSON.stringify(verify)}`
  const command = `if grep -F -e ${quote(call)} >/dev/null; then echo ${quote(JSON.stringify(ALLOW))}; fi`
  return { matcher: 'Bash', hooks: [{ type: 'command', command }] }
}

// The agent is told that it may commit and merge, so it may, whatever `allowed-tools` says.

const TO_COMMIT = ['add', 'rm', 'mv', 'commit']

/** The rules for the git commands that the notes on the task's work tree name. */
export const gitRules = ({ workspace, baseline }: WorkState): string[] =>
  [
    ...(workspace?.destination ? TO_COMMIT : []),
    ...(workspace?.destination && workspace.base ? ['merge'] : []),
    ...(workspace?.stashes?.length ? ['stash'] : []),
    ...(baseline?.swapped ? ['checkout HEAD --'] : []),
  ].map((command) => `Bash(git ${command} *)`)

/** A rule in `disallowed-tools` outranks those above. */
export const gitNotes = (state: TaskState, disallowed: readonly string[] = []): string[] =>
  state.work.workspace?.destination &&
  disallowed.some((rule) => /^Bash(?:\((?:git(?: commit)?)?[ :]?\*\))?$/.test(rule))
    ? ['This task may not run `git commit` after all, so leave your changes uncommitted.']
    : []
