// What a process of Claude Code has spent by the API's own figures, which the key proxy reads.
import * as v from 'valibot'
import { estimateUsd, hasPrice, tokensIn } from '../../claude/prices.js'
import type { Spend } from '../../task/ending.js'
import type { RequestUsage } from './usage.js'

const WEB_SEARCH_USD = 0.01
const DUST_USD = 1e-7

export const Metered = v.object({
  countedUsd: v.number(),
  /** For a stream that was cut before its output was counted, or a model whose price is unknown. */
  estimatedUsd: v.number(),
  /** A request was refused, as the budget was spent. */
  wasRefused: v.boolean(),
})

export type Metered = v.InferOutput<typeof Metered>

export const NOTHING_METERED: Metered = { countedUsd: 0, estimatedUsd: 0, wasRefused: false }

export function addUsage(metered: Metered, request: RequestUsage): Metered {
  const { model, usage, isCounted, characters, webSearches } = request
  const output = isCounted ? usage.output : Math.max(usage.output, tokensIn(characters))
  const usd = estimateUsd(model, { ...usage, output }) + webSearches * WEB_SEARCH_USD
  const part = isCounted && hasPrice(model) ? 'countedUsd' : 'estimatedUsd'
  return { ...metered, [part]: metered[part] + usd }
}

export const meteredUsd = ({ countedUsd, estimatedUsd }: Metered): number =>
  countedUsd + estimatedUsd

type Cost = Omit<Spend, 'turns'>

/**
 * The proxy also sees what a killed process never reported, and requests of the agent's own making.
 * Where Claude Code has reported everything, its prices outrank an estimate.
 */
export function withMetered(reported: Cost, metered: Metered): Cost {
  const { costUsd, costIsEstimate } = reported
  if (!costIsEstimate && costUsd > 0 && costUsd + DUST_USD >= metered.countedUsd)
    return { costUsd, costIsEstimate }
  const usd = meteredUsd(metered)
  if (usd === 0) return { costUsd, costIsEstimate }
  return { costUsd: usd, costIsEstimate: metered.estimatedUsd > 0 }
}
