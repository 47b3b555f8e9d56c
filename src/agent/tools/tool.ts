// What a tool of Longhaul's MCP server is made of.
import * as v from 'valibot'
import type { Forge } from '../../forge/forge.js'
import type { Task } from '../../record/task.js'
import { digest } from '../../task/identity.js'
import {
  type GitHubTool,
  pending,
  type Proposal,
  type ProposalResult,
} from '../../task/tools-state.js'

/** A call that the agent can correct. The message says how. */
export class BadCall extends Error {}

export type Settle = (id: string, result: ProposalResult) => void

export interface Tool {
  readonly name: string
  readonly description: string
  readonly input: v.GenericSchema
  readonly isOffered: (task: Task) => boolean
  /** What the agent's system prompt says about it. */
  readonly notes?: (task: Task) => string[]
  /** Returns what the agent is told. The arguments are sanitized, and not yet checked. */
  readonly call: (task: Task, given: unknown) => string | Promise<string>
  /**
   * Gets all of the tool's proposals that are due, and reports each as soon as it is settled.
   * Those that are left when it throws have failed with that error.
   */
  readonly carryOut?: CarryOut
}

export type CarryOut = (task: Task, forge: Forge, due: Proposal[], settle: Settle) => Promise<void>

export const hasTool = ({ spec }: Pick<Task, 'spec'>, tool: GitHubTool): boolean =>
  spec.settings.githubTools?.includes(tool) ?? false

/** The issue or pull request that the task is about. */
export const subjectOf = ({ state, spec: { target } }: Task): number | undefined =>
  state.tools.toolScope?.subject ?? target.closes ?? target.pull

/** The command can continue a task of the action's, and cannot reach GitHub. */
export function onGitHub({ api, ownLogin }: Forge): Required<Pick<Forge, 'api' | 'ownLogin'>> {
  if (!api || !ownLogin) throw new Error('only the action can do this on GitHub')
  return { api, ownLogin }
}

/** A hash of a text that ignores its letter case, spacing and punctuation. */
export const wording = (text: string): string =>
  digest(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? text)

/** Throws a `BadCall` that names each argument which is wrong. */
export function readArguments<T>(input: v.GenericSchema<unknown, T>, given: unknown): T {
  const parsed = v.safeParse(input, given)
  if (parsed.success) return parsed.output
  const faults = parsed.issues.map(
    (issue) => `${v.getDotPath(issue) ?? 'arguments'}: ${issue.message}`,
  )
  throw new BadCall(faults.join('\n'))
}

/** An argument that holds words, with its description for the agent. */
export const words = (description: string, maxLength: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.regex(/\S/, 'It is empty. Write something.'),
    v.maxLength(maxLength, `It is too long. Keep to ${maxLength} characters.`),
    v.description(description),
  )

/** Replaced proposals are kept too, and an agent in a loop must not fill the state with them. */
const MAX_PROPOSALS = 300

interface Limits {
  /** How many of the tool's proposals may wait at a time. */
  readonly most: number
  /** Picks the waiting proposals that the new one takes the place of. */
  readonly replaces?: (earlier: Proposal) => boolean
}

/** Keeps a call that has been checked in the task's state. Returns what the agent is told. */
export function propose(
  { state, apply }: Pick<Task, 'state' | 'apply'>,
  tool: string,
  given: Proposal['arguments'],
  { most, replaces = () => false }: Limits,
): string {
  const { proposals } = state.tools
  const waiting = pending(proposals, tool)
  const replaced = waiting.filter(replaces).map(({ id }) => id)
  if (waiting.length - replaced.length >= most || proposals.length >= MAX_PROPOSALS)
    throw new BadCall(`The task has used up its calls of ${tool}. Say the rest in your summary.`)
  const id = `p${proposals.length + 1}`
  for (const old of replaced)
    apply({ kind: 'proposal-settled', id: old, result: { state: 'withdrawn' } })
  apply({ kind: 'proposed', proposal: { id, tool, arguments: given, state: 'proposed' } })
  const instead = replaced.length > 0 ? `, in place of ${replaced.join(', ')}` : ''
  return `Accepted with the id ${id}${instead}. It is carried out when the task has completed.`
}

/** An argument that holds a title. */
export const title = (description: string): v.GenericSchema<string> =>
  v.pipe(words(description, 200), v.trim(), v.regex(/^.*$/, 'It has several lines. Give one.'))
