import * as v from 'valibot'
import { Memo } from '../../system/memo.js'
import type { Branch, PullLink } from '../../task/workspace.js'
import { type Account, accountOf, ACTIONS_LOGIN, RawUser } from './accounts.js'
import { BRIEF, type Patience } from './budget.js'
import { ANYTHING, type GitHubClient } from './client.js'
import { isRateLimit, statusOf, whatGitHubSaid } from './errors.js'
import { taskIdIn } from './marker.js'
import { readOverviews } from './pull-overviews.js'
import type { WorkflowRun } from './workflow-run.js'

export interface Pull extends PullLink {
  readonly nodeId: string
  readonly title: string
  readonly body: string
  readonly author: Account
  /** Undefined in a list, and until GitHub has worked it out. */
  readonly hasConflict?: boolean
  readonly isOpen: boolean
  readonly isMerged: boolean
  /** When it was closed or merged. */
  readonly closedAtMs?: number
  readonly head: string
  readonly base: string
  readonly baseCommit: string
  /** Set if its branch is in another repository, with the time of the last push there. */
  readonly fork?: { readonly pushedAtMs: number }
}

/** A pull request as the API and the events describe it. */
export const RawPull = v.object({
  number: v.number(),
  node_id: v.optional(v.string()),
  html_url: v.optional(v.string()),
  body: v.nullish(v.string()),
  title: v.nullish(v.string()),
  state: v.optional(v.string()),
  merged_at: v.nullish(v.string()),
  closed_at: v.nullish(v.string()),
  draft: v.optional(v.boolean()),
  user: RawUser,
  mergeable: v.nullish(v.boolean()),
  head: v.object({
    ref: v.string(),
    sha: v.string(),
    repo: v.nullish(v.object({ full_name: v.string(), pushed_at: v.optional(v.unknown()) })),
  }),
  base: v.object({ ref: v.string(), sha: v.optional(v.string()) }),
})

type RawPull = v.InferOutput<typeof RawPull>

/** Whether code comes from another repository than the job's. A fork that was deleted is null. */
export const isFork = (source: RawPull['head']['repo'], { owner, repo }: WorkflowRun): boolean =>
  source !== undefined && source?.full_name.toLowerCase() !== `${owner}/${repo}`.toLowerCase()

export function toPull(raw: RawPull, run: WorkflowRun): Pull {
  const { head, base } = raw
  return {
    number: raw.number,
    nodeId: raw.node_id ?? '',
    url: raw.html_url ?? '',
    body: raw.body ?? '',
    author: accountOf(raw.user),
    hasConflict: typeof raw.mergeable === 'boolean' ? !raw.mergeable : undefined,
    isOpen: raw.state !== 'closed',
    isMerged: Boolean(raw.merged_at),
    closedAtMs: Date.parse(raw.merged_at ?? raw.closed_at ?? '') || undefined,
    title: raw.title ?? '',
    isDraft: raw.draft ?? false,
    branch: head.ref,
    head: head.sha,
    base: base.ref,
    baseCommit: base.sha ?? '',
    fork: isFork(head.repo, run)
      ? { pushedAtMs: Date.parse(String(head.repo?.pushed_at)) }
      : undefined,
  }
}

/** Starts the title of unfinished work in a repository whose plan has no drafts. */
export const UNFINISHED = '[Unfinished] '

export const isUnfinished = (pull: {
  readonly isDraft?: boolean
  readonly title: string
}): boolean => pull.isDraft === true || pull.title.startsWith(UNFINISHED)

export interface NewPull {
  readonly title: string
  readonly body: string
  readonly head: string
  readonly base: string
  readonly draft: boolean
}

export type PullChanges = Partial<
  Pick<NewPull, 'title' | 'body' | 'base'> & { readonly state: 'open' | 'closed' }
>

export interface PullRequests {
  /** The open pull request from a branch of this repository, or if it has none, the closed ones. */
  readonly listFrom: (branch: string, patience?: Patience) => Promise<Pull[]>
  readonly get: (number: number, patience?: Patience) => Promise<Pull>
  /** Returns the open pull request from that branch, if there is one already. */
  readonly create: (wanted: NewPull) => Promise<Pull & { readonly isNew: boolean }>
  readonly edit: (number: number, changes: PullChanges) => Promise<void>
  readonly setDraft: (pull: Pull, isDraft: boolean) => Promise<void>
  readonly isQueued: (number: number) => Promise<boolean>
  /** True only if GitHub says that the repository's settings bar this token from opening any. */
  readonly areForbidden: () => Promise<boolean>
}

