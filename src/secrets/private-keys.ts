import type { Match } from './match.js'
import { isPlaceholderBody } from './placeholders.js'
import { type Span, spansOf } from './view.js'

export const PRIVATE_KEY = 'a private key'

const BEGIN = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g
const END = /-----END [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g
const INTACT = new RegExp(
  String.raw`${BEGIN.source}(?:[\s\w+/=\\:,.]|-(?!----)){40,16384}?${END.source}`,
  'g',
)

/** A run of base64, which does not start at the `n` of an escaped line break. */
const BASE64 = /(?<![A-Za-z\d+/\\])[A-Za-z\d+/]+=*|(?<=\\[nr])[A-Za-z\d+/]+=*/g
const FULL_LINE = 40

/** Room for quotes, a prefix and indentation between two lines, and for a key's own headers. */
const LINE_GAP = 40
const HEADER_GAP = 150

/**
 * Where a text holds a private key. One that is quoted, prefixed or cut is still a chain of long
 * lines of base64 that starts at its first line or ends at its last.
 */
export function findPrivateKeys(text: string): Match[] {
  if (!text.includes('PRIVATE KEY')) return []
  const [begins, ends] = [spansOf(text, BEGIN), spansOf(text, END)]
  // A lone plus sign joins strings in source code.
  const words = spansOf(text, BASE64).filter(([start, end]) => text.slice(start, end) !== '+')
  const chains: [number, number][] = []
  for (const [start, end] of words.filter(([from, to]) => to - from >= FULL_LINE)) {
    const last = chains.at(-1)
    if (last && start - last[1] <= LINE_GAP) last[1] = end
    else chains.push([start, end])
  }
  const keys = chains.flatMap(([start, end]): Span[] => {
    // The last line may be short, so a key reaches up to its END.
    const closing = ends.find(([at]) => at >= end && at - end <= FULL_LINE + 2 * LINE_GAP)
    const isOpened = begins.some(([, at]) => at <= start && start - at <= HEADER_GAP)
    return closing || isOpened ? [[start, closing?.[0] ?? end]] : []
  })
  const isInKey = ([start, end]: Span): boolean =>
    keys.some(([from, to]) => start >= from && end <= to)
  // A key is known by its full lines, which stay the same when it is quoted anew or cut.
  let fullLine = ''
  const lines = words.filter(isInKey).map((span) => {
    if (span[1] - span[0] >= FULL_LINE) fullLine = text.slice(...span)
    return keyMatch(span, fullLine)
  })
  const intact = spansOf(text, INTACT).map((span) => {
    const body = text
      .slice(...span)
      .replace(BEGIN, '')
      .replace(END, '')
    const lastLine = body.match(BASE64)?.findLast((word) => word.length >= FULL_LINE)
    return keyMatch(span, lastLine ?? body.replace(/\\[nr]/g, ' ').trim())
  })
  return [...intact, ...lines]
}

const keyMatch = (span: Span, value: string): Match => ({
  span,
  value,
  label: PRIVATE_KEY,
  isCertain: false,
  isPlaceholder: isPlaceholderBody(value),
})
