// A stand-in for GitHub's REST API, with its paging, limits and errors, and for its artifact service.
import { artifactService } from './artifacts.js'
import { sendJson, serve } from './loopback.js'

export const REPOSITORY = 'example/sample'
export const GITHUB_TOKEN = 'made-up-job-token-8c41d07a'
export const ACTIONS_BOT = { login: 'github-actions[bot]', type: 'Bot' }

export async function startGitHub() {
  const github = {
    comments: [],
    artifacts: [],
    pulls: [],
    runs: {},
    requests: [],
    /** The account behind each token. */
    accounts: { [GITHUB_TOKEN]: ACTIONS_BOT },
    /** Called with each request. It may return `[status, body, headers]` to answer in GitHub's place. */
    intercept: () => undefined,
    addComment(issue, body, user = ACTIONS_BOT) {
      const id = ++lastId
      const comment = {
        id,
        issue,
        body,
        user,
        html_url: `https://github.com/${REPOSITORY}/issues/${issue}#issuecomment-${id}`,
        history: [body],
      }
      github.comments.push(comment)
      return comment
    },
  }
  let lastId = 1000
  const artifacts = artifactService(github.artifacts)

  const server = await serve((incoming, response, raw) => {
    const url = new URL(incoming.url, server.url)
    const request = {
      method: incoming.method,
      path: url.pathname,
      url,
      headers: incoming.headers,
      raw,
    }
    github.requests.push(request)
    const [status, body, headers] =
      github.intercept(request) ?? artifacts(request) ?? rest(github, request)
    sendJson(response, status, body, headers)
  })
  return Object.assign(github, server)
}

const NOT_FOUND = [404, { message: 'Not Found' }]
const TOO_LONG = [
  422,
  {
    message: 'Validation Failed',
    errors: [{ field: 'body', message: 'Body is too long (maximum is 65536 characters)' }],
  },
]

function rest(github, { method, path, url, headers, raw }) {
  const user = github.accounts[headers.authorization?.replace(/^(token|bearer) /i, '')]
  if (!user) return [401, { message: 'Bad credentials' }]
  const [, route, number] = /^(.*?)(\d+)?(?:\/comments)?$/.exec(
    `${method} ${path.replace(`/repos/${REPOSITORY}`, '')}`,
  )
  const id = Number(number)
  const { body } = raw.length > 0 ? JSON.parse(raw) : {}
  if (body?.length > 65_536) return TOO_LONG
  const comment = github.comments.find((candidate) => candidate.id === id)

  switch (route) {
    case 'GET /user':
      return user.type === 'Bot'
        ? [403, { message: 'Resource not accessible by integration' }]
        : [200, user]
    case 'POST /graphql':
      return [200, { data: { viewer: { login: user.login } } }]
    case 'GET /pulls':
      return [200, github.pulls.filter(({ head }) => head.label === url.searchParams.get('head'))]
    case 'GET /actions/runs/':
      return github.runs[id] ? [200, github.runs[id]] : NOT_FOUND
    case 'GET /issues/':
      return page(
        url,
        github.comments.filter(({ issue }) => issue === id),
      )
    case 'POST /issues/':
      return [201, github.addComment(id, body, user)]
    case 'GET /issues/comments/':
      return comment ? [200, comment] : NOT_FOUND
    case 'PATCH /issues/comments/':
      // As on GitHub, a token with write access may edit anyone's comment.
      comment?.history.push(body)
      return comment ? [200, Object.assign(comment, { body })] : NOT_FOUND
    default:
      return NOT_FOUND
  }
}

function page(url, items) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
  const number = Number(url.searchParams.get('page') ?? 1)
  const next = new URL(url)
  next.searchParams.set('page', number + 1)
  const headers = number * size < items.length ? { link: `<${next}>; rel="next"` } : {}
  return [200, items.slice((number - 1) * size, number * size), headers]
}
