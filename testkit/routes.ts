// What the stand-in answers. Each handler gives the fields that matter; openapi.ts fills in the rest.
import { type GitHubState, originOf } from './github-state.js'
import type { Answer } from './loopback.js'
import { present } from './present.js'
import type { Account, Pull } from './resources.js'

/** The fields of a request's JSON that some handler reads. */
export interface RequestBody {
  body?: string
  content?: string
  head?: string
  base?: string
  query?: string
  variables?: { number?: number; id?: string }
}

interface Call {
  /** The parts of the path that the route names in braces. */
  params: Record<string, string>
  url: URL
  body: RequestBody
  user: Account
}

type Handler = (call: Call) => Answer
type Key = string | number | undefined

const R = '/repos/{owner}/{repo}'

export const NOT_FOUND: Answer = [404, { message: 'Not Found' }]

const found = (value: object | undefined): Answer => (value ? [200, value] : NOT_FOUND)
const byId = <T extends { id: number }>(items: T[], id: Key) =>
  items.find((item) => item.id === Number(id))
const byNumber = <T extends { number: number }>(items: T[], number: Key) =>
  items.find((item) => item.number === Number(number))

function page(
  { url }: Call,
  items: unknown[],
  wrap = (slice: unknown[]): unknown => slice,
): Answer {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
  const number = Number(url.searchParams.get('page') ?? 1)
  const next = new URL(url)
  next.searchParams.set('page', String(number + 1))
  const headers = number * size < items.length ? { link: `<${next.href}>; rel="next"` } : {}
  return [200, wrap(items.slice((number - 1) * size, number * size)), headers]
}

