// The agent's own list of steps, as its todo tools tell it.
import * as v from 'valibot'
import { oneLine } from '../task/text.js'
import type { Sanitize } from './tool-call.js'

export interface ChecklistItem {
  readonly id: string
  readonly text: string
  /** `pending`, `in_progress` or `completed`. */
  readonly state: string
}

export type ChecklistChange =
  | { readonly kind: 'replace'; readonly items: readonly ChecklistItem[] }
  | { readonly kind: 'add'; readonly text: string }
  | {
      readonly kind: 'update'
      readonly id: string
      readonly text?: string
      readonly state?: string
    }

const MAX_ITEMS = 100
const maybeText = v.optional(v.string())

const TodoWrite = v.object({
  todos: v.array(v.object({ content: v.string(), status: v.string() })),
})
const TaskCreate = v.object({ subject: v.string() })
const TaskUpdate = v.object({ taskId: v.string(), subject: maybeText, status: maybeText })

/** What a tool call does to the checklist, if anything. */
export function checklistChange(
  name: string,
  input: unknown,
  sanitize: Sanitize,
): ChecklistChange | undefined {
  const safe = (text: string): string => oneLine(sanitize(text), 200)
  if (name === 'TodoWrite' && v.is(TodoWrite, input)) {
    const items = input.todos
      .slice(0, MAX_ITEMS)
      .map(({ content, status }) => ({ id: '', text: safe(content), state: status }))
    return { kind: 'replace', items }
  }
  if (name === 'TaskCreate' && v.is(TaskCreate, input))
    return { kind: 'add', text: safe(input.subject) }
  if (name !== 'TaskUpdate' || !v.is(TaskUpdate, input)) return undefined
  return {
    kind: 'update',
    id: input.taskId,
    text: input.subject && safe(input.subject),
    state: input.status,
  }
}

/** Claude Code numbers the items from 1, in the order in which they were added. */
export function checklistAfter(changes: readonly ChecklistChange[]): ChecklistItem[] {
  const items = changes.reduce<readonly ChecklistItem[]>((list, change) => {
    if (change.kind === 'replace') return change.items
    if (change.kind === 'add')
      return [...list, { id: String(list.length + 1), text: change.text, state: 'pending' }]
    return list.map((item) =>
      item.id === change.id
        ? { id: item.id, text: change.text ?? item.text, state: change.state ?? item.state }
        : item,
    )
  }, [])
  return items.filter(({ state }) => state !== 'deleted')
}

/** The changes so far and one more, in bounded memory. */
export const withChange = (
  changes: readonly ChecklistChange[],
  change: ChecklistChange,
): readonly ChecklistChange[] =>
  change.kind === 'replace' ? [change] : [...changes, change].slice(0, 5 * MAX_ITEMS)
