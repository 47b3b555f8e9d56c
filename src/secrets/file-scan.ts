import { createHash } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Finder } from './finder.js'
import { inSourceOf, type Match } from './match.js'
import { LINE_CONTENT } from './redactor.js'
import { dropZeros, type Span, spansOf } from './view.js'
import { searchWindows } from './windows.js'

/** How much of a line on each side of a match tells that line from others. */
const SURROUNDINGS = 200
const NEEDLE_LENGTH = 200

/** The part of a line that a match covers. Lines count from 1, and columns in bytes from 0. */
export interface LinePart {
  readonly line: number
  readonly columns: Span
}

/** A match in a file. */
export interface FileMatch extends Omit<Match, 'span'> {
  readonly parts: readonly LinePart[]
  /** The same for two matches of one value in lines that read the same. */
  readonly lineKey: string
  /** A piece of the match as the file spells it, by which to search other files. */
  readonly needle: string
}

/** A file's bytes as Latin-1, which keeps every byte whatever the encoding. */
export interface FileContent {
  readonly size: number
  readonly read: (start: number, end: number) => string
}

/** A slice of a string keeps the whole string in memory, and a copy does not. */
const copyOf = (text: string): string => Buffer.from(text).toString()

/** What may be secret in a file of any size and encoding. Placeholders are left out. */
export async function scanFile(find: Finder, { size, read }: FileContent): Promise<FileMatch[]> {
  const findInBytes: Finder = (text) => {
    const narrow = text.includes('\0') ? dropZeros(text) : undefined
    const matches = [...find(text), ...(narrow ? find(narrow.text).map(inSourceOf(narrow)) : [])]
    return matches.filter(({ isPlaceholder }) => !isPlaceholder)
  }
  const found: FileMatch[] = []
  let [line, lineStart] = [1, 0]
  for (const { text, offset, start, end, matches } of searchWindows(findInBytes, size, read)) {
    let lineBreak = text.indexOf('\n', start)
    const countLinesUpTo = (position: number): void => {
      for (
        ;
        lineBreak >= 0 && lineBreak < position;
        lineBreak = text.indexOf('\n', lineBreak + 1)
      ) {
        line++
        lineStart = offset + lineBreak + 1
      }
    }
    for (const match of matches) {
      countLinesUpTo(match.span[0])
      found.push(locate(text, match, line, offset + match.span[0] - lineStart))
    }
    countLinesUpTo(end)
    // Timers and signals get their turn during a long file.
    if (offset + end < size) await nextTurn()
  }
  return found
}

function locate(text: string, { span, ...match }: Match, line: number, column: number): FileMatch {
  // A span in joined lines takes in the line breaks that follow it.
  const spelling = text.slice(...span).replace(/(?<![ \t\r\n])[ \t\r\n]+$/, '')
  const stop = span[0] + spelling.length
  const lines = spelling.split('\n')
  const parts = lines.flatMap((content, index) => {
    const shift = index === 0 ? column : 0
    return spansOf(content, LINE_CONTENT).map(([start, end]): LinePart => ({
      line: line + index,
      columns: [shift + start, shift + end],
    }))
  })
  const before = text.slice(Math.max(0, span[0] - Math.min(column, SURROUNDINGS)), span[0])
  const [after = ''] = text.slice(stop, stop + SURROUNDINGS).split(/[\r\n]/, 1)
  const longest = lines.reduce((best, next) => (next.length > best.length ? next : best))
  return {
    ...match,
    value: copyOf(match.value),
    parts,
    lineKey: createHash('sha1').update([before, match.value, after].join('\n')).digest('base64'),
    needle: copyOf(longest.trim().slice(0, NEEDLE_LENGTH)),
  }
}
