import type { Finder } from './finder.js'
import type { Match } from './match.js'

/** A long text is searched in windows, so that memory does not grow with it. */
const WINDOW = 512 * 1024

/** Read on both sides of a window, and longer than any secret, so that none is seen only in part. */
const MARGIN = 64 * 1024

export interface Window {
  /** The window with its margins, and where that starts in the whole text. */
  readonly text: string
  readonly offset: number
  /** The window itself, in `text`. */
  readonly start: number
  readonly end: number
  /** Those that start in the window, in order. Their spans are in `text`. */
  readonly matches: readonly Match[]
}

/** Searches a text of `length` characters, of which `read` returns any part. */
export function* searchWindows(
  find: Finder,
  length: number,
  read: (start: number, end: number) => string,
): Generator<Window> {
  for (let from = 0; from < length; from += WINDOW) {
    const offset = Math.max(0, from - MARGIN)
    const text = read(offset, Math.min(length, from + WINDOW + MARGIN))
    const [start, end] = [from - offset, Math.min(text.length, from - offset + WINDOW)]
    const matches = find(text)
      .filter(({ span }) => span[0] >= start && span[0] < end)
      .sort((a, b) => a.span[0] - b.span[0])
    yield { text, offset, start, end, matches }
  }
}
