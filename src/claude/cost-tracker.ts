import type { AgentEvent } from './events.js'
import type { ResultEvent } from './parse-event.js'
import { estimateUsd, tokensIn } from './prices.js'
import type { Usage } from './usage.js'

/** Replies of subagents interleave, so a few stay open for late blocks. */
const OPEN_REPLIES = 32

interface ModelReply {
  readonly id: string
  readonly model: string
  readonly usage: Usage
  /** Stands in for the output tokens, which come last, and for a subagent only in its transcript. */
  readonly characters: number
  readonly isCounted: boolean
  readonly isSubagent: boolean
}

/** What one process has spent: what its results reported, and an estimate of what came after. */
export interface CostTracker {
  readonly billedUsd: number
  readonly isBilledEstimate: boolean
  /** Claude Code's running total for the conversation, when last seen. */
  readonly sessionUsd: number
  /** Of the replies that are no longer in `replies`: the main agent's, and the subagents'. */
  readonly unbilledUsd: number
  readonly subagentsUsd: number
  /** What the subagents' transcripts show since the last result. Their events lack output tokens and last replies. */
  readonly transcribedUsd: number
  /** When the last result was written. */
  readonly settledAtMs: number
  readonly replies: readonly ModelReply[]
  readonly streamingId: string | undefined
  readonly model: string
}

export const startCosts = (sessionUsd: number): CostTracker => ({
  billedUsd: 0,
  isBilledEstimate: false,
  sessionUsd,
  unbilledUsd: 0,
  subagentsUsd: 0,
  transcribedUsd: 0,
  settledAtMs: 0,
  replies: [],
  streamingId: undefined,
  model: '',
})

const priceOf = ({ model, usage, characters, isCounted }: ModelReply): number =>
  estimateUsd(
    model,
    isCounted ? usage : { ...usage, output: Math.max(usage.output, tokensIn(characters)) },
  )

function unbilled({ replies, unbilledUsd, subagentsUsd, transcribedUsd }: CostTracker): number {
  const sumOf = (isSubagent: boolean): number =>
    replies
      .filter((reply) => reply.isSubagent === isSubagent)
      .reduce((sum, reply) => sum + priceOf(reply), 0)
  return unbilledUsd + sumOf(false) + Math.max(subagentsUsd + sumOf(true), transcribedUsd)
}

export function totalOf(costs: CostTracker): { costUsd: number; costIsEstimate: boolean } {
  const estimate = unbilled(costs)
  return {
    costUsd: costs.billedUsd + estimate,
    costIsEstimate: costs.isBilledEstimate || estimate > 0,
  }
}

export function trackCost(costs: CostTracker, event: AgentEvent): CostTracker {
  switch (event.kind) {
    case 'init':
      return { ...costs, model: event.model ?? costs.model }
    case 'reply-start':
      return { ...open(costs, event, 0), streamingId: event.id }
    case 'reply-delta':
      return amend(costs, costs.streamingId, (reply) =>
        event.outputTokens === undefined
          ? { ...reply, characters: reply.characters + event.characters }
          : { ...reply, usage: { ...reply.usage, output: event.outputTokens }, isCounted: true },
      )
    case 'reply-end':
    case 'request':
    case 'retry':
      return { ...costs, streamingId: undefined }
    case 'message':
      return event.id === costs.streamingId ? costs : open(costs, event, event.text.length)
    case 'compacted':
      return {
        ...costs,
        unbilledUsd: costs.unbilledUsd + compactionUsd(costs, event.summaryTokens),
      }
    case 'result':
      return settle(costs, event)
    default:
      return costs
  }
}

/** No event gives a compaction's tokens. It reads from the cache what the request before it has left there. */
function compactionUsd({ replies, model }: CostTracker, output: number): number {
  const { cacheRead = 0, cacheWrite = 0 } =
    replies.findLast((reply) => !reply.isSubagent)?.usage ?? {}
  return estimateUsd(model, { input: 0, output, cacheRead: cacheRead + cacheWrite, cacheWrite: 0 })
}

const amend = (
  costs: CostTracker,
  id: string | undefined,
  change: (reply: ModelReply) => ModelReply,
): CostTracker => ({
  ...costs,
  replies: costs.replies.map((reply) => (reply.id === id ? change(reply) : reply)),
})

function open(
  costs: CostTracker,
  {
    id,
    model,
    usage,
    isSubagent = false,
  }: Pick<ModelReply, 'id' | 'model' | 'usage'> & { readonly isSubagent?: boolean },
  characters: number,
): CostTracker {
  if (costs.replies.some((reply) => reply.id === id)) {
    return amend(costs, id, (reply) => ({ ...reply, characters: reply.characters + characters }))
  }
  const replies = [...costs.replies, { id, model, usage, characters, isCounted: false, isSubagent }]
  const closed = replies.length > OPEN_REPLIES ? replies.shift() : undefined
  const part = closed?.isSubagent ? 'subagentsUsd' : 'unbilledUsd'
  return { ...costs, replies, [part]: costs[part] + (closed ? priceOf(closed) : 0) }
}

/** The total spans resumes, so it is never added as it stands. */
function settle(costs: CostTracker, result: ResultEvent): CostTracker {
  const total = result.totalCostUsd ?? 0
  const reported = result.costUsd ?? (total >= costs.sessionUsd ? total - costs.sessionUsd : total)
  const estimate = reported > 0 ? 0 : unbilled(costs) || estimateUsd(costs.model, result.usage)
  return {
    ...startCosts(total || costs.sessionUsd),
    model: costs.model,
    settledAtMs: result.atMs ?? costs.settledAtMs,
    billedUsd: costs.billedUsd + reported + estimate,
    isBilledEstimate: costs.isBilledEstimate || estimate > 0,
  }
}
