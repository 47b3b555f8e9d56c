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
}

/** What one process has spent: what its results reported, and an estimate of what came after. */
export interface CostTracker {
  readonly billedUsd: number
  readonly isBilledEstimate: boolean
  /** Claude Code's running total for the conversation, when last seen. */
  readonly sessionUsd: number
  readonly unbilledUsd: number
  readonly replies: readonly ModelReply[]
  readonly streamingId: string | undefined
  readonly model: string
}

export const startCosts = (sessionUsd: number): CostTracker => ({
  billedUsd: 0,
  isBilledEstimate: false,
  sessionUsd,
  unbilledUsd: 0,
  replies: [],
  streamingId: undefined,
  model: '',
})

const priceOf = ({ model, usage, characters, isCounted }: ModelReply): number =>
  estimateUsd(
    model,
    isCounted ? usage : { ...usage, output: Math.max(usage.output, tokensIn(characters)) },
  )

const unbilled = (costs: CostTracker): number =>
  costs.replies.reduce((sum, reply) => sum + priceOf(reply), costs.unbilledUsd)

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
    case 'result':
      return settle(costs, event)
    default:
      return costs
  }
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
  { id, model, usage }: Pick<ModelReply, 'id' | 'model' | 'usage'>,
  characters: number,
): CostTracker {
  if (costs.replies.some((reply) => reply.id === id)) {
    return amend(costs, id, (reply) => ({ ...reply, characters: reply.characters + characters }))
  }
  const replies = [...costs.replies, { id, model, usage, characters, isCounted: false }]
  const closed = replies.length > OPEN_REPLIES ? replies.shift() : undefined
  return { ...costs, replies, unbilledUsd: costs.unbilledUsd + (closed ? priceOf(closed) : 0) }
}

/** The total spans resumes, so it is never added as it stands. */
function settle(costs: CostTracker, result: ResultEvent): CostTracker {
  const total = result.totalCostUsd ?? 0
  const reported = result.costUsd ?? (total >= costs.sessionUsd ? total - costs.sessionUsd : total)
  const estimate = reported > 0 ? 0 : unbilled(costs) || estimateUsd(costs.model, result.usage)
  return {
    ...startCosts(total || costs.sessionUsd),
    model: costs.model,
    billedUsd: costs.billedUsd + reported + estimate,
    isBilledEstimate: costs.isBilledEstimate || estimate > 0,
  }
}

/** Gives the replies whose output was only estimated the counts that `countsOf` knows. */
export const withCounts = (
  costs: CostTracker,
  countsOf: (id: string) => Usage | undefined,
): CostTracker => ({
  ...costs,
  replies: costs.replies.map((reply) => {
    const usage = reply.isCounted ? undefined : countsOf(reply.id)
    return usage ? { ...reply, usage, isCounted: true } : reply
  }),
})
