import { appendFileSync } from 'node:fs'
import { readEnd, readRange, replaceFile, sizeOf } from '../system/files.js'
import type { LogEntry } from '../task/log-entry.js'
import { brief, formatTime } from '../task/text.js'

const LOG_LIMIT_BYTES = 32 * 1024 * 1024
const VOICE_WIDTH = 9
const INDENT = ' '.repeat('00:00:00 '.length + VOICE_WIDTH)

/** Every later line is indented, so that no text can pass for a line of the monitor's. */
export function formatEntry({ voice, text, atMs }: LogEntry): string {
  const body = text.trimEnd().replace(/\n(?=[^\n])/g, `\n${INDENT}`)
  return `${formatTime(atMs).slice(11, 19)} ${voice.padEnd(VOICE_WIDTH)}${body}\n`
}

/** Past the limit the middle goes, so that the log stays live and keeps its start and its end. */
export function appendToLog(path: string, text: string): void {
  appendFileSync(path, text, { mode: 0o600 })
  const size = sizeOf(path)
  if (size <= LOG_LIMIT_BYTES) return
  const kept = Math.floor(LOG_LIMIT_BYTES / 4)
  const start = readRange(path, 0, kept)
  const end = readRange(path, size - kept, size)
  replaceFile(
    path,
    Buffer.concat([
      start.subarray(0, start.lastIndexOf('\n') + 1),
      Buffer.from('[… the middle of this log was cut, as it outgrew its size limit …]\n'),
      end.subarray(end.indexOf('\n') + 1),
    ]),
  )
}

/** The first line of each of the agent's last few messages and tool calls. */
export function lastSteps(path: string): string {
  const steps = readEnd(path, 64 * 1024).match(/(?<=^[\d:]{8} )(?:claude|tool) .*/gm) ?? []
  return steps
    .slice(-6)
    .map((step) => brief(step, 300))
    .join('\n')
}
