import type { AgentEvent, ResultEvent } from './events.js'
import { estimateUsd, tokensIn, type Usage } from './prices.js'

/** Replies of subagents interleave, so a few stay open for late blocks. */
const OPEN_REPLIES = 32

interface Reply {
  readonly id: string
  readonly model: string
  readonly usage: Usage
  /** Stands in for the output tokens, which come last and for subagents never. */
  readonly characters: number
  readonly isCounted: boolean
}

/** What one process has spent: what its results reported, and an estimate of what came after. */
export interface Ledger {
  readonly billedUsd: number
  readonly isBilledEstimate: boolean
  /** Claude Code's running total for the conversation, when last seen. */
  readonly sessionUsd: number
  readonly unbilledUsd: number
  readonly replies: readonly Reply[]
  readonly streamingId: string | undefined
  readonly model: string
}

export const openLedger = (sessionUsd: number): Ledger => ({
  billedUsd: 0,
  isBilledEstimate: false,
  sessionUsd,
  unbilledUsd: 0,
  replies: [],
  streamingId: undefined,
  model: '',
})

const priceOf = ({ model, usage, characters, isCounted }: Reply): number =>
  estimateUsd(
    model,
    isCounted ? usage : { ...usage, output: Math.max(usage.output, tokensIn(characters)) },
  )

const unbilled = (ledger: Ledger): number =>
  ledger.replies.reduce((sum, reply) => sum + priceOf(reply), ledger.unbilledUsd)

export function totalOf(ledger: Ledger): { costUsd: number; costIsEstimate: boolean } {
  const estimate = unbilled(ledger)
  return {
    costUsd: ledger.billedUsd + estimate,
    costIsEstimate: ledger.isBilledEstimate || estimate > 0,
  }
}

export function enter(ledger: Ledger, event: AgentEvent): Ledger {
  switch (event.kind) {
    case 'init': {
      const sessionUsd = reportsPerProcess(event.version) && !ledger.model ? 0 : ledger.sessionUsd
      return { ...ledger, sessionUsd, model: event.model ?? ledger.model }
    }
    case 'reply-start':
      return { ...open(ledger, event, 0), streamingId: event.id }
    case 'reply-delta':
      return amend(ledger, ledger.streamingId, (reply) =>
        event.outputTokens === undefined
          ? { ...reply, characters: reply.characters + event.characters }
          : { ...reply, usage: { ...reply.usage, output: event.outputTokens }, isCounted: true },
      )
    case 'reply-end':
    case 'request':
    case 'retry':
      return { ...ledger, streamingId: undefined }
    case 'message':
      return event.id === ledger.streamingId ? ledger : open(ledger, event, event.text.length)
    case 'result':
      return settle(ledger, event)
    default:
      return ledger
  }
}

/** Before 2.1.277 the total did not carry over from one process to the next. */
function reportsPerProcess(version = ''): boolean {
  const [major = NaN, minor = NaN, patch = NaN] = version.split('.').map((part) => parseInt(part))
  return (major - 2 || minor - 1 || patch - 277) < 0
}

const amend = (
  ledger: Ledger,
  id: string | undefined,
  change: (reply: Reply) => Reply,
): Ledger => ({
  ...ledger,
  replies: ledger.replies.map((reply) => (reply.id === id ? change(reply) : reply)),
})

function open(
  ledger: Ledger,
  { id, model, usage }: Pick<Reply, 'id' | 'model' | 'usage'>,
  characters: number,
): Ledger {
  if (ledger.replies.some((reply) => reply.id === id)) {
    return amend(ledger, id, (reply) => ({ ...reply, characters: reply.characters + characters }))
  }
  const replies = [...ledger.replies, { id, model, usage, characters, isCounted: false }]
  const closed = replies.length > OPEN_REPLIES ? replies.shift() : undefined
  return { ...ledger, replies, unbilledUsd: ledger.unbilledUsd + (closed ? priceOf(closed) : 0) }
}

/** The total spans resumes, so it is never added as it stands. */
function settle(ledger: Ledger, result: ResultEvent): Ledger {
  const total = result.totalCostUsd ?? 0
  const reported =
    result.costUsd ?? (total >= ledger.sessionUsd ? total - ledger.sessionUsd : total)
  const estimate = reported > 0 ? 0 : unbilled(ledger) || estimateUsd(ledger.model, result.usage)
  return {
    ...openLedger(total || ledger.sessionUsd),
    model: ledger.model,
    billedUsd: ledger.billedUsd + reported + estimate,
    isBilledEstimate: ledger.isBilledEstimate || estimate > 0,
  }
}
