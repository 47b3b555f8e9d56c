// How Claude Code is kept open for messages, and what an older one lacks for that.
import type { Message } from '../task/messages.js'
import type { Image } from './images.js'

export const LIVE_FLAGS = ['--input-format', 'stream-json', '--include-hook-events']

export const LIVE_VARIABLES = {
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

export const refusesLiveFlag = (stderr: string): boolean =>
  LIVE_FLAGS.some((flag) => stderr.includes(`unknown option '${flag}'`))

export const outdatedWarning = (version: string | undefined, lacksHookEvents: boolean): string =>
  `${version ? `Claude Code ${version}` : 'This Claude Code'} lacks ${lacksHookEvents ? '`--include-hook-events` and ' : ''}the events of a live session. Guidance and the wind-down restart the agent${lacksHookEvents ? ', a hook that outlasts `stall-timeout` counts as a hang,' : ''} and long background work may be cut off. Update it, or leave \`claude-path\` out.`
