// Events as GitHub sends them. Each is a copy, so later changes on the stand-in do not reach it.
import { type GitHub, MAINTAINER } from './github.js'
import type { Account, Fields, Issue, Pull } from './resources.js'

export interface WorkflowEvent {
  name: string
  payload: unknown
  ref?: string
}

const event = (name: string, payload: Fields): WorkflowEvent => ({
  name,
  payload: JSON.parse(JSON.stringify({ repository: { default_branch: 'main' }, ...payload })),
})

export const SCHEDULE: WorkflowEvent = { name: 'schedule', payload: {} }

const isPull = (subject: Issue | Pull) => 'head' in subject

export function labelled(
  github: GitHub,
  subject: Issue | Pull,
  { name = 'longhaul', sender = MAINTAINER }: { name?: string; sender?: Account } = {},
): WorkflowEvent {
  github.label(subject, name, sender)
  const [kind, key] = isPull(subject)
    ? ['pull_request_target', 'pull_request']
    : ['issues', 'issue']
  return event(kind, { action: 'labeled', label: { name }, sender, [key]: subject })
}

export function commented(
  github: GitHub,
  subject: Issue | Pull,
  words: string,
  sender: Account = MAINTAINER,
): WorkflowEvent {
  const { number, title, body, user } = subject
  const issue = { number, title, body, user, ...(isPull(subject) && { pull_request: {} }) }
  return event('issue_comment', {
    action: 'created',
    sender,
    issue,
    comment: github.addComment(number, words, sender),
  })
}

export function reviewed(
  github: GitHub,
  pull: Pull,
  words: string,
  sender: Account = MAINTAINER,
): WorkflowEvent {
  const review = github.remark(words, sender, { state: 'COMMENTED', submitted_at: github.tick() })
  pull.reviews = [...(pull.reviews ?? []), review]
  return event('pull_request_review', { action: 'submitted', sender, pull_request: pull, review })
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
    pull_request: pull,
    comment,
  })
}

export const opened = (pull: Pull, sender: Account = MAINTAINER): WorkflowEvent =>
  event('pull_request', { action: 'opened', sender, pull_request: pull })
