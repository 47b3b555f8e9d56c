// Reads a request to the model as a list of what has happened.
import type { ModelRequest } from '../../testkit/model.js'

interface Block {
  type: string
  text?: string
  id?: string
  name?: string
  input?: unknown
  tool_use_id?: string
  content?: unknown
  is_error?: boolean
}

export interface ToolCall {
  kind: 'call'
  tool: string
  /** As JSON, like the output. */
  input: string
  result?: { output: string; isError: boolean }
}

/** A notice is Claude Code's word that background work has ended. */
export type Entry = ToolCall | { kind: 'said' | 'prompt' | 'notice'; text: string }

const REMINDER = /<system-reminder>.*?<\/system-reminder>/gs
const isNotice = (text: string) => text.includes('<task-notification>')

export function entriesOf({ body }: ModelRequest): Entry[] {
  const blocks = body.messages.flatMap(({ role, content }) => {
    const parts: Block[] = typeof content === 'string' ? [{ type: 'text', text: content }] : content
    return parts.map((block) => ({ ...block, role }))
  })
  return blocks.flatMap(({ role, type, text = '', id, name = '', input }): Entry[] => {
    if (type === 'tool_use') {
      const answer = blocks.find((block) => block.tool_use_id === id)
      const result = answer && {
        output: JSON.stringify(answer.content ?? ''),
        isError: answer.is_error ?? false,
      }
      return [{ kind: 'call', tool: name, input: JSON.stringify(input), result }]
    }
    if (type !== 'text') return []
    if (role === 'assistant') return [{ kind: 'said', text }]
    const words = text.replace(REMINDER, '').trim()
    if (role === 'user' && words && !isNotice(words)) return [{ kind: 'prompt', text }]
    return isNotice(text) ? [{ kind: 'notice', text }] : []
  })
}
