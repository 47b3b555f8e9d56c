import type { Sanitize } from '../claude/tool-call.js'
import { readRange, sizeOf } from '../system/files.js'
import { truncateMiddle } from '../task/text.js'

const WHOLE_LENGTH = 8000
const FIRST_ERROR_LENGTH = 3000
const END_LENGTH = 4500

/** Far more is cleaned than is kept, so that a secret cut at the edge of a window is never shown. */
const WINDOW_BYTES = 128 * 1024

const ERROR_LINE =
  /^(?![ \t]*(?:ok\b|[✓✔√]|PASS\b|# Subtest))[^\n]{0,400}?(?:(?<!\b(?:0|no) )(?:\b|(?<=[a-z])(?=E))(?:error|exception|fail(?:ed|ure)?|fatal|panic(?:ked)?|traceback|not ok)\b(?!:? 0\b)|[✕✖✗●])/im

/** The part of a failed check's output that says why: its first error, and its end. */
export function excerptOf(path: string, sanitize: Sanitize): string {
  const size = sizeOf(path)
  const window = (start: number): string =>
    sanitize(readRange(path, start, start + WINDOW_BYTES).toString())
  const ending = window(size - WINDOW_BYTES).trimEnd()
  if (size <= WINDOW_BYTES && ending.length <= WHOLE_LENGTH) return ending.trim()
  const end = ending.slice(-END_LENGTH).replace(/^.{0,300}\n/, '')
  return `${firstError(path, size, window) || window(0).slice(0, FIRST_ERROR_LENGTH)}\n[… output cut …]\n${end}`.toWellFormed()
}

function firstError(path: string, size: number, window: (start: number) => string): string {
  const stride = WINDOW_BYTES / 2
  for (let offset = 0; offset < size; offset += stride) {
    // Cleaning is the slow part, so a stretch without a telling word is skipped as it is.
    const raw = readRange(path, offset, offset + stride + 1024).toString()
    if (!/error|exception|fail|fatal|panic|traceback|not ok|[✕✖✗●]/i.test(raw)) continue
    const lines = window(Math.max(0, offset - stride / 2)).split('\n')
    const whole = lines.slice(offset > 0 ? 1 : 0, offset + stride * 1.5 < size ? -1 : undefined)
    const index = whole.findIndex((line) => ERROR_LINE.test(line))
    if (index < 0) continue
    const context = whole
      .slice(Math.max(0, index - 3), index + 30)
      .map((line) => truncateMiddle(line, 500))
    return context.join('\n').slice(0, FIRST_ERROR_LENGTH)
  }
  return ''
}
