// Events as GitHub sends them. Each is a copy, so later changes on the stand-in do not reach it.
import { type GitHub, MAINTAINER, REPOSITORY } from './github.js'
import type { Account, Fields, Issue, Pull, Remark } from './resources.js'

export interface WorkflowEvent {
  name: string
  payload: unknown
  ref?: string
}

const repository = { id: 1, full_name: REPOSITORY, default_branch: 'main' }

const event = (name: string, payload: Fields): WorkflowEvent => ({
  name,
  payload: JSON.parse(JSON.stringify({ repository, ...payload })),
})

export const SCHEDULE: WorkflowEvent = { name: 'schedule', payload: {} }

const isPull = (subject: Issue | Pull) => 'head' in subject

/** What only the stand-in keeps. JSON leaves out what is undefined. */
const UNSENT = Object.fromEntries(
  [
    'events',
    'edits',
    'files',
    'reviews',
    'lineComments',
    'history',
    'issue',
    'isResolved',
    'minimizedReason',
  ].map((name) => [name, undefined]),
)

const sent = (resource: Issue | Pull | Remark): Fields => ({
  ...resource,
  ...UNSENT,
  labels: 'labels' in resource ? resource.labels?.map((name) => ({ name })) : undefined,
})

export function labelled(
  github: GitHub,
  subject: Issue | Pull,
  { name = 'longhaul', sender = MAINTAINER }: { name?: string; sender?: Account } = {},
): WorkflowEvent {
  github.label(subject, name, sender)
  const [kind, key] = isPull(subject)
    ? ['pull_request_target', 'pull_request']
    : ['issues', 'issue']
  return event(kind, { action: 'labeled', label: { name }, sender, [key]: sent(subject) })
}

export function commented(
  github: GitHub,
  subject: Issue | Pull,
  words: string,
  sender: Account = MAINTAINER,
): WorkflowEvent {
  const comment = sent(github.addComment(subject.number, words, sender))
  const asIssue = { head: undefined, base: undefined, merged_at: undefined, pull_request: {} }
  const issue = { ...sent(subject), ...(isPull(subject) && asIssue) }
  return event('issue_comment', { action: 'created', sender, issue, comment })
}

export function reviewed(
  github: GitHub,
  pull: Pull,
  words: string,
  sender: Account = MAINTAINER,
): WorkflowEvent {
  const review = github.remark(words, sender, { state: 'COMMENTED', submitted_at: github.tick() })
  pull.reviews = [...(pull.reviews ?? []), review]
  return event('pull_request_review', {
    action: 'submitted',
    sender,
    pull_request: sent(pull),
    // An event gives the state in small letters, unlike REST.
    review: { ...sent(review), state: 'commented', created_at: undefined, updated_at: undefined },
  })
}

export function commentedOnLine(
  github: GitHub,
  pull: Pull,
  words: string,
  fields: Fields,
  sender: Account = MAINTAINER,
): WorkflowEvent {
  const comment = github.remark(words, sender, fields)
  pull.lineComments = [...(pull.lineComments ?? []), comment]
  return event('pull_request_review_comment', {
    action: 'created',
    sender,
    pull_request: sent(pull),
    comment: sent(comment),
  })
}

export const opened = (pull: Pull, sender: Account = MAINTAINER): WorkflowEvent =>
  event('pull_request', { action: 'opened', sender, pull_request: sent(pull) })

/** A review that requests changes, with comments on lines. */
export function requestedChanges(
  github: GitHub,
  pull: Pull,
  words: string,
  onLines: (Fields & { body: string })[] = [],
  sender: Account = MAINTAINER,
): WorkflowEvent {
  const fields = { state: 'CHANGES_REQUESTED', submitted_at: github.tick() }
  const review = github.remark(words, sender, fields)
  pull.reviews = [...(pull.reviews ?? []), review]
  pull.lineComments = [
    ...(pull.lineComments ?? []),
    ...onLines.map((one) =>
      github.remark(one.body, sender, { ...one, pull_request_review_id: review.id }),
    ),
  ]
  return event('pull_request_review', {
    action: 'submitted',
    sender,
    pull_request: sent(pull),
    review: {
      ...sent(review),
      state: 'changes_requested',
      created_at: undefined,
      updated_at: undefined,
    },
  })
}

/** The end of a CI run on a commit of a branch. */
export const ciEnded = (
  branch: string,
  commit: string,
  sender: Account = MAINTAINER,
): WorkflowEvent =>
  event('workflow_run', {
    action: 'completed',
    sender,
    workflow_run: {
      event: 'pull_request',
      head_sha: commit,
      head_branch: branch,
      head_repository: { full_name: REPOSITORY },
      pull_requests: [],
    },
  })
