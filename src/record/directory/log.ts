import { appendFileSync } from 'node:fs'
import { readEnd, readPieces, readRange, replaceFile, sizeOf } from '../../system/files.js'
import type { LogEntry } from '../../task/log-entry.js'
import { formatTime, oneLine } from '../../task/text.js'

const LOG_LIMIT_BYTES = 32 * 1024 * 1024
/** No line of the log is longer. */
const LINE_BYTES = 128 * 1024
const VOICE_WIDTH = 9
const INDENT = ' '.repeat('00:00:00 '.length + VOICE_WIDTH)

/** Every later line is indented, so that no text can pass for a line of the monitor's. */
export function formatEntry({ voice, text, atMs }: LogEntry): string {
  const body = text.trimEnd().replace(/\n(?=[^\n])/g, `\n${INDENT}`)
  return `${formatTime(atMs).slice(11, 19)} ${voice.padEnd(VOICE_WIDTH)}${body}\n`
}

/** Past the limit the middle goes, so that the log goes on and keeps its start and its end. */
export function appendToLog(path: string, text: string): void {
  appendFileSync(path, text, { mode: 0o600 })
  const size = sizeOf(path)
  if (size <= LOG_LIMIT_BYTES) return
  const kept = Math.floor(LOG_LIMIT_BYTES / 4)
  const startEnd =
    kept - LINE_BYTES + readRange(path, kept - LINE_BYTES, kept).lastIndexOf('\n') + 1
  const endStart =
    size - kept + readRange(path, size - kept, size - kept + LINE_BYTES).indexOf('\n') + 1
  replaceFile(path, cutOut(path, startEnd, endStart, size))
}

/** In pieces, so that the monitor's memory does not grow with the log. */
function* cutOut(path: string, from: number, to: number, size: number): Generator<Buffer> {
  yield* readPieces(path, 0, from)
  yield Buffer.from('[… the middle of this log was cut, as it outgrew its size limit …]\n')
  yield* readPieces(path, to, size)
}

/** The first line of each of the agent's last few messages and tool calls. */
export function lastSteps(path: string): string {
  const steps = readEnd(path, 64 * 1024).match(/(?<=^[\d:]{8} )(?:claude|tool) .*/gm) ?? []
  return steps
    .slice(-6)
    .map((step) => oneLine(step, 300))
    .join('\n')
}
