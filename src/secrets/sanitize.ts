import stripAnsi from 'strip-ansi'
import type { Redact } from './redactor.js'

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
