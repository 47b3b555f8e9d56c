// Events as GitHub sends them. Each is a copy, so later changes on the stand-in do not reach it.
import { ACTIONS_BOT, originOf } from './github-state.js'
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
    'queue',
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

export const pushedTo = (
  github: GitHub,
  pull: Pull,
  sender: Account = MAINTAINER,
): WorkflowEvent => {
  pull.head.sha = github.origin?.tip(pull.head.ref) ?? ''
  pull.updated_at = github.tick()
  return event('pull_request', { action: 'synchronize', sender, pull_request: sent(pull) })
}

export const issueOpened = (issue: Issue): WorkflowEvent =>
  event('issues', { action: 'opened', sender: issue.user, issue: sent(issue) })

export const assigned = (
  issue: Issue,
  assignee: Account,
  sender: Account = MAINTAINER,
): WorkflowEvent => event('issues', { action: 'assigned', sender, assignee, issue: sent(issue) })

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

/** A review that only comments, with a thread for each of `onLines`. */
export function reviewedOnLines(
  github: GitHub,
  pull: Pull,
  onLines: (Fields & { body: string })[],
  sender: Account = MAINTAINER,
): WorkflowEvent {
  const told = reviewed(github, pull, '', sender)
  const fields = { path: 'a.txt', line: 1, pull_request_review_id: pull.reviews?.at(-1)?.id }
  pull.lineComments = [
    ...(pull.lineComments ?? []),
    ...onLines.map((one) => github.remark(one.body, sender, { ...fields, ...one })),
  ]
  return told
}

/** The merge queue takes a pull request in, and out again. The event and the timeline word the reason differently. */
export function dequeued(
  github: GitHub,
  pull: Pull,
  reason: 'CI_FAILURE' | 'MERGE_CONFLICT' | 'MANUAL' | 'MERGE',
): WorkflowEvent {
  const inTimeline = {
    CI_FAILURE: 'failed_checks',
    MERGE_CONFLICT: 'merge_conflict',
    MANUAL: 'manual',
    MERGE: 'merged',
  }[reason]
  pull.queue = [
    ...(pull.queue ?? []),
    { at: github.tick() },
    { at: github.tick(), reason: inTimeline },
  ]
  pull.head.sha = github.origin?.tip(pull.head.ref) ?? ''
  return event('pull_request', {
    action: 'dequeued',
    reason,
    sender: ACTIONS_BOT,
    pull_request: sent(pull),
  })
}

/**
 * A maintainer squashes a pull request and deletes its branch. The pull requests into that branch move to
 * its base, unless it is deleted through the API, which closes them.
 */
export function squashed(
  github: GitHub,
  pull: Pull,
  deletion: 'button' | 'api' | 'none' = 'button',
): WorkflowEvent {
  const { git } = originOf(github)
  const [base, head] = [`refs/heads/${pull.base.ref}`, `refs/heads/${pull.head.ref}`]
  git(
    'update-ref',
    base,
    git('commit-tree', git('merge-tree', '--write-tree', base, head), '-p', base, '-m', pull.title),
  )
  github.closePull(pull, { merged_at: github.tick() })
  for (const other of github.pulls.filter(
    (one) => one.state === 'open' && one.base.ref === pull.head.ref,
  )) {
    if (deletion === 'button') other.base = { ref: pull.base.ref }
    if (deletion === 'api') github.closePull(other)
  }
  if (deletion !== 'none') git('update-ref', '-d', head)
  return event('pull_request', { action: 'closed', sender: MAINTAINER, pull_request: sent(pull) })
}
