import type { getOctokit } from '@actions/github'
import * as v from 'valibot'
import { sleep } from '../../system/clock.js'
import { Budget, type Patience, type RequestKind } from './budget.js'
import { BrokenReply, isUnknownNode, statusOf } from './errors.js'
import type { TokenHolder } from './permissions.js'
import type { WorkflowRun } from './workflow-run.js'

type Octokit = ReturnType<typeof getOctokit>

type Rest = Octokit['rest']

/** One of Octokit's REST methods, such as `issues.get`. */
type Route = { [Group in keyof Rest]: `${Group}.${keyof Rest[Group] & string}` }[keyof Rest]

type ParametersOf<R> = R extends `${infer Group extends keyof Rest}.${infer Name}`
  ? Rest[Group][Name & keyof Rest[Group]] extends (parameters?: infer P) => unknown
    ? P
    : never
  : never

/** The client fills in the repository. `Omit` would lose the names, as `P` has an index signature. */
type Query<R, P = ParametersOf<R>> = {
  readonly [Name in keyof P as Exclude<Name, 'owner' | 'repo'>]: P[Name]
}

/** What a reply must hold, and what is read from it. */
type Shape<T> = v.GenericSchema<unknown, T>

export interface RequestOptions<T> {
  readonly patience?: Patience
  /** For a write that must not be doubled: finds its result, if a try that seemed to fail took effect. */
  readonly lookFirst?: () => Promise<T | undefined>
  /** For a reply that may be too large to hold: reads it as it comes. */
  readonly readBody?: (body: AsyncIterable<Uint8Array>) => Promise<unknown>
}

export interface ListOptions<T = unknown> {
  /** No page is read after one that has such an item. */
  readonly until?: (item: T) => boolean
  readonly maxPages: number
  readonly patience?: Patience
  /** The field that holds the items, where a page is no bare array. */
  readonly field?: string
  /** For a list that is read again and again. GitHub does not count a reply that says "unchanged". */
  readonly isPolled?: boolean
}

/** `isWhole` is false if GitHub has more pages than were read. */
export type Listing<T> = T[] & { readonly isWhole: boolean }

/**
 * The one client for this repository on GitHub. All its requests share one `Budget`. Octokit takes
 * a body that breaks off for an empty one, so a reply counts only if it has its shape.
 */
export interface GitHubClient {
  readonly run: WorkflowRun
  readonly holder: TokenHolder
  readonly ask: <R extends Route, T>(
    route: R,
    query: Query<R>,
    shape: Shape<T>,
    options?: RequestOptions<T>,
  ) => Promise<T>
  /** A number in place of the options is `maxPages`. A page has 100 items. */
  readonly list: <R extends Route, T>(
    route: R,
    query: Query<R>,
    item: Shape<T>,
    options: ListOptions<T> | number,
  ) => Promise<Listing<T>>
  readonly graphql: <T>(
    query: string,
    variables: object,
    shape: Shape<T>,
    patience?: Patience,
  ) => Promise<T>
}

/** The shape of a reply of which nothing is read. */
export const ANYTHING = v.unknown()

const NEW_PULL_MS = 20_000

interface Endpoint {
  readonly method: string
  readonly url: string
  readonly headers: Readonly<Record<string, unknown>>
}

interface Page<T> {
  readonly data: T
  readonly headers: { readonly link?: string; readonly etag?: string }
}

function shaped<T>(shape: Shape<T>, data: unknown): T {
  const parsed = v.safeParse(shape, data)
  if (!parsed.success) throw new BrokenReply()
  return parsed.output
}

