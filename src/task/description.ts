// The agent's own words for its change.
import * as v from 'valibot'
import type { TaskIdentity } from './identity.js'
import type { TaskState } from './state.js'
import { pending, type Proposal } from './tools-state.js'

export const DESCRIBE_CHANGE = 'describe_change'

const Description = v.object({
  title: v.string(),
  body: v.string(),
  commit_message: v.optional(v.string()),
})

/** What the agent has said with `describe_change` since its work was last delivered. */
export function descriptionIn(
  proposals: readonly Proposal[] | undefined,
): v.InferOutput<typeof Description> | undefined {
  const given = pending(proposals, DESCRIBE_CHANGE).at(-1)?.arguments
  return v.is(Description, given) ? given : undefined
}

/** git's customary limit for a subject. */
const SUBJECT_LENGTH = 72

/** The message for the commit of what the agent has left uncommitted. */
export function commitMessageOf(
  { tools: { proposals }, agent: { result }, work: { workspace } }: TaskState,
  { title }: TaskIdentity,
): string {
  const described = descriptionIn(proposals)
  if (described) return described.commit_message || described.title
  const text = result?.text.trim() ?? ''
  const heading = /^(?:#+ +|\*\*)?(.*[\p{L}\p{N})`])(?:\*\*)?\n\n/u.exec(text)?.[1]
  // The task's title is on the branch already, and would say nothing of this commit.
  const isLater = workspace?.destination?.continuesFrom !== undefined
  const opening = isLater ? /^(.*?)(?:[.:!](?:\s|$)|\n|$)/.exec(text)?.[1] : undefined
  const isSubject = (line = ''): boolean =>
    line.length <= SUBJECT_LENGTH && line.split(/\s+/).length >= 3
  return [heading, opening].find(isSubject) ?? title
}