/** From this many branches on, one list of all open pull requests is cheaper than a question for each. */
const MANY_BRANCHES = 4
const MAX_PAGES = 10
const REMEMBERED_MS = 60_000

/** Those that changed last come first. */
export async function listOpenPulls(api: GitHubClient): Promise<Pull[]> {
  const query = { state: 'open', sort: 'updated', direction: 'desc' } as const
  const items = await api.list('pulls.list', query, RawPull, MAX_PAGES)
  return items.map((raw) => toPull(raw, api.run))
}

/** The pull requests that were closed last. */
export async function listClosedPulls(api: GitHubClient): Promise<Pull[]> {
  const query = { state: 'closed', sort: 'updated', direction: 'desc' } as const
  return (await api.list('pulls.list', query, RawPull, 1)).map((raw) => toPull(raw, api.run))
}

export function pullsOn(api: GitHubClient, ownLogin: () => Promise<string>): PullRequests {
  const OnePull = v.pipe(
    RawPull,
    v.transform((raw) => toPull(raw, api.run)),
  )
  const list = (
    query: { head?: string; state: 'all' | 'open' },
    patience?: Patience,
  ): Promise<Pull[]> => api.list('pulls.list', query, OnePull, { maxPages: MAX_PAGES, patience })
  const askFor = (branch: string, patience?: Patience): Promise<Pull[]> =>
    list({ head: `${api.run.owner}:${branch}`, state: 'all' }, patience)
  const byBranch = new Memo<Pull[]>(REMEMBERED_MS)
  const allOpen = new Memo<Pull[]>(REMEMBERED_MS)
  const setting = new Memo<boolean>()

  const pulls: PullRequests = {
    listFrom: (branch, patience) =>
      byBranch.get(branch, async () => {
        const open =
          byBranch.size < MANY_BRANCHES
            ? []
            : await allOpen.get('', () => list({ state: 'open' }, patience))
        const own = open.filter((pull) => pull.branch === branch && !pull.fork)
        return own.length > 0 ? own : askFor(branch, patience)
      }),
    get: (number, patience) => api.ask('pulls.get', { pull_number: number }, OnePull, { patience }),
    async create(wanted) {
      byBranch.forget(wanted.head)
      try {
        return {
          ...(await api.ask('pulls.create', { ...wanted }, OnePull)),
          isNew: true,
        }
      } catch (error) {
        if (statusOf(error) !== 422 || isRateLimit(error)) throw error
        // Not every plan has drafts. The description says all the same that the work is unfinished.
        if (wanted.draft && /draft/i.test(whatGitHubSaid(error)))
          return pulls.create({ ...wanted, draft: false, title: UNFINISHED + wanted.title })
        // A request that seemed to fail may have taken effect.
        const existing = (await askFor(wanted.head)).find(({ isOpen }) => isOpen)
        if (!existing) throw error
        return { ...existing, isNew: false }
      }
    },
    async edit(number, changes) {
      await api.ask('pulls.update', { ...changes, pull_number: number }, ANYTHING)
    },
    isQueued: async (number) =>
      (await readOverviews(api, [number], BRIEF)).get(number)?.isQueued ?? false,
    areForbidden: () =>
      setting.get('', async () => {
        const shape = v.object({ can_approve_pull_request_reviews: v.boolean() })
        const route = 'actions.getGithubActionsDefaultWorkflowPermissionsRepository'
        // Most tokens may not read the setting, and it binds only the job's own.
        const answer = await api.ask(route, {}, shape, { patience: BRIEF }).catch(() => undefined)
        const isOff = answer?.can_approve_pull_request_reviews === false
        return isOff && (await ownLogin().catch(() => undefined)) === ACTIONS_LOGIN
      }),
    // Only GraphQL can turn a draft into a ready pull request, or back.
    async setDraft({ nodeId }, isDraft) {
      const change = isDraft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview'
      const query = `mutation ($id: ID!) { ${change}(input: { pullRequestId: $id }) { clientMutationId } }`
      await api.graphql(query, { id: nodeId }, v.object({}))
    },
  }
  return pulls
}

/** A branch, with all that GitHub says of its open pull request. */
export interface BranchWithPull extends Branch {
  readonly openPull?: Pull
}

/** Whoever may edit a description can forge its marker, so this only saves requests: the comments decide. */
export const mayBeOurs = (pull: Pull): boolean => !pull.fork && taskIdIn(pull.body) !== undefined
