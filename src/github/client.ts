import type { getOctokit } from '@actions/github'
import { retrying } from './retry.js'
import type { WorkflowRun } from './workflow-run.js'

type Octokit = ReturnType<typeof getOctokit>

/** Picks one of Octokit's REST methods, whose parameters are `P`. */
type Method<P, T> = (rest: Octokit['rest']) => (parameters?: P) => Promise<Answer<T>>

type Answer<T> = { readonly data: T; readonly headers: { readonly link?: string } }

/** The client fills in the repository. `Omit` would lose the names, as `P` has an index signature. */
type Query<P> = { readonly [Name in keyof P as Exclude<Name, 'owner' | 'repo'>]: P[Name] }

/** The one client for this repository on GitHub. Each request is tried again after a passing fault. */
export interface GitHubClient {
  readonly run: WorkflowRun
  readonly ask: <P, T>(method: Method<P, T>, query: Query<P>, limitMs?: number) => Promise<T>
  readonly pages: <P, T>(method: Method<P, T>, query: Query<P>, maxPages?: number) => Promise<T[]>
  readonly graphql: (query: string, variables: object) => Promise<unknown>
  /**
   * Repeats the whole of `work`, whose client sends each request once. That is for writes which
   * have to look first, as a request that seemed to fail may have taken effect.
   */
  readonly retryWhole: <T>(limitMs: number, work: (once: GitHubClient) => Promise<T>) => Promise<T>
}

type Send = <T>(request: (signal: AbortSignal) => Promise<T>, limitMs?: number) => Promise<T>

/** Loads Octokit for the first request, as many jobs make none. */
export function createClient(
  run: WorkflowRun,
  token: string | undefined,
  usualLimitMs: number,
): GitHubClient {
  let octokit: Octokit | undefined
  async function load(): Promise<Octokit> {
    if (token === undefined) throw new Error('`github-token` is empty. Give one.')
    const { getOctokit } = await import('@actions/github')
    const quiet = (): void => undefined
    const log = { debug: quiet, info: quiet, warn: quiet, error: quiet }
    return (octokit ??= getOctokit(token, { baseUrl: run.apiUrl, log }))
  }

  function clientOver(send: Send): GitHubClient {
    async function call<P, T>(
      method: Method<P, T>,
      query: object,
      limitMs?: number,
    ): Promise<Answer<T>> {
      const request = method((await load()).rest)
      const parameters = { owner: run.owner, repo: run.repo, ...query }
      return send((signal) => request({ ...parameters, request: { signal } } as P), limitMs)
    }
    return {
      run,
      ask: async (method, query, limitMs) => (await call(method, query, limitMs)).data,
      // Page by page, because Octokit's own paging drops the abort signal.
      async pages(method, query, maxPages = Infinity) {
        const pages = []
        for (let page = 1; ; page++) {
          const { data, headers } = await call(method, { ...query, page, per_page: 100 })
          pages.push(data)
          if (page >= maxPages || !headers.link?.includes('rel="next"')) return pages
        }
      },
      async graphql(query, variables) {
        const { graphql } = await load()
        return send((signal) => graphql(query, { ...variables, request: { signal } }))
      },
      retryWhole: (limitMs, work) =>
        retrying(limitMs, (signal) => work(clientOver((request) => request(signal)))),
    }
  }
  return clientOver((request, limitMs = usualLimitMs) => retrying(limitMs, request))
}
