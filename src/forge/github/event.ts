import * as v from 'valibot'
import type { Environment } from '../../system/environment.js'
import { readIfPresent } from '../../system/files.js'
import { readAs } from '../../system/json.js'
import { type Account, accountOf, RawUser } from './accounts.js'
import { type Issue, RawIssue, toIssue } from './issues.js'
import { isFork, type Pull, RawPull, toPull } from './pulls.js'
import { placeInDiff } from './reviews.js'
import type { WorkflowRun } from './workflow-run.js'

const text = v.nullish(v.string())
const Repository = v.nullish(v.object({ full_name: v.string() }))

const CommentOrReview = v.object({
  id: v.number(),
  body: text,
  created_at: text,
  updated_at: text,
  submitted_at: text,
  pull_request_review_id: v.nullish(v.number()),
  path: v.optional(v.string()),
  line: v.nullish(v.number()),
  original_line: v.nullish(v.number()),
  diff_hunk: text,
  in_reply_to_id: v.nullish(v.number()),
})

const Upstream = v.object({ event: text, head_repository: Repository })

const CheckedHead = v.object({
  head_sha: v.string(),
  head_branch: text,
  check_suite: v.optional(v.object({ head_branch: text })),
})

const RepositoryLink = v.partial(v.object({ id: v.number(), url: v.string() }))

const WithPulls = v.object({
  pull_requests: v.array(
    v.object({
      number: v.number(),
      base: v.optional(v.object({ repo: v.optional(RepositoryLink) })),
    }),
  ),
})

/** A run lists every pull request from its branch, also those that a fork has opened into itself. */
function isInto(
  base: v.InferOutput<typeof RepositoryLink> | undefined,
  id: number | undefined,
  { owner, repo }: WorkflowRun,
): boolean {
  if (base?.id !== undefined && id !== undefined) return base.id === id
  return base?.url?.toLowerCase().endsWith(`/repos/${owner}/${repo}`.toLowerCase()) ?? true
}

/** An issue or a pull request. */
export type Thread = Pick<Issue, 'number' | 'isPull'>

export interface EventComment {
  readonly id: number
  readonly body: string
  /** The review that the comment is, or is part of. */
  readonly review?: number
  /** Set if the comment is on a line of a diff. */
  readonly line?: { readonly place: string; readonly hunk: string; readonly thread: number }
}

/** The event that started the job, as it was when it happened. */
export interface WorkflowEvent {
  readonly name: string
  readonly action: string | undefined
  readonly sender: Account | undefined
  readonly atMs: number
  readonly label: string | undefined
  /** The account that has just been assigned. */
  readonly assignee?: string
  readonly subject: Issue | undefined
  /** The subject, or else the pull request that a check or a `workflow_run` belongs to. */
  readonly thread: Thread | undefined
  readonly pushedBranch: string | undefined
  /** An `issue_comment` event lacks this, even on a pull request. */
  readonly pull: Pull | undefined
  readonly comment: EventComment | undefined
  /** The run that a `workflow_run` follows. */
  readonly upstream: { readonly event: string; readonly isFork: boolean } | undefined
  /** What a CI run, a check or a commit status was about. */
  readonly checked?: { readonly commit: string; readonly branch: string | undefined }
  /** Why the pull request was taken out of the merge queue. */
  readonly dequeueReason?: string
  readonly defaultBranch: string | undefined
}

export function readEvent(environment: Environment, run: WorkflowRun): WorkflowEvent {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_REF: ref = '' } = environment
  const json = readIfPresent(environment.GITHUB_EVENT_PATH ?? '') ?? '{}'
  const payload = v.parse(v.record(v.string(), v.unknown()), JSON.parse(json))
  // Each part is read by itself, since one name stands for different things in different events.
  const part = <T>(key: string, shape: v.GenericSchema<unknown, T>): T | undefined =>
    readAs(shape, payload[key])
  const issue = part('issue', RawIssue)
  const rawSubject = issue ?? part('pull_request', RawIssue)
  const subject = rawSubject && toIssue(rawSubject, !issue || Boolean(issue.pull_request))
  const pull = part('pull_request', RawPull)
  const review = part('review', CommentOrReview)
  const comment =
    part('comment', CommentOrReview) ?? (review && { ...review, pull_request_review_id: review.id })
  const upstream = part('workflow_run', Upstream)
  const repositoryId = part('repository', RepositoryLink)?.id
  const checked = ['workflow_run', 'check_suite', 'check_run']
    .flatMap((key) => part(key, WithPulls)?.pull_requests ?? [])
    .find(({ base }) => isInto(base?.repo, repositoryId, run))
  const [head] = ['workflow_run', 'check_suite', 'check_run'].flatMap(
    (key) => part(key, CheckedHead) ?? [],
  )
  const commit = name === 'status' ? part('sha', v.string()) : head?.head_sha
  const Branches = v.array(v.object({ name: v.string(), commit: v.object({ sha: v.string() }) }))
  const branch =
    head?.head_branch ??
    head?.check_suite?.head_branch ??
    part('branches', Branches)?.find((one) => one.commit.sha === commit)?.name
  const sender = part('sender', RawUser)
  // A review's comments are created as they are drafted, and updated when it is submitted.
  const postedAt = comment?.path === undefined ? undefined : comment.updated_at
  const at = postedAt ?? comment?.submitted_at ?? comment?.created_at ?? rawSubject?.updated_at
  return {
    name,
    action: part('action', v.string()),
    sender: sender ? accountOf(sender) : undefined,
    atMs: at ? Date.parse(at) : Date.now(),
    label: part('label', v.object({ name: v.string() }))?.name,
    assignee: part('assignee', RawUser)?.login,
    subject,
    thread: subject ?? (checked && { number: checked.number, isPull: true }),
    pushedBranch: name === 'push' ? /^refs\/heads\/(.+)/.exec(ref)?.[1] : undefined,
    pull: pull && toPull(pull, run),
    comment: comment && toEventComment(comment),
    upstream: upstream && {
      event: upstream.event ?? '',
      isFork: isFork(upstream.head_repository, run),
    },
    checked: commit === undefined ? undefined : { commit, branch },
    dequeueReason: payload.action === 'dequeued' ? (part('reason', v.string()) ?? '') : undefined,
    defaultBranch: part('repository', v.object({ default_branch: v.string() }))?.default_branch,
  }
}

function toEventComment(raw: v.InferOutput<typeof CommentOrReview>): EventComment {
  const { id, path, diff_hunk: hunk, in_reply_to_id: first } = raw
  const comment = { id, body: raw.body ?? '', review: raw.pull_request_review_id ?? undefined }
  if (path === undefined) return comment
  const line = { place: placeInDiff({ ...raw, path }), hunk: hunk ?? '', thread: first ?? id }
  return { ...comment, line }
}
