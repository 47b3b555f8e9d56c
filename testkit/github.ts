// A stand-in for GitHub: its REST API with paging, limits and errors, its artifacts and its git.
import { artifactService } from './artifacts.js'
import { createState, type GitHubState, originOf } from './github-state.js'
import { type Answer, type HttpRequest, sendJson, serve, type Server } from './loopback.js'
import { operation } from './openapi.js'
import { graphql, NOT_FOUND, type RequestBody, routes } from './routes.js'

export {
  ACTIONS_BOT,
  GITHUB_TOKEN,
  MAINTAINER,
  OUTSIDER,
  REPORTER,
  REPOSITORY,
} from './github-state.js'

export type GitHub = GitHubState & Server

const TOO_LONG: Answer = [
  422,
  {
    message: 'Validation Failed',
    errors: [{ field: 'body', message: 'Body is too long (maximum is 65536 characters)' }],
  },
]

export async function startGitHub(): Promise<GitHub> {
  const github = createState()
  const artifacts = artifactService(github)
  const table = Object.entries(routes(github)).map(([route, handle]) => {
    const pattern = new RegExp(`^${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`)
    return { route, pattern, handle }
  })

  function rest({ method, path, url, headers, raw }: HttpRequest): Answer {
    const user = github.accounts[headers.authorization?.replace(/^(token|bearer) /i, '') ?? '']
    if (!user) return [401, { message: 'Bad credentials' }]
    const body = raw.length > 0 ? (JSON.parse(String(raw)) as RequestBody) : undefined
    if (path === '/graphql') return [200, { data: graphql(github, body ?? {}, user) }]
    const row = table.find(({ pattern }) => pattern.test(`${method} ${path}`))
    if (!row) {
      github.violations.push(`${method} ${path}: the stand-in has no such route`)
      return NOT_FOUND
    }
    const { route, pattern, handle } = row
    const described = operation(method, route.slice(`${method} `.length))
    const complain = (faults: string[]) =>
      github.violations.push(...faults.map((fault) => `${route}: ${fault}`))
    complain(described.checkRequest(url.searchParams, body))
    if ((body?.body?.length ?? 0) > 65_536) return TOO_LONG
    const params = pattern.exec(`${method} ${path}`)?.groups ?? {}
    const [status, partial, fields] = handle({ params, url, body: body ?? {}, user })
    // The description leaves out the 404 that any route can give.
    if (status === 404) return NOT_FOUND
    const reply = described.reply(status, partial)
    complain(reply.faults)
    return [status, reply.body, fields]
  }

  const server: Server = await serve((incoming, response, raw) => {
    const url = new URL(incoming.url ?? '/', server.url)
    const request = {
      method: incoming.method ?? 'GET',
      path: url.pathname,
      url,
      headers: incoming.headers,
      raw,
    }
    github.requests.push(request)
    const intercepted = github.intercept(request)
    if (!intercepted && url.pathname.includes('.git/')) {
      originOf(github).serve(request, response)
      return
    }
    const [status, body, headers] = intercepted ?? artifacts(request) ?? rest(request)
    if (Buffer.isBuffer(body)) response.writeHead(status, headers).end(body)
    else sendJson(response, status, body, headers)
  })
  return Object.assign(github, server)
}
