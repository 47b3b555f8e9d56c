// A stand-in for GitHub: its REST API with paging, limits and errors, its artifacts and its git.
import { artifactService } from './artifacts.js'
import { sendJson, serve } from './loopback.js'
import { operation } from './openapi.js'
import { graphql, NOT_FOUND, routes } from './routes.js'

export const REPOSITORY = 'example/sample'
export const GITHUB_TOKEN = 'made-up-job-token-8c41d07a'
export const ACTIONS_BOT = { login: 'github-actions[bot]', type: 'Bot' }
export const MAINTAINER = { login: 'a-maintainer', type: 'User' }
export const REPORTER = { login: 'a-reporter', type: 'User' }
export const OUTSIDER = { login: 'an-outsider', type: 'User' }

const TOO_LONG = [
  422,
  {
    message: 'Validation Failed',
    errors: [{ field: 'body', message: 'Body is too long (maximum is 65536 characters)' }],
  },
]

function createState() {
  let [lastId, lastNumber, seconds] = [1000, 200, 0]
  const github = {
    comments: [],
    artifacts: [],
    issues: [],
    pulls: [],
    reactions: [],
    checks: [],
    statuses: [],
    runs: {},
    requests: [],
    /** Where a request or a reply differs from GitHub's description. */
    violations: [],
    permissions: { [MAINTAINER.login]: 'write' },
    /** The account behind each token. */
    accounts: { [GITHUB_TOKEN]: ACTIONS_BOT },
    /** Called with each request. It may return `[status, body, headers]` to answer in GitHub's place. */
    intercept: () => undefined,
    /** GitHub's clock, on which no two things happen in one second. */
    tick: () => new Date(Date.UTC(2024, 0, 1, 0, 0, ++seconds)).toISOString().replace('.000', ''),

    remark(body, user, fields) {
      const at = github.tick()
      return { id: ++lastId, body, user, created_at: at, updated_at: at, ...fields }
    },
    addComment(issue, body, user = ACTIONS_BOT) {
      const comment = github.remark(body, user, { issue, history: [body] })
      comment.html_url = `https://github.com/${REPOSITORY}/issues/${issue}#issuecomment-${comment.id}`
      github.comments.push(comment)
      return comment
    },
    addIssue(number, fields) {
      const issue = {
        number,
        title: `Chore ${number}`,
        body: 'Please do it.',
        user: REPORTER,
        state: 'open',
      }
      github.issues.push(Object.assign(issue, { labels: [], events: [], edits: [] }, fields))
      return issue
    },
    label(issue, name, actor = MAINTAINER) {
      issue.updated_at = github.tick()
      issue.labels?.push(name)
      issue.events?.push({ event: 'labeled', label: { name }, actor, created_at: issue.updated_at })
    },
    edit(issue, body, { login, type }) {
      issue.body = body
      issue.edits.push({ editedAt: github.tick(), editor: { login, __typename: type } })
    },
    addPull(branch, { number = ++lastNumber, ...fields } = {}) {
      const sha = github.origin?.tip(branch) ?? ''
      github.pulls.push({
        number,
        node_id: `PR_${number}`,
        html_url: `https://github.com/${REPOSITORY}/pull/${number}`,
        title: `Change ${number}`,
        body: '',
        state: 'open',
        draft: false,
        user: MAINTAINER,
        head: { label: `example:${branch}`, ref: branch, sha, repo: { full_name: REPOSITORY } },
        base: { ref: 'main', sha: github.origin?.tip('main') ?? '' },
        ...fields,
      })
      return github.pulls.at(-1)
    },
    closePull(pull, fields) {
      Object.assign(pull, { state: 'closed' }, fields).head.sha = github.origin.tip(pull.head.ref)
    },
  }
  return github
}

export async function startGitHub() {
  const github = createState()
  const artifacts = artifactService(github)
  const table = Object.entries(routes(github)).map(([route, handle]) => {
    const pattern = new RegExp(`^${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`)
    return { route, pattern, handle }
  })

  function rest(request) {
    const { method, path, url, headers, raw } = request
    const user = github.accounts[headers.authorization?.replace(/^(token|bearer) /i, '')]
    if (!user) return [401, { message: 'Bad credentials' }]
    const body = raw.length > 0 ? JSON.parse(raw) : undefined
    if (path === '/graphql') return [200, { data: graphql(github, body, user) }]
    const { route, pattern, handle } =
      table.find((row) => row.pattern.test(`${method} ${path}`)) ?? {}
    if (!route) github.violations.push(`${method} ${path}: the stand-in has no such route`)
    if (!route) return NOT_FOUND
    const described = operation(...route.split(' '))
    const complain = (faults) =>
      github.violations.push(...faults.map((fault) => `${route}: ${fault}`))
    complain(described.checkRequest(url.searchParams, body))
    if (body?.body?.length > 65_536) return TOO_LONG
    const { groups } = pattern.exec(`${method} ${path}`)
    const [status, partial, fields] = handle({ ...groups, url, body, user })
    // The description leaves out the 404 that any route can give.
    if (status === 404) return NOT_FOUND
    const reply = described.reply(status, partial)
    complain(reply.faults)
    return [status, reply.body, fields]
  }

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
    const intercepted = github.intercept(request)
    if (!intercepted && url.pathname.includes('.git/'))
      return github.origin.serve(request, response)
    const [status, body, headers] = intercepted ?? artifacts(request) ?? rest(request)
    if (Buffer.isBuffer(body)) response.writeHead(status, headers).end(body)
    else sendJson(response, status, body, headers)
  })
  return Object.assign(github, server)
}
