export type Span = readonly [start: number, end: number]

export const spansOf = (text: string, pattern: RegExp): Span[] =>
  Array.from(text.matchAll(pattern), (match) => [match.index, match.index + match[0].length])

/** The spans in order, with those that touch joined into one. */
export function merged(spans: readonly Span[]): Span[] {
  const result: [number, number][] = []
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1)
    if (last && start <= last[1]) last[1] = Math.max(last[1], end)
    else result.push([start, end])
  }
  return result
}

/** A text with some disguise undone, which can still say where each part of it came from. */
export interface View {
  readonly text: string
  readonly toSource: (span: Span) => Span
}

export const plainView = (text: string): View => ({ text, toSource: (span) => span })

/** `text` is `source` with each match of `pattern` replaced by `width` characters. */
function rewritten(source: string, text: string, pattern: RegExp, width: number): View {
  if (text.length === source.length) return plainView(source)
  // From each offset on, the old text is so many characters further along. Most texts never ask.
  let steps: { offset: number; shift: number }[] | undefined
  const locate = (offset: number): number => {
    let shift = 0
    steps ??= spansOf(source, pattern).map(([start, end]) => {
      shift += end - start - width
      return { offset: end - shift, shift }
    })
    let low = -1
    for (let high = steps.length; high - low > 1;) {
      const middle = (low + high) >> 1
      if ((steps[middle]?.offset ?? 0) <= offset) low = middle
      else high = middle
    }
    return offset + (steps[low]?.shift ?? 0)
  }
  return { text, toSource: ([start, end]) => [locate(start), locate(end)] }
}

const LINE_BREAK = /[ \t]{0,8}[\r\n]\s*/g
const PERCENT_CODE = /%[\dA-Fa-f]{2}/g

/** Undoes wrapping: drops line breaks with the blanks around them. */
export const joinLines = (text: string): View =>
  rewritten(text, text.replace(LINE_BREAK, ''), LINE_BREAK, 0)

/** Undoes URL encoding, byte by byte. */
export function decodePercents(text: string): View {
  const decode = (code: string): string => String.fromCharCode(parseInt(code.slice(1), 16))
  return rewritten(text, text.replace(PERCENT_CODE, decode), PERCENT_CODE, 1)
}

const ZEROS = /\0+/g

/** Without its zeros, UTF-16 reads as plain text. */
export const dropZeros = (text: string): View => rewritten(text, text.replace(ZEROS, ''), ZEROS, 0)
