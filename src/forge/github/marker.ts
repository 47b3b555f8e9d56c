// The hidden markers by which Longhaul finds its own comments and its part of a pull request's
// description. Every later release must read what is written here.
import * as v from 'valibot'
import { readAs, readJson } from '../../system/json.js'
import { FATES } from '../../task/campaign.js'
import { RunMarker } from '../../task/comment.js'
import { digest } from '../../task/identity.js'
import { type Infer, maybeFlag, maybeText, maybeTexts, text } from '../../task/schema.js'
import type { FindingPrint } from '../../task/tools-state.js'

/** The failed jobs of a commit that Longhaul has had run again, and the ids of their failed check runs. */
const Rerun = v.object({
  head: text,
  names: v.array(text),
  checks: v.array(v.number()),
  at: v.number(),
})
export type Rerun = Infer<typeof Rerun>

/** An approved plan whose steps have become issues. The names are frozen. */
const Goal = v.object({
  /** The plan's id, who has approved it with what note, and when. */
  plan: text,
  by: text,
  note: text,
  at: v.number(),
  /** How often a person has asked for it since. That gives steps that were set aside another try. */
  asked: v.number(),
  /** In US dollars, for the planning and all steps. Absent where there is none. */
  budget: v.optional(v.number()),
  /** What each conversation has cost, by its issue and its start. */
  spent: v.record(text, v.number()),
  steps: v.array(
    v.object({
      issue: v.number(),
      needs: v.array(v.number()),
      /** `closed` if a person has closed its issue, or that is gone. */
      state: v.picklist([...FATES, 'closed']),
      /** How the last run of an unfinished step has ended. */
      status: maybeText,
      reason: maybeText,
      pull: v.optional(v.number()),
    }),
  ),
})
export type Goal = Infer<typeof Goal>

const Marker = v.object({
  ...RunMarker.entries,
  status: text,
  /** The run reads new comments while its agent works. */
  isLive: maybeFlag,
  /** Keys of requests: those on their way to the agent, those that a running agent has taken, and those that had a run of their own. */
  heard: maybeTexts,
  handled: maybeTexts,
  asked: maybeTexts,
  /** Those of `causes` that have woken this very run. */
  ownCauses: maybeTexts,
  /** A person has said stop, so nothing but another request wakes the task. */
  isStopped: maybeFlag,
  /** The last commit that the task has pushed to its pull request. */
  head: maybeText,
  /** The commits by which Longhaul has brought the pull request up to date with its stack since. */
  restacked: maybeTexts,
  rerun: v.optional(Rerun),
  /** Review has been requested from `requester`, or cannot be. */
  isReviewRequested: maybeFlag,
  /** The URLs of the artifacts that hold work which no branch or checkpoint has. */
  unpushed: maybeTexts,
  /** No plan has been approved yet. */
  isPlanning: maybeFlag,
  goal: v.optional(Goal),
})
export type Marker = Infer<typeof Marker>

/** Format 1 of a comment's first line has the fields in this order, under these names. */
const STORED_AS: Readonly<Record<keyof Marker, string>> = {
  key: 'key',
  status: 'status',
  runId: 'run',
  runAttempt: 'attempt',
  jobId: 'job',
  startedAtMs: 'started',
  dueAtMs: 'due',
  checkpointId: 'checkpoint',
  failures: 'failures',
  labellings: 'labellings',
  isLive: 'live',
  heard: 'heard',
  handled: 'handled',
  asked: 'asked',
  isStopped: 'stopped',
  head: 'head',
  wakeUps: 'woken',
  causes: 'causes',
  ownCauses: 'now',
  unpushed: 'unpushed',
  requester: 'requester',
  requestedAtMs: 'requested',
  restacked: 'restacked',
  rerun: 'rerun',
  isReviewRequested: 'reviewer',
  isPlanning: 'planning',
  goal: 'goal',
}

/** A marker keeps this many keys in each of its lists. */
export const MAX_KEYS = 50

const MAX_ARTIFACTS = 5

/** A list keeps its newest entries, each once. What is false or empty is left out. */
function toStore(name: string, value: unknown): unknown {
  if (!Array.isArray(value)) return value === false ? undefined : value
  const kept = [...new Set(value)].slice(name === 'unpushed' ? -MAX_ARTIFACTS : -MAX_KEYS)
  return kept.length > 0 ? kept : undefined
}