export function routes(github: GitHubState): Record<string, Handler> {
  const { comments, issues, pulls } = github
  // As on GitHub, an open pull request follows its branch.
  const current = (pull: Pull | undefined) => {
    const isFollowing = pull?.state === 'open' && pull.head.label.startsWith('example:')
    if (isFollowing) pull.head.sha = github.origin?.tip(pull.head.ref) || pull.head.sha
    return pull
  }
  const ofPull =
    (name: 'files' | 'lineComments' | 'reviews'): Handler =>
    (request) =>
      page(request, byNumber(pulls, request.params.pull_number)?.[name] ?? [])
  const reactTo =
    (kind: string, parameter: string): Handler =>
    ({ params, body: { content } }) => {
      github.reactions.push(`${String(content)} on ${kind} ${String(params[parameter])}`)
      return [201, { content }]
    }

  return {
    'GET /user': ({ user }) =>
      user.type === 'Bot'
        ? [403, { message: 'Resource not accessible by integration' }]
        : [200, user],
    [`GET ${R}/collaborators/{username}/permission`]: ({ params: { username = '' } }) => [
      200,
      { permission: github.permissions[username] ?? 'read' },
    ],

    [`GET ${R}/issues`]: (request) => {
      const { labels = '', state, direction } = Object.fromEntries(request.url.searchParams)
      const listed = issues.filter(
        (issue) => issue.state === state && issue.labels.includes(labels),
      )
      return page(request, direction === 'asc' ? listed : listed.toReversed())
    },
    [`GET ${R}/issues/{issue_number}`]: ({ params }) =>
      found(byNumber(issues, params.issue_number)),
    [`GET ${R}/issues/{issue_number}/events`]: (request) =>
      page(request, present(byNumber(issues, request.params.issue_number), 'an issue').events),
    [`GET ${R}/issues/{issue_number}/comments`]: (request) =>
      page(
        request,
        comments.filter(({ issue }) => issue === Number(request.params.issue_number)),
      ),
    [`POST ${R}/issues/{issue_number}/comments`]: ({ params, body, user }) => [
      201,
      github.addComment(Number(params.issue_number), present(body.body, "a comment's body"), user),
    ],
    [`GET ${R}/issues/comments/{comment_id}`]: ({ params }) =>
      found(byId(comments, params.comment_id)),
    [`PATCH ${R}/issues/comments/{comment_id}`]: ({ params, body }) => {
      // As on GitHub, a token with write access may edit anyone's comment.
      const comment = byId(comments, params.comment_id)
      comment?.history.push(present(body.body, "a comment's body"))
      return found(comment && Object.assign(comment, body, { updated_at: github.tick() }))
    },
    [`POST ${R}/issues/{issue_number}/reactions`]: reactTo('issue', 'issue_number'),
    [`POST ${R}/issues/comments/{comment_id}/reactions`]: reactTo('comment', 'comment_id'),
    [`POST ${R}/pulls/comments/{comment_id}/reactions`]: reactTo('review comment', 'comment_id'),

    [`GET ${R}/pulls`]: (request) => {
      const { head, state } = Object.fromEntries(request.url.searchParams)
      const listed = pulls.filter(
        (pull) => pull.head.label === head && (state === 'all' || state === pull.state),
      )
      return page(request, listed.map(current).reverse())
    },
    [`POST ${R}/pulls`]: ({ body: { head = '', base = '', ...rest }, user }) => {
      const isTaken = pulls.some((pull) => pull.state === 'open' && pull.head.ref === head)
      if (isTaken || !originOf(github).tip(head) || !originOf(github).tip(base)) {
        const message = isTaken ? `A pull request already exists for example:${head}.` : 'invalid'
        return [422, { message: 'Validation Failed', errors: [{ code: 'custom', message }] }]
      }
      return [201, github.addPull(head, { ...rest, user, base: { ref: base } })]
    },
    [`GET ${R}/pulls/{pull_number}`]: ({ params }) =>
      found(current(byNumber(pulls, params.pull_number))),
    [`PATCH ${R}/pulls/{pull_number}`]: ({ params, body }) => {
      const pull = present(current(byNumber(pulls, params.pull_number)), 'a pull request')
      return [200, Object.assign(pull, body)]
    },
    [`GET ${R}/pulls/{pull_number}/files`]: ofPull('files'),
    [`GET ${R}/pulls/{pull_number}/comments`]: ofPull('lineComments'),
    [`GET ${R}/pulls/{pull_number}/reviews`]: ofPull('reviews'),
    [`GET ${R}/commits/{ref}/check-runs`]: (request) =>
      page(request, github.checks, (runs) => ({ check_runs: runs })),
    [`GET ${R}/commits/{ref}/status`]: () => [200, { statuses: github.statuses }],

    [`GET ${R}/actions/runs/{run_id}`]: ({ params }) => found(github.runs[Number(params.run_id)]),
    [`GET ${R}/actions/artifacts`]: (request) => {
      const name = request.url.searchParams.get('name')
      const listed = github.artifacts.filter((artifact) => name === null || artifact.name === name)
      return page(request, listed.toReversed(), (artifacts) => ({ artifacts }))
    },
    [`GET ${R}/actions/artifacts/{artifact_id}/{archive_format}`]: ({ params, url }) => [
      302,
      undefined,
      { location: `${url.origin}/download/${Number(params.artifact_id)}` },
    ],
  }
}

/** The few queries that Longhaul makes. */
export function graphql(
  github: GitHubState,
  { query = '', variables = {} }: RequestBody,
  user: Account,
): object {
  if (query.includes('viewer')) return { viewer: { login: user.login } }
  if (query.includes('userContentEdits')) {
    const nodes = present(byNumber(github.issues, variables.number), 'an issue').edits.toReversed()
    const last = { lastEditedAt: nodes[0]?.editedAt ?? null, editor: nodes[0]?.editor ?? null }
    return { repository: { issue: { ...last, userContentEdits: { nodes } } } }
  }
  const mutation = /^mutation.*?\{ (convertPullRequestToDraft|markPullRequestReadyForReview)\(/
  const change = present(mutation.exec(query)?.[1], 'a query that the stand-in knows')
  const pull = github.pulls.find(({ node_id: id }) => id === variables.id)
  present(pull, 'a pull request').draft = change.endsWith('Draft')
  return { [change]: { clientMutationId: null } }
}
