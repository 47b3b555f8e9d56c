// A stand-in for GitHub: its REST and GraphQL APIs, its artifacts and its git, with their limits.
import { createHash } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { setTimeout as delay } from 'node:timers/promises'
import { artifactService, isForArtifacts } from './artifacts.js'
import { serveFile } from './attachments.js'
import { type Caller, JOB_GRANTS } from './github-access.js'
import {
  errorPage,
  type Failure,
  type GitHubRequest,
  isWrite,
  sendBroken,
  sendWhole,
  type Service,
} from './github-faults.js'
import { type Api, beyondContentLimit, beyondHourlyLimit, limitHeaders } from './github-limits.js'
import { createState, type GitHubState, originOf } from './github-state.js'
import { answerQuery } from './graphql.js'
import { type Answer, serve, type Server } from './loopback.js'
import { restApi } from './rest.js'
import { APP_BOT, isSignedBy } from './routes-app.js'

export {
  ACTIONS_BOT,
  GITHUB_TOKEN,
  MAINTAINER,
  OUTSIDER,
  REPORTER,
  REPOSITORY,
} from './github-state.js'

export type GitHub = GitHubState & Server

function serviceOf(path: string): Service {
  if (path === '/graphql') return 'graphql'
  if (/\.git\/|^\/lfs\//.test(path)) return 'git'
  return isForArtifacts(path) || path.startsWith('/files/') ? 'artifacts' : 'rest'
}

/** A reply that the client has already becomes a 304. */
function conditional({ method, headers }: GitHubRequest, answer: Answer): Answer {
  const [status, body, fields] = answer
  if (method !== 'GET' || status !== 200) return answer
  const tag = `"${createHash('sha256').update(JSON.stringify(body)).digest('hex')}"`
  const etag = `W/${tag}`
  return headers['if-none-match']?.includes(tag)
    ? [304, undefined, { etag }]
    : [200, body, { ...fields, etag }]
}

export async function startGitHub(): Promise<GitHub> {
  const github = createState()
  const artifacts = artifactService(github)
  const rest = restApi(github)

  function contentRefusal(api: Api, request: GitHubRequest, { user }: Caller, failure?: Failure) {
    const { contentRefusal: usual, isEditContent } = github.limits
    if (failure?.kind === 'content-limit')
      return beyondContentLimit(api, failure.refusal ?? usual, failure.waitMs ?? 1000)
    const isContent = isWrite(request) && (request.method === 'POST' || isEditContent)
    const refused = isContent ? github.meter(user).create() : undefined
    return refused && beyondContentLimit(api, usual, refused.waitMs)
  }

  async function withinLimits(api: Api, request: GitHubRequest, caller: Caller, failure?: Failure) {
    const meter = github.meter(caller.user)
    if (request.path === '/rate_limit') return rest(request, caller)
    if (meter.usage(api).remaining === 0) {
      github.counts.limited++
      return beyondHourlyLimit(api, github.limits.restStatus)
    }
    const refusal = contentRefusal(api, request, caller, failure)
    if (refusal) github.counts.limited++
    else if (api === 'graphql') return answerQuery(github, request, caller)
    const answer = refusal ?? conditional(request, rest(request, caller))
    if (answer[0] === 304) github.counts.notModified++
    else meter.spend(api, 1)
    return answer
  }

  async function carryOut(request: GitHubRequest, failure?: Failure): Promise<Answer> {
    const { service, headers } = request
    if (service === 'git') return originOf(github).serve(request, failure)
    if (request.path.startsWith('/files/')) return serveFile(github, request.path)
    if (service === 'artifacts') return artifacts(request)
    const token = headers.authorization?.replace(/^(token|bearer) /i, '') ?? ''
    const asApp = github.app && isSignedBy(github.app, token) ? APP_BOT : undefined
    const caller = /^\/app\/|\/installation$/.test(request.path)
      ? asApp && { user: asApp, grants: JOB_GRANTS }
      : github.callerOf(token)
    if (!caller) return [401, { message: 'Bad credentials', status: '401' }]
    const [status, body, fields] = await withinLimits(service, request, caller, failure)
    return [status, body, { ...limitHeaders(github.meter(caller.user), service), ...fields }]
  }

  async function handle(request: GitHubRequest, response: ServerResponse): Promise<void> {
    // Half of the latency lies after the effect, where a client that is killed does not learn of it.
    const halfMs = github.latencyMs[request.service] / 2
    if (halfMs > 0) await delay(halfMs)
    const intercepted = github.intercept(request)
    const failure = intercepted ? undefined : github.faults.deal(request)
    request.fault = failure?.kind
    if (failure?.kind === 'reset') response.socket?.resetAndDestroy()
    if (failure?.kind === 'reset' || failure?.kind === 'hang') return
    let answer =
      failure?.kind === 'outage'
        ? errorPage(failure.status)
        : (intercepted ?? (await carryOut(request, failure)))
    if (failure?.kind === 'lost-reply') answer = errorPage(failure.status)
    if (halfMs > 0) await delay(halfMs)
    Object.assign(request, { status: answer[0], answeredAtMs: Date.now() })
    if (failure?.kind === 'broken') sendBroken(response, answer, failure)
    else sendWhole(response, answer)
  }

  const server: Server = await serve(
    ({ url: target = '/', method = 'GET', headers }, response, raw) => {
      const url = new URL(target, server.url)
      const { pathname: path } = url
      const request = {
        method,
        path,
        url,
        headers,
        raw,
        service: serviceOf(path),
        atMs: Date.now(),
      }
      github.requests.push(request)
      github.counts[request.service]++
      handle(request, response).catch((error: unknown) => {
        github.violations.push(`${method} ${path}: the stand-in failed: ${String(error)}`)
        sendWhole(response, errorPage(500))
      })
    },
  )
  return Object.assign(github, server)
}
