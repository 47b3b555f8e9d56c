// The routes for labels, new issues and the search.
import { type GitHubState, REPOSITORY } from './github-state.js'
import type { Issue, Pull } from './resources.js'
import { NOT_FOUND, page, queryOf, R, type Routes } from './rest-call.js'
import { hasLabel, issueReply } from './routes-issues.js'

const labelsOf = ({ labels = [] }: Issue | Pull) => labels.map((name) => ({ name }))

export const triageRoutes = (github: GitHubState): Routes => ({
  [`GET ${R}/labels`]: (call) =>
    page(
      call,
      Object.entries(github.labels).map(([name, description]) => ({ name, description })),
    ),
  // As on GitHub, a label that the repository lacks is made.
  [`POST ${R}/issues/{issue_number}/labels`]: ({ params, body, user }) => {
    const subject = github.thread(Number(params.issue_number))
    if (!subject) return NOT_FOUND
    for (const name of body.labels ?? []) {
      github.labels[name] ??= ''
      github.label(subject, name, user)
    }
    return [200, labelsOf(subject)]
  },
  [`DELETE ${R}/issues/{issue_number}/labels/{name}`]: ({ params }) => {
    const subject = github.thread(Number(params.issue_number))
    const name = decodeURIComponent(params.name ?? '')
    if (!subject || !hasLabel(subject, name)) return NOT_FOUND
    subject.labels = subject.labels?.filter((label) => label.toLowerCase() !== name.toLowerCase())
    return [200, labelsOf(subject)]
  },
  [`POST ${R}/issues`]: ({ body: { title = '', body = '', labels = [] }, user }) => {
    const number = Math.max(500, ...github.issues.map((issue) => issue.number)) + 1
    return [201, issueReply(github, github.addIssue(number, { title, body, labels, user }))]
  },
  'GET /search/issues': (call) => {
    const terms = queryOf(call).q?.match(/"[^"]*"|\S+/g) ?? []
    const qualifiers = terms.filter((term) => /^\w+:/.test(term))
    if (qualifiers.join(' ') !== `repo:${REPOSITORY} is:issue`)
      github.violations.push(`a search went beyond the repository's issues: ${terms.join(' ')}`)
    const words = terms
      .slice(qualifiers.length)
      .map((term) => term.replaceAll('"', '').toLowerCase())
    const items = github.issues
      .filter(({ title, body }) =>
        words.every((word) => `${title} ${body}`.toLowerCase().includes(word)),
      )
      .map((issue) => issueReply(github, issue))
    return page(call, items, 'items')
  },
})
