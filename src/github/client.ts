import { getOctokit } from '@actions/github'
import { retrying } from './retry.js'
import type { WorkflowRun } from './workflow-run.js'

type Octokit = ReturnType<typeof getOctokit>

interface Common {
  readonly owner: string
  readonly repo: string
  readonly request: { readonly signal: AbortSignal }
}

interface Paging {
  readonly page: number
  readonly per_page: number
}

interface Page<T> {
  readonly data: readonly T[]
  readonly headers: { readonly link?: string }
}

/** The one client for this repository on GitHub. Each request is tried again after a passing fault. */
export interface GitHubClient {
  readonly run: WorkflowRun
  readonly ask: <T>(
    call: (rest: Octokit['rest'], common: Common) => Promise<{ data: T }>,
    limitMs?: number,
  ) => Promise<T>
  readonly all: <T>(
    call: (rest: Octokit['rest'], common: Common & Paging) => Promise<Page<T>>,
    maxPages?: number,
  ) => Promise<T[]>
  readonly graphql: (query: string, variables: object) => Promise<unknown>
  /**
   * Repeats the whole of `work`, whose client sends each request once. That is for writes which
   * have to look first, as a request that seemed to fail may have taken effect.
   */
  readonly retryWhole: <T>(limitMs: number, work: (once: GitHubClient) => Promise<T>) => Promise<T>
}

type Send = <T>(request: (signal: AbortSignal) => Promise<T>, limitMs?: number) => Promise<T>

export function createClient(run: WorkflowRun, token: string, usualLimitMs: number): GitHubClient {
  const quiet = (): void => undefined
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet }
  const octokit = getOctokit(token, { baseUrl: run.apiUrl, log })
  const common = (signal: AbortSignal): Common => ({
    owner: run.owner,
    repo: run.repo,
    request: { signal },
  })

  const clientOver = (send: Send): GitHubClient => ({
    run,
    ask: async (call, limitMs) =>
      (await send((signal) => call(octokit.rest, common(signal)), limitMs)).data,
    // Page by page, because Octokit's own paging drops the abort signal.
    async all(call, maxPages = Infinity) {
      const pages = []
      for (let page = 1, isLast = false; !isLast; page++) {
        const { data, headers } = await send((signal) =>
          call(octokit.rest, { ...common(signal), page, per_page: 100 }),
        )
        pages.push(...data)
        isLast = page >= maxPages || !headers.link?.includes('rel="next"')
      }
      return pages
    },
    graphql: (query, variables) =>
      send((signal) => octokit.graphql(query, { ...variables, request: { signal } })),
    retryWhole: (limitMs, work) =>
      retrying(limitMs, (signal) => work(clientOver((request) => request(signal)))),
  })
  return clientOver((request, limitMs = usualLimitMs) => retrying(limitMs, request))
}
