import { valueOf } from '../claude/arguments.js'
import { partsFor, writeReminder } from '../claude/reminder-hook.js'
import { taskText } from '../options/task-spec.js'
import type { Task } from '../record/task.js'
import { digest } from '../task/identity.js'
import { pendingRequests } from '../task/inbox-state.js'
import { PLANNING_NOTE } from '../task/plan.js'

// What the agent must know at any time, however its conversation has been compacted or resumed.

/** The paragraphs of the system prompt that are the user's or Longhaul's, and `instructions`. */
export const standingNotes = ({ spec: { settings } }: Task, notes: readonly string[]): string[] =>
  [
    valueOf(settings.claudeArgs ?? [], '--append-system-prompt'),
    ...notes,
    settings.instructions,
  ].flatMap((note) => note || [])

/**
 * A resumed conversation keeps the system prompt that it began with. Returns the notes that have come or
 * changed since. For a new conversation, it notes what that begins with.
 */
export function newerNotes(task: Task, notes: readonly string[]): string[] {
  const { attempts, briefing = [] } = task.state.agent
  if (attempts.at(-1)?.isResume) return notes.filter((note) => !briefing.includes(digest(note)))
  task.apply({ kind: 'briefed', digests: notes.map((note) => digest(note)) })
  return []
}

export const newerNotesText = (notes: readonly string[]): string[] =>
  notes.length > 0
    ? ['These standing notes are new, and outrank any older ones that they contradict:', ...notes]
    : []

/** The task with all that has been added to it. */
function reminderText(
  { spec, state: { inbox, verdict, tools } }: Task,
  newer: readonly string[],
): string {
  const criteria = verdict.reviews?.at(-1)?.criteria.map(({ criterion }) => `- ${criterion}`) ?? []
  const asked = pendingRequests(inbox).map(({ words }) => words)
  return [
    taskText(spec, { ...inbox, followUps: [...inbox.followUps, ...asked] }),
    ...(criteria.length > 0
      ? [`Its acceptance criteria, by a reviewer:\n${criteria.join('\n')}`]
      : []),
    ...new Set(
      [
        inbox.lastNews ?? [],
        inbox.lastNews?.includes(inbox.instruction ?? '') ? [] : (inbox.instruction ?? []),
      ].flat(),
    ),
    ...(tools.isPlanning ? [PLANNING_NOTE] : []),
    ...(tools.plan?.approved_by ? [`The approved plan:\n${tools.plan.summary}`] : []),
    ...newerNotesText(newer),
  ].join('\n\n')
}

/** Keeps the files that the hooks print up to date with what people have asked. */
export class Reminder {
  readonly #parts: number
  #requests = -1

  constructor(
    private readonly task: Task,
    private readonly newer: readonly string[] = [],
  ) {
    this.#parts = partsFor(this.text)
  }

  get text(): string {
    return reminderText(this.task, this.newer)
  }

  update(): void {
    const { length } = this.task.state.inbox.requests
    if (length !== this.#requests)
      writeReminder(this.task.directory.forAgent, this.text, this.#parts)
    this.#requests = length
  }
}
