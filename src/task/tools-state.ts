// What the agent asks Longhaul to do on GitHub. A proposal is stored as the manifest shows it.
import * as v from 'valibot'
import { FileHunks } from './anchors.js'
import { Plan } from './plan.js'
import type { Infer, Transitions } from './schema.js'

/** The values of `github-tools`. */
export const GITHUB_TOOLS = ['review', 'label', 'issue', 'search'] as const

export type GitHubTool = (typeof GITHUB_TOOLS)[number]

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

export type Proposal = Infer<typeof Proposal>

/** Hashes of a finding's path, of its line's text and of its words, by which a repeat is known. */
const FindingPrint = v.object({ file: v.string(), code: v.string(), words: v.string() })

export type FindingPrint = Infer<typeof FindingPrint>

const ReviewScope = v.object({
  /** The commit whose diff the agent has been shown. */
  head: v.string(),
  files: v.array(FileHunks),
  /** Those of earlier reviews. `line` is missing once the line has changed. */
  findings: v.array(
    v.object({ ...FindingPrint.entries, id: v.number(), line: v.optional(v.number()) }),
  ),
})

export type ReviewScope = Infer<typeof ReviewScope>

/** What the calls of the agent's tools are checked against. It is read from GitHub before the agent starts. */
export const ToolScope = v.object({
  /** The issue or pull request that the agent has been shown. */
  subject: v.optional(v.number()),
  review: v.optional(ReviewScope),
  /** The pull request whose review the agent has been shown. */
  pull: v.optional(v.number()),
  /** Its comments on lines, each with the first comment of its thread. */
  lineComments: v.optional(v.array(v.object({ id: v.number(), thread: v.number() }))),
  /** The threads of the review that has woken the task. Each is to get a reply. */
  awaited: v.optional(v.array(v.number())),
})

export type ToolScope = Infer<typeof ToolScope>

export const pending = (proposals: readonly Proposal[] = [], tool?: string): Proposal[] =>
  proposals.filter((one) => one.state === 'proposed' && one.tool === (tool ?? one.tool))

/** What the agent has done with Longhaul's tools, and may do. */
export const ToolsState = v.object({
  /** What the agent has asked Longhaul to do on GitHub, oldest first. */
  proposals: v.optional(v.array(Proposal), []),
  toolScope: v.optional(ToolScope),
  /** The agent may change nothing until a plan is approved. */
  isPlanning: v.optional(v.boolean()),
  plan: v.optional(Plan),
})
export type ToolsState = Infer<typeof ToolsState>

export type ProposalResult = Pick<Proposal, 'state' | 'url' | 'problem'>

export const TOOLS_EVENTS = {
  'scope-read': ({ toolScope }: { toolScope: ToolScope }) => ({ toolScope }),
  'plan-asked': (_event: object, { plan }) => ({
    isPlanning: true,
    plan: plan?.approved_by === null ? plan : undefined,
  }),
  'plan-proposed': ({ plan }: { plan: Omit<Plan, 'version' | 'approved_by'> }, tools) => ({
    plan: { ...plan, version: (tools.plan?.version ?? 0) + 1, approved_by: null },
  }),
  'plan-approved': ({ by }: { by: string }, { plan }) => ({
    isPlanning: undefined,
    plan: plan && { ...plan, approved_by: by },
  }),
  proposed: ({ proposal }: { proposal: Proposal }, tools) => ({
    proposals: [...tools.proposals, proposal],
  }),
  'proposal-settled': ({ id, result }: { id: string; result: ProposalResult }, tools) => ({
    proposals: tools.proposals.map((one) => (one.id === id ? { ...one, ...result } : one)),
  }),
} satisfies Transitions<ToolsState>
