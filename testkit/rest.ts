// The REST API: finds a request's route, and holds both sides to GitHub's description.
import { rendered } from './attachments.js'
import { type Caller, forbidden, mayCall, notAccessible } from './github-access.js'
import type { GitHubState } from './github-state.js'
import type { Answer, HttpRequest } from './loopback.js'
import { operation } from './openapi.js'
import { invalid, NOT_FOUND, type RequestBody } from './rest-call.js'
import { actionsRoutes } from './routes-actions.js'
import { appRoutes } from './routes-app.js'
import { checkRoutes } from './routes-checks.js'
import { dependencyRoutes } from './routes-dependencies.js'
import { issueRoutes } from './routes-issues.js'
import { isTooNew, pullRoutes } from './routes-pulls.js'
import { repositoryRoutes } from './routes-repository.js'
import { reviewRoutes } from './routes-reviews.js'
import { triageRoutes } from './routes-triage.js'

export function restApi(github: GitHubState): (request: HttpRequest, caller: Caller) => Answer {
  const table = [
    repositoryRoutes,
    issueRoutes,
    dependencyRoutes,
    pullRoutes,
    actionsRoutes,
    checkRoutes,
    appRoutes,
    reviewRoutes,
    triageRoutes,
  ]
    .flatMap((routes) => Object.entries(routes(github)))
    .map(([route, handle]) => {
      const source = route.replace(/\{(\w+)\}/g, (_match, name: string) =>
        /_(?:id|number)$/.test(name) ? `(?<${name}>\\d+)` : `(?<${name}>[^/]+)`,
      )
      return { route, pattern: new RegExp(`^${source}$`), handle }
    })

  return ({ method, path, url, raw, headers }, caller) => {
    const row = table.find(({ pattern }) => pattern.test(`${method} ${path}`))
    if (!row) {
      github.violations.push(`${method} ${path}: the stand-in has no such route`)
      return NOT_FOUND
    }
    const { route, pattern, handle } = row
    const body = raw.length > 0 ? (JSON.parse(String(raw)) as RequestBody) : undefined
    const described = operation(method, route.slice(`${method} `.length))
    const complain = (faults: string[]) =>
      github.violations.push(...faults.map((fault) => `${route}: ${fault}`))
    complain(described.checkRequest(url.searchParams, body))
    if (!mayCall(caller, route)) return forbidden(notAccessible(caller.user))
    if ((body?.body?.length ?? 0) > 65_536)
      return invalid('Body is too long (maximum is 65536 characters)', 'body')
    const params = pattern.exec(`${method} ${path}`)?.groups ?? {}
    if (method !== 'GET' && isTooNew(github, Number(params.issue_number ?? params.pull_number)))
      return invalid("Could not resolve to a node with the global id of 'PR_new'.")
    const answer = handle({ params, url, body: body ?? {}, ...caller })
    const [status, partial, fields] = answer
    // The description leaves out the 403 and 404 that any route can give.
    if (status === 403 || status === 404) return answer
    const reply = described.reply(
      status,
      headers.accept?.includes('.full') ? rendered(partial) : partial,
    )
    complain(reply.faults)
    return [status, reply.body, fields]
  }
}
