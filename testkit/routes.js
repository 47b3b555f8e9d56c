// What the stand-in answers. Each handler gives the fields that matter; openapi.js fills in the rest.
const R = '/repos/{owner}/{repo}'

export const NOT_FOUND = [404, { message: 'Not Found' }]

const found = (value) => (value ? [200, value] : NOT_FOUND)
const byId = (items, id) => items.find((item) => item.id === Number(id))
const byNumber = (items, number) => items.find((item) => item.number === Number(number))

function page({ url }, items, wrap = (slice) => slice) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
  const number = Number(url.searchParams.get('page') ?? 1)
  const next = new URL(url)
  next.searchParams.set('page', number + 1)
  const headers = number * size < items.length ? { link: `<${next}>; rel="next"` } : {}
  return [200, wrap(items.slice((number - 1) * size, number * size)), headers]
}

export function routes(github) {
  const { comments, issues, pulls } = github
  // As on GitHub, an open pull request follows its branch.
  const current = (pull) => {
    const isFollowing = pull?.state === 'open' && pull.head.label.startsWith('example:')
    if (isFollowing) pull.head.sha = github.origin?.tip(pull.head.ref) || pull.head.sha
    return pull
  }
  const ofPull = (name) => (request) =>
    page(request, byNumber(pulls, request.pull_number)?.[name] ?? [])
  const reactTo = (kind, parameter) => (request) => {
    github.reactions.push(`${request.body.content} on ${kind} ${request[parameter]}`)
    return [201, { content: request.body.content }]
  }

  return {
    'GET /user': ({ user }) =>
      user.type === 'Bot'
        ? [403, { message: 'Resource not accessible by integration' }]
        : [200, user],
    [`GET ${R}/collaborators/{username}/permission`]: ({ username }) => [
      200,
      { permission: github.permissions[username] ?? 'read' },
    ],

    [`GET ${R}/issues`]: (request) => {
      const { labels, state, direction } = Object.fromEntries(request.url.searchParams)
      const listed = issues.filter(
        (issue) => issue.state === state && issue.labels.includes(labels),
      )
      return page(request, direction === 'asc' ? listed : listed.toReversed())
    },
    [`GET ${R}/issues/{issue_number}`]: ({ issue_number: number }) =>
      found(byNumber(issues, number)),
    [`GET ${R}/issues/{issue_number}/events`]: (request) =>
      page(request, byNumber(issues, request.issue_number).events),
    [`GET ${R}/issues/{issue_number}/comments`]: (request) =>
      page(
        request,
        comments.filter(({ issue }) => issue === Number(request.issue_number)),
      ),
    [`POST ${R}/issues/{issue_number}/comments`]: ({ issue_number: number, body, user }) => [
      201,
      github.addComment(Number(number), body.body, user),
    ],
    [`GET ${R}/issues/comments/{comment_id}`]: ({ comment_id: id }) => found(byId(comments, id)),
    [`PATCH ${R}/issues/comments/{comment_id}`]: ({ comment_id: id, body }) => {
      // As on GitHub, a token with write access may edit anyone's comment.
      const comment = byId(comments, id)
      comment?.history.push(body.body)
      return found(comment && Object.assign(comment, body, { updated_at: github.tick() }))
    },
    [`POST ${R}/issues/{issue_number}/reactions`]: reactTo('issue', 'issue_number'),
    [`POST ${R}/issues/comments/{comment_id}/reactions`]: reactTo('comment', 'comment_id'),
    [`POST ${R}/pulls/comments/{comment_id}/reactions`]: reactTo('review comment', 'comment_id'),

    [`GET ${R}/pulls`]: (request) => {
      const { head, state } = Object.fromEntries(request.url.searchParams)
      const listed = pulls.filter(
        (pull) => pull.head.label === head && [pull.state, 'all'].includes(state),
      )
      return page(request, listed.map(current).reverse())
    },
    [`POST ${R}/pulls`]: ({ body: { head, base, ...rest }, user }) => {
      const isTaken = pulls.some((pull) => pull.state === 'open' && pull.head.ref === head)
      if (isTaken || !github.origin.tip(head) || !github.origin.tip(base)) {
        const message = isTaken ? `A pull request already exists for example:${head}.` : 'invalid'
        return [422, { message: 'Validation Failed', errors: [{ code: 'custom', message }] }]
      }
      return [201, github.addPull(head, { ...rest, user, base: { ref: base } })]
    },
    [`GET ${R}/pulls/{pull_number}`]: ({ pull_number: number }) =>
      found(current(byNumber(pulls, number))),
    [`PATCH ${R}/pulls/{pull_number}`]: ({ pull_number: number, body }) =>
      found(Object.assign(current(byNumber(pulls, number)), body)),
    [`GET ${R}/pulls/{pull_number}/files`]: ofPull('files'),
    [`GET ${R}/pulls/{pull_number}/comments`]: ofPull('lineComments'),
    [`GET ${R}/pulls/{pull_number}/reviews`]: ofPull('reviews'),
    [`GET ${R}/commits/{ref}/check-runs`]: (request) =>
      page(request, github.checks, (runs) => ({ check_runs: runs })),
    [`GET ${R}/commits/{ref}/status`]: () => [200, { statuses: github.statuses }],

    [`GET ${R}/actions/runs/{run_id}`]: ({ run_id: id }) => found(github.runs[id]),
    [`GET ${R}/actions/artifacts`]: (request) => {
      const name = request.url.searchParams.get('name')
      const listed = github.artifacts.filter((artifact) => name === null || artifact.name === name)
      return page(request, listed.toReversed(), (artifacts) => ({ artifacts }))
    },
    [`GET ${R}/actions/artifacts/{artifact_id}/{archive_format}`]: ({ artifact_id: id }) => [
      302,
      undefined,
      { location: `${github.url}/download/${id}` },
    ],
  }
}

/** The few queries that Longhaul makes. */
export function graphql(github, { query, variables }, user) {
  if (query.includes('viewer')) return { viewer: { login: user.login } }
  if (query.includes('userContentEdits')) {
    const nodes = byNumber(github.issues, variables.number).edits.toReversed()
    const last = { lastEditedAt: nodes[0]?.editedAt ?? null, editor: nodes[0]?.editor ?? null }
    return { repository: { issue: { ...last, userContentEdits: { nodes } } } }
  }
  const [, change] =
    /^mutation.*?\{ (convertPullRequestToDraft|markPullRequestReadyForReview)\(/.exec(query)
  github.pulls.find(({ node_id: id }) => id === variables.id).draft = change.endsWith('Draft')
  return { [change]: { clientMutationId: null } }
}
