// How Claude Code's stdin is kept open, so that it takes messages while it works.
import type { Message } from '../task/inbox-state.js'
import type { Image } from './images.js'

export const STREAMING_FLAGS = ['--input-format', 'stream-json', '--include-hook-events']

export const STREAMING_VARIABLES = {
  CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1',
  CLAUDE_CODE_STARTUP_FAILURE_RESULTS: '1',
}

/** Claude Code calls itself idle while a wake-up is still due, so these would be cut off unseen. */
export const WITHHELD_TOOLS = ['ScheduleWakeup', 'CronCreate']

/** A message as Claude Code reads it from stdin. */
export function inputLines(
  uuid: string,
  { text, interrupts }: Pick<Message, 'text' | 'interrupts'>,
  images: readonly Image[] = [],
): string {
  const blocks = images.map(({ type, bytes }) => ({
    type: 'image',
    source: { type: 'base64', media_type: type, data: bytes.toString('base64') },
  }))
  const content = blocks.length > 0 ? [...blocks, { type: 'text', text }] : text
  const interrupt = { type: 'control_request', request_id: uuid, request: { subtype: 'interrupt' } }
  const message = { type: 'user', uuid, message: { role: 'user', content } }
  return [...(interrupts ? [interrupt] : []), message]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join('')
}

export const refusesStreaming = (stderr: string): boolean =>
  STREAMING_FLAGS.some((flag) => stderr.includes(`unknown option '${flag}'`))
