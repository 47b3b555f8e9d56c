// The hidden markers by which Longhaul finds its own comments and its part of a pull request's
// description. Every later release must read what is written here.
import * as v from 'valibot'
import { parseJson } from '../system/json.js'
import type { RunMarker } from '../task/comment.js'

/** Format 1 of a comment's first line. */
const StoredMarker = v.object({
  v: v.number(),
  key: v.string(),
  status: v.string(),
  run: v.string(),
  attempt: v.optional(v.string()),
  job: v.optional(v.string()),
  started: v.number(),
  due: v.number(),
  checkpoint: v.optional(v.string()),
  failures: v.optional(v.number()),
  labellings: v.optional(v.number()),
})

export interface Marker extends RunMarker {
  readonly status: string
}

export function formatMarker(marker: Marker): string {
  const stored: v.InferOutput<typeof StoredMarker> = {
    v: 1,
    key: marker.key,
    status: marker.status,
    run: marker.runId,
    attempt: marker.runAttempt,
    job: marker.jobId,
    started: marker.startedAtMs,
    due: marker.dueAtMs,
    checkpoint: marker.checkpointId,
    failures: marker.failures,
    labellings: marker.labellings,
  }
  return `<!-- longhaul ${JSON.stringify(stored)} -->`
}

/** A marker counts only at the very start of a comment, where no text of the agent's ever stands. */
export function readMarker(body: string): Marker | undefined {
  const stored = parseJson(/^<!-- longhaul (\{.*\}) -->/.exec(body)?.[1] ?? '')
  if (!v.is(StoredMarker, stored)) return undefined
  return {
    key: stored.key,
    status: stored.status,
    runId: stored.run,
    runAttempt: stored.attempt,
    jobId: stored.job,
    startedAtMs: stored.started,
    dueAtMs: stored.due,
    checkpointId: stored.checkpoint,
    failures: stored.failures,
    labellings: stored.labellings,
  }
}

/** Longhaul's part of a pull request's description, with the id of the task. */
export const formatSection = (id: string, text: string): string =>
  `<!-- longhaul-pull ${id} -->\n${text}\n<!-- longhaul-pull end -->`

export const SECTION = /<!-- longhaul-pull ([\da-f]{16}) -->[^]*?<!-- longhaul-pull end -->/

/** The id of the task that a pull request with this description came from. */
export const taskIdIn = (description: string): string | undefined => SECTION.exec(description)?.[1]
