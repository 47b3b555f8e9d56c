// What the agent asks Longhaul to do on GitHub. A proposal is stored as the manifest shows it.
import * as v from 'valibot'

export const Proposal = v.object({
  id: v.string(),
  tool: v.string(),
  arguments: v.record(v.string(), v.unknown()),
  state: v.pipe(
    v.picklist(['proposed', 'done', 'failed', 'withdrawn']),
    v.description('`proposed` has not been carried out. `withdrawn` also means replaced.'),
  ),
  url: v.optional(v.string()),
  problem: v.optional(v.pipe(v.string(), v.description('What went wrong, and the remedy.'))),
})

export type Proposal = v.InferOutput<typeof Proposal>

/** What the calls of the agent's tools are checked against. It is read from GitHub before the agent starts. */
export const ToolScope = v.object({
  /** The pull request whose review the agent has been shown. */
  pull: v.optional(v.number()),
  /** Its comments on lines, each with the first comment of its thread. */
  lineComments: v.optional(v.array(v.object({ id: v.number(), thread: v.number() }))),
  /** The threads of the review that has woken the task. Each is to get a reply. */
  awaited: v.optional(v.array(v.number())),
})

export type ToolScope = v.InferOutput<typeof ToolScope>

export const pending = (proposals: readonly Proposal[] = [], tool?: string): Proposal[] =>
  proposals.filter((one) => one.state === 'proposed' && one.tool === (tool ?? one.tool))

export const withResult = (
  proposals: readonly Proposal[] | undefined,
  id: string,
  result: Pick<Proposal, 'state' | 'url' | 'problem'>,
): Proposal[] => (proposals ?? []).map((one) => (one.id === id ? { ...one, ...result } : one))
