import { counted, oneLine } from '../task/text.js'
import { type Analysis, ANALYZER_STATES, type TextPattern } from '../task/verdict-state.js'
import type { Progress } from './progress.js'

/** Patterns see this much of the end of each text. */
const WINDOW_LINES = 50
const WINDOW_CHARACTERS = 4000

/** A text pattern weighs at most this share of the threshold, so one alone never reaches it. */
const TEXT_SHARE = 0.8

const BUILT_IN_PATTERNS: readonly TextPattern[] = [
  { state: 'prompt_ready', weight: 0.5, pattern: '\\b(shall|should|may) I\\b[^.?]{0,200}\\?' },
  { state: 'prompt_ready', weight: 0.4, pattern: '\\b(would you like|do you want) me to\\b' },
  { state: 'prompt_ready', weight: 0.4, pattern: '\\bplease (confirm|clarify|provide|advise)\\b' },
  { state: 'error', weight: 0.4, pattern: "\\bI(['’]m| am) (stuck|unable to)\\b" },
  { state: 'error', weight: 0.3, pattern: '\\b(still (fails|failing)|same error again)\\b' },
  { state: 'completed', weight: 0.3, pattern: '\\b(all tests pass|the task is complete)' },
]

export interface AnalyzerOptions {
  readonly threshold: number
  readonly patterns: readonly TextPattern[]
  /** Passed in because a user's pattern needs a time limit, and the analyzer has no clock. */
  readonly matches: (pattern: string, text: string) => boolean
}

interface Signal {
  readonly state: Analysis['state']
  readonly weight: number
  readonly evidence: string
}

/** What the output means. Signals for one state add up as independent chances; the likeliest wins. */
export function analyze(progress: Progress, stderr: string, options: AnalyzerOptions): Analysis {
  const signals = [...eventSignals(progress), ...textSignals(progress, stderr, options)]
  const [best] = ANALYZER_STATES.map((state) => {
    const own = signals.filter((signal) => signal.state === state)
    const doubt = own.reduce((product, { weight }) => product * (1 - weight), 1)
    // Only an event gives certainty, so no heap of text outweighs one.
    const confidence = doubt === 0 ? 1 : Math.min(0.99, Math.round((1 - doubt) * 1000) / 1000)
    return { state, confidence }
  }).sort((a, b) => b.confidence - a.confidence)
  return {
    state: best?.state ?? 'running',
    confidence: best?.confidence ?? 0,
    evidence: signals.map(({ state, evidence }) => `${state}: ${evidence}`),
  }
}

function eventSignals(progress: Progress): Signal[] {
  const { result } = progress
  if (result?.isError) return [{ state: 'error', weight: 1, evidence: 'a result with an error' }]
  if (result && !result.isEarly) {
    if (progress.turns === 0) return [{ state: 'error', weight: 1, evidence: 'no model turn' }]
    return progress.question === undefined
      ? [{ state: 'completed', weight: 1, evidence: 'a clean result' }]
      : [{ state: 'prompt_ready', weight: 1, evidence: 'the agent says that it is blocked' }]
  }
  return [{ state: 'running', weight: 0.25, evidence: 'no last result' }, ...circles(progress)]
}

/**
 * The same call failing again and again. An edit that is new in between is ordinary work, as when
 * tests are run after each change, and starts the count anew.
 */
function circles({ recentCalls }: Progress): Signal[] {
  const failures = new Map<string, number>()
  const seen = new Set<string>()
  for (const { signature, name, isError } of recentCalls) {
    if (isError) failures.set(signature, (failures.get(signature) ?? 0) + 1)
    else if (/Edit$|^Write$/.test(name) && !seen.has(signature)) failures.clear()
    else failures.delete(signature)
    seen.add(signature)
  }
  const last = recentCalls.findLast(({ isError }) => isError)
  const times = failures.get(last?.signature ?? '') ?? 0
  if (!last || times < 2) return []
  const evidence = `the same call failed ${counted(times, 'time')} (${last.name}: ${last.detail})`
  return [{ state: 'error', weight: 1 - 0.5 ** (times - 1), evidence }]
}

/** Never tool output, which may quote anything. */
function textSignals(progress: Progress, stderr: string, options: AnalyzerOptions): Signal[] {
  const errorText = progress.result?.isError ? progress.result.text : ''
  const text = [progress.lastMessage ?? '', errorText, stderr]
    .map((part) => part.slice(-WINDOW_CHARACTERS).split('\n').slice(-WINDOW_LINES).join('\n'))
    .join('\n')
  if (text.trim() === '') return []
  const matched = [
    ...BUILT_IN_PATTERNS.filter(({ pattern }) => new RegExp(pattern, 'im').test(text)),
    ...options.patterns.filter(({ pattern }) => options.matches(pattern, text)),
  ]
  return matched.map(({ state, weight, pattern }) => ({
    state,
    weight: Math.min(weight, options.threshold * TEXT_SHARE),
    evidence: `the text matches /${oneLine(pattern, 100)}/`,
  }))
}
