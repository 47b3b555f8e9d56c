import { fencesAndQuotes } from '../system/markdown.js'
import { BLOCKED_MARKER } from './prompts.js'

/** The marker counts at the start of a line or of a sentence, and may be emphasised. */
const ASKS = new RegExp(String.raw`(?:^|(?<=[.!?] ))[*_\x60]{0,2}${BLOCKED_MARKER}[*_\x60]*`, 'gm')

/** The question, if a message says in the agreed way, and not in a quote or code, that the agent is blocked. */
export function questionIn(message: string): string | undefined {
  if (!message.includes(BLOCKED_MARKER)) return undefined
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
  for (const { 0: marker, index } of message.matchAll(ASKS)) {
    const before = message.slice(0, index)
    if (isShown(before.split('\n').length - 1)) continue
    const question = message.slice(index + marker.length).trim()
    // Announced with a colon and followed by more prose, the line is being shown, not said. Any
    // other doubt goes to the question, as missing one would report a false success.
    const [, ...later] = question.split(/\n\s*\n/)
    if (before.trimEnd().endsWith(':') && /^[A-Za-z][^?]*$/.test(later.at(-1) ?? ''))
      return questionIn(later.join('\n\n'))
    return question.replace(/^([^`]*)`$/, '$1') || 'The agent did not say what it needs.'
  }
  return undefined
}
