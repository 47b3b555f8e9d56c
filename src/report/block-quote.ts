import { fencesAndQuotes } from '../system/markdown.js'
import { inertProseWithCode } from './code-spans.js'
import { fenced } from './escape-markdown.js'

/** Fences that GitHub renders as something other than code. */
const RENDERED = /^(?:mermaid|geojson|topojson|stl|math|suggestion)$/i

/** The agent's message as a block quote, whose end closes whatever the message left open. */
export const blockQuote = (message: string): string => inert(message, String).replace(/^/gm, '> ')

/** The agent's text as Markdown, without the comments that a template leaves in it. */
export const inertMarkdown = (text: string): string =>
  inert(text, (prose) => prose.replace(/^ {0,3}<!--[^]*?-->[ \t]*\n?/gm, '')).trim()

function inert(message: string, tidy: (prose: string) => string): string {
  const lines = message.split(/\r\n?|\n/)
  const parts: string[] = []
  let next = 0
  const takeProse = (end: number): void => {
    if (end > next) parts.push(inertProseWithCode(tidy(lines.slice(next, end).join('\n'))))
  }
  for (const block of /```|~~~/.test(message) ? fencesAndQuotes(message) : []) {
    if (block.kind !== 'fence' || !block.isClosed) continue
    takeProse(block.start)
    parts.push(fenced(block.code, RENDERED.test(block.language) ? '' : block.language))
    next = block.end
  }
  takeProse(lines.length)
  return parts.join('\n')
}
