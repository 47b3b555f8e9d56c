import type { Comments, MarkedComment } from '../forge/github/comments.js'
import type { Goal, Marker } from '../forge/github/marker.js'

// A goal is an issue whose approved plan has steps. All that is known of it is in the marker of its comment.

export interface GoalRecord {
  readonly number: number
  readonly comment: MarkedComment
  readonly goal: Goal
}

/** Only this account's own comment counts, as it says that a person has approved the steps. */
export async function readGoal(
  comments: Comments,
  number: number,
): Promise<GoalRecord | undefined> {
  const comment = (await comments.listOwn(number)).findLast(({ marker }) => marker.goal)
  return comment?.marker.goal && { number, comment, goal: comment.marker.goal }
}

/** Writes the goal's comment if it has changed. */
export async function writeGoal(
  comments: Comments,
  record: GoalRecord,
  render: (marker: Marker, goal: Goal) => string,
  changes: Partial<Marker> = {},
): Promise<GoalRecord> {
  const marker = { ...record.comment.marker, ...changes }
  const body = render(marker, record.goal)
  if (body !== record.comment.body) await comments.edit(record.comment.id, body)
  return { ...record, comment: { ...record.comment, body, marker } }
}
