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

/** This repository on GitHub. Each request is tried again after a passing fault, within a limit. */
export interface GitHubClient {
  readonly job: WorkflowRun
  readonly ask: <T>(
    call: (rest: Octokit['rest'], common: Common) => Promise<{ data: T }>,
    limitMs?: number,
  ) => Promise<T>
  readonly all: <T>(
    call: (rest: Octokit['rest'], common: Common & Paging) => Promise<Page<T>>,
    maxPages?: number,
  ) => Promise<T[]>
  readonly graphql: (query: string, variables: object) => Promise<unknown>
}

export function createOctokit({ apiUrl }: WorkflowRun, token: string): Octokit {
  const quiet = (): void => undefined
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet }
  return getOctokit(token, { baseUrl: apiUrl, log })
}

/** Page by page, because Octokit's own paging drops the abort signal. */
export async function allPages<T>(
  get: (paging: Paging) => Promise<Page<T>>,
  maxPages = Infinity,
): Promise<T[]> {
  const items: T[] = []
  for (let page = 1, isLast = false; !isLast; page++) {
    const { data, headers } = await get({ page, per_page: 100 })
    items.push(...data)
    isLast = page >= maxPages || !headers.link?.includes('rel="next"')
  }
  return items
}

export function createClient(job: WorkflowRun, token: string, usualLimitMs: number): GitHubClient {
  const octokit = createOctokit(job, token)
  const tried = <T>(call: (common: Common) => Promise<T>, limitMs = usualLimitMs): Promise<T> =>
    retrying(limitMs, (signal) => call({ owner: job.owner, repo: job.repo, request: { signal } }))
  return {
    job,
    ask: async (call, limitMs) =>
      (await tried((common) => call(octokit.rest, common), limitMs)).data,
    all: (call, maxPages) =>
      allPages(
        (paging) => tried((common) => call(octokit.rest, { ...common, ...paging })),
        maxPages,
      ),
    graphql: (query, variables) =>
      tried(({ request }) => octokit.graphql(query, { ...variables, request })),
  }
}