export function formatMarker(marker: Marker): string {
  const stored: Record<string, unknown> = { v: 1 }
  for (const [name, as] of Object.entries(STORED_AS))
    stored[as] = toStore(name, marker[name as keyof Marker])
  // The name of a check must not end the marker, or break its line.
  const json = JSON.stringify(stored).replace(
    /[<>\u2028\u2029]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  return `<!-- longhaul ${json} -->`
}

/** A marker counts only at the very start of a comment, where no text of the agent's ever stands. */
export function readMarker(body: string): Marker | undefined {
  const stored = readJson(
    v.looseObject({ v: v.number() }),
    /^<!-- longhaul (\{.*\}) -->/.exec(body)?.[1],
  )
  const fields = Object.entries(STORED_AS).map(([name, as]) => [name, stored?.[as]])
  return readAs(Marker, Object.fromEntries(fields))
}

/** A task's comment with some fields of its marker changed. */
export const withMarkerChanged = (
  { body, marker }: { body: string; marker: Marker },
  changes: Partial<Marker>,
): string =>
  body.replace(/^<!-- longhaul \{.*?\} -->/, () => formatMarker({ ...marker, ...changes }))

/** The first line of a reply. It is no task's comment, so it has no status that could go stale. */
export const replyMarker = ({ key, startedAtMs }: RunMarker, reviewThread = 0): string =>
  `<!-- longhaul reply ${key} ${startedAtMs} ${reviewThread} -->`

export const handOverMarker = ({ key, startedAtMs }: RunMarker): string =>
  `<!-- longhaul hand-over ${key} ${startedAtMs} -->`

/** The first line of what is posted for one of the agent's proposals. */
export const proposalMarker = (key: string, startedAtMs: number, id: string): string =>
  `<!-- longhaul proposal ${key} ${startedAtMs} ${id} -->`

/** Stands above a plan wherever that is shown. */
export const planMarker = (id: string): string => `<!-- longhaul-plan ${id} -->`

/** The first line of the issue of a plan's step. Steps count from 1. */
export const stepMarker = (goal: number, plan: string, step: number): string =>
  `<!-- longhaul step ${goal} ${plan} ${step} -->`

export function readStepMarker(body: string): { readonly goal: number } | undefined {
  const goal = /^<!-- longhaul step (\d+) \w+ \d+ -->/.exec(body)?.[1]
  return goal === undefined ? undefined : { goal: Number(goal) }
}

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

/** Stands there too, and shows whether the words that set the task have changed since. */
export const wordsMarker = (hash: string): string => `<!-- longhaul-words ${hash} -->`

export const wordsHashIn = (description: string): string | undefined =>
  /^<!-- longhaul-words (\w+) -->/m.exec(description)?.[1]

/** The issue that the task's pull request closes. In the agent's own text, that word is broken. */
export function closedIssueIn(description: string): number | undefined {
  const number = /^(?:Closes|Refs) #(\d+)\r?$/m.exec(SECTION.exec(description)?.[0] ?? '')?.[1]
  return number === undefined ? undefined : Number(number)
}

/** What a stacked pull request is built on. The names are frozen. */
export const StackedOn = v.object({
  /** The branch that the whole stack is to go into. */
  trunk: text,
  /** The branches of its needs that are not merged yet, and the commit of each that it holds. */
  needs: v.array(v.object({ branch: text, commit: text })),
  /** It has built on work that is in the trunk by now. */
  hasMerged: maybeFlag,
})
export type StackedOn = Infer<typeof StackedOn>

export const STACK_BLOCK = /^<!-- longhaul-stack (\S*) -->\r?\n[^]*?<!-- longhaul-stack end -->/m

export const stackBlock = (stack: StackedOn, note: string): string =>
  `<!-- longhaul-stack ${Buffer.from(JSON.stringify(stack)).toString('base64')} -->\n\n${note}\n\n<!-- longhaul-stack end -->`

export const stackIn = (description: string): StackedOn | undefined =>
  readJson(StackedOn, Buffer.from(STACK_BLOCK.exec(description)?.[1] ?? '', 'base64').toString())
