import { fencesAndQuotes } from '../system/markdown.js'
import { BLOCKED_MARKER, GAVE_UP_MARKER } from './prompts.js'

/** The marker counts at the start of a line or of a sentence, and may be emphasised. */
const SAYS = new RegExp(
  String.raw`(?:^|(?<=[.!?] ))[*_\x60]{0,2}(${BLOCKED_MARKER}|${GAVE_UP_MARKER})[*_\x60]*`,
  'gm',
)

/** Why the agent stops short of its task: a question, or with `hasGivenUp` its reason. */
export interface LastWords {
  readonly text: string
  readonly hasGivenUp: boolean
}

/** What a message says in one of the agreed ways, and not in a quote or code. */
export function lastWordsIn(message: string): LastWords | undefined {
  if (!message.includes(BLOCKED_MARKER) && !message.includes(GAVE_UP_MARKER)) return undefined
  const lines = message.split('\n')
  // A fence that is never closed may be a slip, and a quote's unmarked last lines may be meant as prose.
  const blocks = fencesAndQuotes(message)
  const isShown = (line: number): boolean =>
    blocks.some(
      ({ kind, start, end, isClosed }) =>
        line >= start &&
        line < end &&
        (kind === 'fence' ? isClosed : /^\s*>/.test(lines[line] ?? '')),
    )
  for (const { 0: marker, 1: name, index } of message.matchAll(SAYS)) {
    const before = message.slice(0, index)
    if (isShown(before.split('\n').length - 1)) continue
    const question = message.slice(index + marker.length).trim()
    // Announced with a colon and followed by more prose, the line is being shown, not said. Any
    // other doubt goes to the question, as missing one would report a false success.
    const [, ...later] = question.split(/\n\s*\n/)
    if (before.trimEnd().endsWith(':') && /^[A-Za-z][^?]*$/.test(later.at(-1) ?? ''))
      return lastWordsIn(later.join('\n\n'))
    const hasGivenUp = name === GAVE_UP_MARKER
    const missing = `The agent did not say ${hasGivenUp ? 'why' : 'what it needs'}.`
    return { text: question.replace(/^([^`]*)`$/, '$1') || missing, hasGivenUp }
  }
  return undefined
}
