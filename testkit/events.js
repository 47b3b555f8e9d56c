// Events as GitHub sends them. Each is a copy, so later changes on the stand-in do not reach it.
import { MAINTAINER } from './github.js'

const event = (name, payload) => ({
  name,
  payload: JSON.parse(JSON.stringify({ repository: { default_branch: 'main' }, ...payload })),
})

export const SCHEDULE = { name: 'schedule', payload: {} }

const isPull = (subject) => 'head' in subject

export function labelled(github, subject, { name = 'longhaul', sender = MAINTAINER } = {}) {
  github.label(subject, name, sender)
  const [kind, key] = isPull(subject)
    ? ['pull_request_target', 'pull_request']
    : ['issues', 'issue']
  return event(kind, { action: 'labeled', label: { name }, sender, [key]: subject })
}

export function commented(github, subject, words, sender = MAINTAINER) {
  const { number, title, body, user } = subject
  const issue = { number, title, body, user, ...(isPull(subject) && { pull_request: {} }) }
  return event('issue_comment', {
    action: 'created',
    sender,
    issue,
    comment: github.addComment(number, words, sender),
  })
}

export function reviewed(github, pull, words, sender = MAINTAINER) {
  const review = github.remark(words, sender, { state: 'COMMENTED', submitted_at: github.tick() })
  pull.reviews = [...(pull.reviews ?? []), review]
  return event('pull_request_review', { action: 'submitted', sender, pull_request: pull, review })
}

export function commentedOnLine(github, pull, words, fields, sender = MAINTAINER) {
  const comment = github.remark(words, sender, fields)
  pull.lineComments = [...(pull.lineComments ?? []), comment]
  return event('pull_request_review_comment', {
    action: 'created',
    sender,
    pull_request: pull,
    comment,
  })
}

export const opened = (pull, sender = MAINTAINER) =>
  event('pull_request', { action: 'opened', sender, pull_request: pull })
