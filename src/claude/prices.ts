export interface Usage {
  readonly input: number
  readonly output: number
  readonly cacheRead: number
  readonly cacheWrite: number
}

type Rates = readonly [input: number, output: number, cacheRead: number]

const DEAREST: Rates = [15, 75, 1.5]
const CACHE_WRITE_FACTOR = 1.25

/** US dollars per million tokens, as Claude Code prices them. The first match counts. */
const RATES: readonly (readonly [RegExp, Rates])[] = [
  [/opus-5-6/, [4, 20, 0.2]],
  [/opus-(?:5|4-[5-9])/, [5, 25, 0.5]],
  [/sonnet-5-6/, [2, 10, 0.1]],
  [/sonnet-5/, [2, 10, 0.2]],
  [/sonnet-4/, [3, 15, 0.3]],
  [/haiku-5/, [0.1, 0.5, 0.01]],
  [/haiku-4/, [1, 5, 0.1]],
  [/fable-5-2/, [8, 40, 0.2]],
  [/(?:fable|mythos)-5/, [10, 50, 1]],
]

/** For spend that Claude Code never got to report. An unknown model gets the dearest rates. */
export function estimateUsd(model: string, usage: Usage): number {
  const [input, output, cacheRead] = RATES.find(([name]) => name.test(model))?.[1] ?? DEAREST
  const inputTokens = usage.input + usage.cacheWrite * CACHE_WRITE_FACTOR
  return (inputTokens * input + usage.output * output + usage.cacheRead * cacheRead) / 1e6
}

/** A rough count, for text whose tokens were never reported. */
export const tokensIn = (characters: number): number => Math.ceil(characters / 4)
