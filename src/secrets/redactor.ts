import { createFinder, type Finder } from './finder.js'
import { certain } from './secrets.js'
import { merged, type Span } from './view.js'
import { searchWindows } from './windows.js'
import stripAnsi from 'strip-ansi'

export const REDACTED = '***'

/** Takes the secrets out of a text. It keeps every line break. */
export type Redact = (text: string) => string

/** Takes out all that `find` finds, placeholders too: a log loses nothing by that. */
export const redactorOf =
  (find: Finder): Redact =>
  (text) => {
    const spans: Span[] = []
    for (const { offset, matches } of searchWindows(find, text.length, (start, end) =>
      text.slice(start, end),
    )) {
      for (const { span } of matches) spans.push([offset + span[0], offset + span[1]])
    }
    return blankOut(text, spans)
  }

export const createRedactor = (secrets: readonly string[]): Redact =>
  redactorOf(createFinder(secrets.map((value) => certain(value, 'a secret'))))

/** A line without the blanks around it. */
export const LINE_CONTENT = /[^ \t\r\n](?:[^\r\n]*[^ \t\r\n])?/g

function blankOut(text: string, spans: readonly Span[]): string {
  let result = ''
  let position = 0
  for (const [start, end] of merged(spans)) {
    result += text.slice(position, start)
    result += text.slice(start, end).replace(LINE_CONTENT, REDACTED)
    position = end
  }
  return result + text.slice(position)
}

// Control characters apart from tab and line feed, and the ones that reorder or break lines.
// eslint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g

/** A progress bar redraws its line after a carriage return. Only the last frame was meant to stay. */
const lastFrames = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.split('\r').findLast((frame) => frame !== '') ?? '')
    .join('\n')

/** Makes any output fit for people: no secrets, escape codes or control characters. */
export const createSanitizer =
  (redact: Redact): Redact =>
  (raw) => {
    // Before, as stripping could bite a character off a secret; after, as it could join its halves.
    const redacted = redact(raw)
    const stripped = stripAnsi(redacted)
    const plain = (stripped.includes('\r') ? lastFrames(stripped) : stripped).replace(CONTROLS, '')
    return plain === redacted ? plain : redact(plain)
  }
