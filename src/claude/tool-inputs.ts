import { readEnd } from '../system/files.js'
import { readJson } from '../system/json.js'
import { WireEvent } from './wire.js'

const CAPTURE_WINDOW_BYTES = 16 * 1024 * 1024

export interface ToolUse {
  readonly name: string
  readonly input: Readonly<Record<string, unknown>>
  /** The call has a result that is no error, so it was neither denied nor cut off. */
  readonly hasSucceeded: boolean
}

/** The tool calls at the end of a capture, with their whole and unredacted input. */
export function toolUsesIn(capturePath: string): ToolUse[] {
  const blocks = readEnd(capturePath, CAPTURE_WINDOW_BYTES)
    .split('\n')
    .filter((line) => /"type":"tool_(?:use|result)"/.test(line))
    .flatMap((line) => {
      const event = readJson(WireEvent, line.slice(line.indexOf('{')))
      return (event && 'message' in event && event.message.content) || []
    })
  const succeeded = new Set(
    blocks.filter((block) => !block.is_error).map((block) => block.tool_use_id),
  )
  return blocks
    .filter(({ type }) => type === 'tool_use')
    .map(({ id = '', name = '', input = {} }) => ({ name, input, hasSucceeded: succeeded.has(id) }))
}
