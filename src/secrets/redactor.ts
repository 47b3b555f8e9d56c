import { createFinder, type Finder } from './finder.js'
import { certain } from './secrets.js'
import { merged, type Span } from './view.js'
import { searchWindows } from './windows.js'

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
