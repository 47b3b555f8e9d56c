// The hidden markers by which Longhaul finds its own comments and its part of a pull request's
// description. Every later release must read what is written here.
import * as v from 'valibot'
import { parseJson } from '../../system/json.js'
import type { RunMarker } from '../../task/comment.js'
import { digest } from '../../task/names.js'
import type { FindingPrint } from '../../task/tools-state.js'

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
  live: v.optional(v.boolean()),
  heard: v.optional(v.array(v.string())),
  handled: v.optional(v.array(v.string())),
  asked: v.optional(v.array(v.string())),
  stopped: v.optional(v.boolean()),
  head: v.optional(v.string()),
  woken: v.optional(v.array(v.object({ runId: v.string(), why: v.string() }))),
  causes: v.optional(v.array(v.string())),
  unpushed: v.optional(v.array(v.string())),
  now: v.optional(v.array(v.string())),
})

export interface Marker extends RunMarker {
  readonly status: string
  /** The run reads new comments while its agent works. */
  readonly isLive?: boolean
  /** Keys of requests: those on their way to the agent, those that a running agent has taken, and those that had a run of their own. */
  readonly heard?: readonly string[]
  readonly handled?: readonly string[]
  readonly asked?: readonly string[]
  /** Those of `causes` that have woken this very run. */
  readonly ownCauses?: readonly string[]
  /** A person has said stop, so nothing but another request wakes the task. */
  readonly isStopped?: boolean
  /** The last commit that the task has pushed to its pull request. */
  readonly head?: string
  /** The URLs of the artifacts that hold work which no branch or checkpoint has. */
  readonly unpushed?: readonly string[]
}

/** A marker keeps this many keys in each of its lists. */
const MAX_KEYS = 50

const MAX_ARTIFACTS = 5

const newestKeys = (keys: readonly string[] = []): string[] | undefined =>
  keys.length > 0 ? [...new Set(keys)].slice(-MAX_KEYS) : undefined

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
    live: marker.isLive || undefined,
    heard: newestKeys(marker.heard),
    handled: newestKeys(marker.handled),
    asked: newestKeys(marker.asked),
    stopped: marker.isStopped || undefined,
    head: marker.head,
    woken: marker.wakeUps?.length ? [...marker.wakeUps] : undefined,
    causes: newestKeys(marker.causes),
    now: newestKeys(marker.ownCauses),
    unpushed: newestKeys(marker.unpushed)?.slice(-MAX_ARTIFACTS),
  }
  // The name of a check must not end the marker, or break its line.
  const json = JSON.stringify(stored).replace(
    /[<>\u2028\u2029]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  return `<!-- longhaul ${json} -->`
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
    isLive: stored.live,
    heard: stored.heard,
    handled: stored.handled,
    asked: stored.asked,
    isStopped: stored.stopped,
    head: stored.head,
    wakeUps: stored.woken,
    causes: stored.causes,
    ownCauses: stored.now,
    unpushed: stored.unpushed,
  }
}

/** The first line of a reply. It is no task's comment, so it has no status that could go stale. */
export const replyMarker = ({ key, startedAtMs }: RunMarker, reviewThread = 0): string =>
  `<!-- longhaul reply ${key} ${startedAtMs} ${reviewThread} -->`

export const handOverMarker = ({ key, startedAtMs }: RunMarker): string =>
  `<!-- longhaul hand-over ${key} ${startedAtMs} -->`

/** The first line of what is posted for one of the agent's proposals. */
export const proposalMarker = (key: string, startedAtMs: number, id: string): string =>
  `<!-- longhaul proposal ${key} ${startedAtMs} ${id} -->`

/** The first line of a review of `commit`. `id` tells it from others of the same commit. */
export const reviewMarker = (commit: string, id: string): string =>
  `<!-- longhaul review ${commit} ${id} -->`

/** The commit that a review is of. */
export const readReviewMarker = (body: string): string | undefined =>
  /^<!-- longhaul review ([\da-f]+) \w+ -->/.exec(body)?.[1]

export const findingMarker = ({ file, code, words }: FindingPrint): string =>
  `<!-- longhaul finding ${file} ${code} ${words} -->`

export function readFindingMarker(body: string): FindingPrint | undefined {
  const [, file, code, words] = /^<!-- longhaul finding (\w+) (\w+) (\w+) -->/.exec(body) ?? []
  return file && code && words ? { file, code, words } : undefined
}

/** Where an issue of the agent's came from. `title` is a hash, so a person may rename the issue. */
type IssueOrigin = Readonly<Record<'task' | 'run' | 'attempt' | 'title', string>>

export const issueMarker = ({ task, run, attempt, title }: IssueOrigin): string =>
  `<!-- longhaul issue ${task} ${run} ${attempt} ${title} -->`

export function readIssueMarker(body: string): IssueOrigin | undefined {
  const [, task = '', run = '', attempt = '', title] =
    /^<!-- longhaul issue (\w+) (\w*) (\w*) (\w+) -->/.exec(body) ?? []
  return title === undefined ? undefined : { task, run, attempt, title }
}

/** Longhaul's part of a pull request's description, with the id of the task. */
export const formatSection = (id: string, text: string): string =>
  `<!-- longhaul-pull ${id} -->\n${text}\n<!-- longhaul-pull end -->`

export const SECTION = /<!-- longhaul-pull ([\da-f]{16}) -->[^]*?<!-- longhaul-pull end -->/

/** The id of the task that a pull request with this description came from. */
export const taskIdIn = (description: string): string | undefined => SECTION.exec(description)?.[1]

/** Stands in that part, and shows whether a person has changed the title since Longhaul set it. */
export const titleMarker = (title: string): string => `<!-- longhaul-title ${digest(title)} -->`

export const TITLE_MARKER = /<!-- longhaul-title [\da-f]{16} -->/

/** The issue that the task's pull request closes. In the agent's own text, that word is broken. */
export function closedIssueIn(description: string): number | undefined {
  const number = /^Closes #(\d+)\r?$/m.exec(SECTION.exec(description)?.[0] ?? '')?.[1]
  return number === undefined ? undefined : Number(number)
}
