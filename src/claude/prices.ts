import type { Usage } from './usage.js'

/** US dollars per million tokens, and the factors by which some requests cost more. */
type Rates = readonly [
  input: number,
  output: number,
  cacheRead: number,
  factors?: { fast?: number; longPrompt?: number },
]

/** Claude Code prices a model that it does not know as its default one. */
const DEFAULT_RATES: Rates = [4, 20, 0.2, { fast: 2 }]
const CACHE_WRITE_FACTOR = 1.25
const HOUR_CACHE_WRITE_FACTOR = 2
const LONG_PROMPT_TOKENS = 100_000

/** As Claude Code prices them. The first match counts. */
const RATES: readonly (readonly [RegExp, Rates])[] = [
  [/opus-5-[56]/, DEFAULT_RATES],
  [/opus-(?:5|4-[89])/, [5, 25, 0.5, { fast: 2 }]],
  [/opus-4-[67]/, [5, 25, 0.5, { fast: 6 }]],
  [/opus-4-5/, [5, 25, 0.5]],
  [/opus-4|3-opus/, [15, 75, 1.5]],
  [/sonnet-5-[56]/, [2, 10, 0.1]],
  [/sonnet-5/, [2, 10, 0.2]],
  [/sonnet-4|3-[57]-sonnet/, [3, 15, 0.3]],
  [/haiku-5/, [0.1, 0.5, 0.01, { longPrompt: 5 }]],
  [/haiku-4/, [1, 5, 0.1]],
  [/3-5-haiku/, [0.8, 4, 0.08]],
  [/fable-5-2/, [8, 40, 0.2, { fast: 2 }]],
  [/(?:fable|mythos)-5-1/, [10, 50, 0.25]],
  [/(?:fable|mythos)-5/, [10, 50, 1]],
]

/** Gateways write versions with a dot. */
const ratesOf = (model: string): Rates | undefined =>
  RATES.find(([name]) => name.test(model.toLowerCase().replaceAll('.', '-')))?.[1]

export const hasPrice = (model: string): boolean => ratesOf(model) !== undefined

/** For one request that Claude Code never got to report. */
export function estimateUsd(model: string, usage: Usage): number {
  const [input, output, cacheRead, { fast = 1, longPrompt = 1 } = {}] =
    ratesOf(model) ?? DEFAULT_RATES
  const { cacheWrite, hourCacheWrite = 0 } = usage
  const inputTokens =
    usage.input +
    (cacheWrite - hourCacheWrite) * CACHE_WRITE_FACTOR +
    hourCacheWrite * HOUR_CACHE_WRITE_FACTOR
  const isLong = usage.input + usage.cacheRead + cacheWrite > LONG_PROMPT_TOKENS
  const factor = (usage.isFast ? fast : 1) * (isLong ? longPrompt : 1)
  return (
    (factor * (inputTokens * input + usage.output * output + usage.cacheRead * cacheRead)) / 1e6
  )
}

/** A rough count, for text whose tokens were never reported. */
export const tokensIn = (characters: number): number => Math.ceil(characters / 4)
