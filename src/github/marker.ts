import * as v from 'valibot'

const MarkerSchema = v.object({
  v: v.number(),
  /** Which task the comment belongs to. */
  key: v.string(),
  status: v.string(),
  run: v.string(),
  attempt: v.optional(v.string()),
  /** Only for a task without a name. */
  job: v.optional(v.string()),
  /** When this run of the task began, and the time by which it must have reported, in epoch ms. */
  started: v.number(),
  due: v.number(),
  /** The id of the task's checkpoints, by which an answer finds it. */
  checkpoint: v.optional(v.string()),
  /** For an issue of a batch: its failed runs in a row, and how often it had been labelled by then. */
  failures: v.optional(v.number()),
  labellings: v.optional(v.number()),
})

/** The first line of a comment of ours. Later releases must go on reading this form. */
export type Marker = v.InferOutput<typeof MarkerSchema>

/** The part of a marker that stays the same through one run of a task. */
export type RunMarker = Omit<Marker, 'v' | 'status'>

export const formatMarker = (marker: Omit<Marker, 'v'>): string =>
  `<!-- longhaul ${JSON.stringify(v.parse(MarkerSchema, { ...marker, v: 1 }))} -->`

/** Only at the very start, where no text of the agent's ever stands. */
export function readMarker(body: string): Marker | undefined {
  try {
    return v.parse(MarkerSchema, JSON.parse(/^<!-- longhaul (\{.*\}) -->/.exec(body)?.[1] ?? ''))
  } catch {
    return undefined
  }
}

// What Longhaul wrote into a pull request's description stands between these, with the task's id.
export const formatSection = (id: string, text: string): string =>
  `<!-- longhaul-pull ${id} -->\n${text}\n<!-- longhaul-pull end -->`

export const SECTION = /<!-- longhaul-pull ([\da-f]{16}) -->[^]*?<!-- longhaul-pull end -->/
