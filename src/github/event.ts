import * as v from 'valibot'
import type { Environment } from '../system/environment.js'
import { accountOf, type Account, type Issue } from './issues.js'
import { isFork, toPull, type Pull } from './pulls.js'
import { placeInDiff } from './reviews.js'
import { readPayload, type WorkflowRun } from './workflow-run.js'

const text = v.nullish(v.string())
const User = v.nullish(v.object({ login: v.string(), type: v.optional(v.string()) }))
const Repository = v.nullish(v.object({ full_name: v.string() }))

const Subject = v.object({
  number: v.number(),
  title: text,
  body: text,
  user: User,
  updated_at: text,
  pull_request: v.optional(v.unknown()),
})

const PullRequest = v.object({
  number: v.number(),
  state: v.optional(v.string()),
  body: text,
  head: v.object({ ref: v.string(), sha: v.string(), repo: Repository }),
  base: v.object({ ref: v.string(), sha: v.optional(v.string()) }),
})

const Words = v.object({
  id: v.number(),
  body: text,
  created_at: text,
  submitted_at: text,
  path: v.optional(v.string()),
  line: v.nullish(v.number()),
  original_line: v.nullish(v.number()),
  diff_hunk: text,
  in_reply_to_id: v.nullish(v.number()),
})

const Upstream = v.object({ event: text, head_repository: Repository })

export interface EventComment {
  readonly id: number
  readonly body: string
  /** For a comment on a line. */
  readonly line?: { readonly place: string; readonly hunk: string; readonly thread: number }
}

/** The event that started the job, as it was when it happened. */
export interface WorkflowEvent {
  readonly name: string
  readonly action: string | undefined
  readonly sender: Account | undefined
  readonly atMs: number
  readonly label: string | undefined
  readonly subject: Issue | undefined
  /** Comments on a pull request come without it. */
  readonly pull: Pull | undefined
  readonly said: EventComment | undefined
  /** The run that a `workflow_run` follows. */
  readonly upstream: { readonly event: string; readonly isFork: boolean } | undefined
  readonly defaultBranch: string | undefined
}

export function readEvent(environment: Environment, run: WorkflowRun): WorkflowEvent {
  const payload = v.parse(v.record(v.string(), v.unknown()), readPayload(environment))
  // Each part is read by itself, since one name stands for different things in different events.
  const part = <T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined => {
    const parsed = v.safeParse(schema, payload[name])
    return parsed.success ? parsed.output : undefined
  }
  const issue = part('issue', Subject)
  const subject = issue ?? part('pull_request', Subject)
  const pull = part('pull_request', PullRequest)
  const words = part('comment', Words) ?? part('review', Words)
  const upstream = part('workflow_run', Upstream)
  const sender = part('sender', User)
  const at = words?.created_at ?? words?.submitted_at ?? subject?.updated_at
  return {
    name: environment.GITHUB_EVENT_NAME ?? '',
    action: part('action', v.string()),
    sender: sender ? accountOf(sender) : undefined,
    atMs: at ? Date.parse(at) : Date.now(),
    label: part('label', v.object({ name: v.string() }))?.name,
    subject: subject && {
      number: subject.number,
      title: subject.title ?? '',
      body: subject.body ?? '',
      author: accountOf(subject.user),
      isPull: !issue || Boolean(issue.pull_request),
    },
    pull: pull && toPull(pull, run),
    said: words && toSaid(words),
    upstream: upstream && {
      event: upstream.event ?? '',
      isFork: isFork(upstream.head_repository, run),
    },
    defaultBranch: part('repository', v.object({ default_branch: v.string() }))?.default_branch,
  }
}

function toSaid(words: v.InferOutput<typeof Words>): EventComment {
  const { id, body, path, diff_hunk: hunk, in_reply_to_id: first } = words
  const line =
    path === undefined
      ? undefined
      : { place: placeInDiff({ ...words, path }), hunk: hunk ?? '', thread: first ?? id }
  return { id, body: body ?? '', line }
}