/** Loads Octokit for the first request, as many jobs make none. */
export function createClient(
  run: WorkflowRun,
  token: Token | undefined,
  usual: Patience,
  budget = new Budget(),
  holder: TokenHolder = 'other',
): GitHubClient {
  const polled = new Map<string, Page<unknown>>()
  let loaded: { readonly token: string; readonly octokit: Octokit } | undefined
  async function load(): Promise<Octokit> {
    if (token === undefined) throw new Error('`github-token` is empty. Give one.')
    const now = await currentToken(token)
    if (loaded?.token === now) return loaded.octokit
    const { getOctokit } = await import('@actions/github')
    const quiet = (): void => undefined
    const log = { debug: quiet, info: quiet, warn: quiet, error: quiet }
    if (loaded?.token !== now)
      loaded = { token: now, octokit: getOctokit(now, { baseUrl: run.apiUrl, log }) }
    return loaded.octokit
  }

  async function pick(route: Route): Promise<[Octokit['request'], RequestKind]> {
    // Each of the REST methods is Octokit's `request` with a route filled in.
    const [group, name] = route.split('.') as [keyof Rest, never]
    const request: Octokit['request'] = (await load()).rest[group][name]
    const { method: verb, url = '' } = request.endpoint.DEFAULTS
    return [request, { route: `${verb} ${url}`, api: 'rest', isWrite: verb !== 'GET' }]
  }

  async function readPage<T>(
    { url, headers }: Endpoint,
    shape: Shape<T>,
    isPolled: boolean,
    signal: AbortSignal,
  ): Promise<Page<T>> {
    const before = polled.get(url) as Page<T> | undefined
    const condition = before?.headers.etag && { 'if-none-match': before.headers.etag }
    try {
      const parameters = { headers: { ...headers, ...condition }, request: { signal } }
      const reply = await (await load()).request(`GET ${url}`, parameters)
      const page = { data: shaped(shape, reply.data), headers: reply.headers }
      if (isPolled) polled.set(url, page)
      return page
    } catch (error) {
      if (before && statusOf(error) === 304) return before
      throw error
    }
  }

  let openedAtMs = 0

  /** For some seconds, parts of GitHub do not know of a pull request that it has just opened. */
  async function untilKnown<T>(request: () => Promise<T>): Promise<T> {
    for (let pauseMs = 250; ; pauseMs *= 2) {
      try {
        return await request()
      } catch (error) {
        if (!isUnknownNode(error) || Date.now() + pauseMs > openedAtMs + NEW_PULL_MS) throw error
        await sleep(pauseMs)
      }
    }
  }

  const { owner, repo } = run
  return {
    run,
    holder,
    async ask(route, query, shape, { patience = usual, lookFirst, readBody } = {}) {
      const [, kind] = await pick(route)
      const send = async (signal: AbortSignal): Promise<v.InferOutput<typeof shape>> => {
        // The token may have been renewed while the request waited.
        const [request] = await pick(route)
        const options = { signal, parseSuccessResponseBody: !readBody }
        const parameters = { owner, repo, ...query, request: options }
        const data: unknown = (await request<never>(parameters as never)).data
        const read = readBody?.(data as AsyncIterable<Uint8Array>).catch(() => undefined)
        return shaped(shape, read ? await read : data)
      }
      const answer = await untilKnown(() => budget.spend(kind, patience, send, lookFirst))
      if (route === 'pulls.create') openedAtMs = Date.now()
      return answer
    },
    async list<T>(route: Route, query: object, item: Shape<T>, options: ListOptions<T> | number) {
      const {
        maxPages,
        patience = usual,
        isPolled = false,
        field,
        until,
      }: ListOptions<T> = typeof options === 'number' ? { maxPages: options } : options
      const unwrap = (page: unknown): unknown =>
        field ? (Object(page) as Record<string, unknown>)[field] : page
      const shape = v.pipe(v.unknown(), v.transform(unwrap), v.array(item))
      const [{ endpoint }, kind] = await pick(route)
      const read = (page: Endpoint): Promise<Page<T[]>> =>
        budget.spend(kind, patience, (signal) => readPage(page, shape, isPolled, signal))
      const parameters = { owner, repo, per_page: 100, ...query }
      const { iterator } = (await load()).paginate
      const pages = iterator(Object.assign(read, { endpoint }) as never, parameters as never)
      const items: T[] = []
      let count = 0
      for await (const { data, headers } of pages as AsyncIterable<Page<T[]>>) {
        items.push(...data)
        if (until && data.some(until)) break
        if (++count >= maxPages)
          return Object.assign(items, { isWhole: !headers.link?.includes('rel="next"') })
      }
      return Object.assign(items, { isWhole: true })
    },
    async graphql(query, variables, shape, patience = usual) {
      await load()
      const kind = {
        route: 'graphql',
        api: 'graphql',
        isWrite: query.startsWith('mutation'),
      } as const
      return untilKnown(() =>
        budget.spend(kind, patience, async (signal) =>
          shaped(shape, await (await load()).graphql(query, { ...variables, request: { signal } })),
        ),
      )
    },
  }
}

/** Asks GraphQL for fields of the job's repository. */
export async function askRepository<T>(
  api: GitHubClient,
  fields: string,
  shape: Shape<T>,
  patience?: Patience,
): Promise<T> {
  const { owner, repo } = api.run
  const query = `query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`
  return (await api.graphql(query, { owner, repo }, v.object({ repository: shape }), patience))
    .repository
}

/** A token, or where to get the one that is valid now. */
export type Token = string | (() => Promise<string>)

export const currentToken = (token: Token): Promise<string> =>
  typeof token === 'string' ? Promise.resolve(token) : token()
