import type { Span } from './shapes.js'

/** A text with some disguise undone, which can still say where each part of it came from. */
export interface View {
  readonly text: string
  readonly toSource: (span: Span) => Span
}

export const plainView = (text: string): View => ({ text, toSource: (span) => span })

/** Replaces each match of `pattern` with one character or none. */
function rewrite(view: View, pattern: RegExp, replace: (match: string) => string): View {
  // From each offset in the new text on, the old text is so many characters further along.
  const offsets = [0]
  const shifts = [0]
  let shift = 0
  const text = view.text.replace(pattern, (match: string, index: number) => {
    const replacement = replace(match)
    offsets.push(index - shift + replacement.length)
    shifts.push((shift += match.length - replacement.length))
    return replacement
  })
  if (offsets.length === 1) return view
  const locate = (offset: number): number => {
    let low = 0
    for (let high = offsets.length; high - low > 1;) {
      const middle = (low + high) >> 1
      if ((offsets[middle] ?? 0) <= offset) low = middle
      else high = middle
    }
    return offset + (shifts[low] ?? 0)
  }
  return { text, toSource: ([start, end]) => view.toSource([locate(start), locate(end)]) }
}

/** Undoes wrapping: drops line breaks with the blanks around them. */
export const joinLines = (view: View): View => rewrite(view, /[ \t]{0,8}[\r\n]\s*/g, () => '')

/** Undoes URL encoding, byte by byte. */
export const decodePercents = (view: View): View =>
  rewrite(view, /%[\dA-Fa-f]{2}/g, (code) => String.fromCharCode(parseInt(code.slice(1), 16)))
