import type { PullLink } from '../task/workspace.js'
import type { GitHubClient } from './client.js'
import { statusOf, whatGitHubSaid } from './retry.js'
import type { WorkflowRun } from './workflow-run.js'

export interface Pull extends PullLink {
  readonly nodeId: string
  readonly title: string
  readonly body: string
  readonly isOpen: boolean
  readonly isMerged: boolean

  readonly head: string
  readonly base: string
  readonly baseCommit: string
  /** Set if its branch is in another repository, with the time of the last push there. */
  readonly fork?: { readonly pushedAtMs: number }
}

/** A pull request as the API and the events describe it. */
export interface RawPull {
  readonly number: number
  readonly node_id?: string
  readonly html_url?: string
  readonly body?: string | null
  readonly title?: string
  readonly state?: string
  readonly merged_at?: string | null
  readonly draft?: boolean
  readonly head: {
    readonly ref: string
    readonly sha: string
    readonly repo?: { readonly full_name: string; readonly pushed_at?: string | null } | null
  }
  readonly base: { readonly ref: string; readonly sha?: string }
}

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
    isOpen: raw.state !== 'closed',
    isMerged: Boolean(raw.merged_at),
    title: raw.title ?? '',
    isDraft: raw.draft ?? false,
    branch: head.ref,
    head: head.sha,
    base: base.ref,
    baseCommit: base.sha ?? '',
    fork: isFork(head.repo, run)
      ? { pushedAtMs: Date.parse(head.repo?.pushed_at ?? '') }
      : undefined,
  }
}

export const getPull = async (api: GitHubClient, number: number): Promise<Pull> =>
  toPull(
    await api.ask(({ pulls }, common) => pulls.get({ ...common, pull_number: number })),
    api.run,
  )

/** The pull requests, open or not, that were made from a branch of this repository. */
export async function pullsFrom(api: GitHubClient, branch: string): Promise<Pull[]> {
  const head = `${api.run.owner}:${branch}`
  const found = await api.all(({ pulls }, common) => pulls.list({ ...common, head, state: 'all' }))
  return found.map((raw) => toPull(raw, api.run))
}

/** Starts the title of unfinished work in a repository whose plan has no drafts. */
export const UNFINISHED = '[Unfinished] '

export interface NewPull {
  readonly title: string
  readonly body: string
  readonly head: string
  readonly base: string
  readonly draft: boolean
}

export async function createPull(api: GitHubClient, wanted: NewPull): Promise<Pull> {
  try {
    const raw = await api.ask(({ pulls }, common) => pulls.create({ ...common, ...wanted }))
    return toPull(raw, api.run)
  } catch (error) {
    if (statusOf(error) !== 422) throw error
    // Not every plan has drafts. The description says all the same that the work is unfinished.
    if (wanted.draft && /draft/i.test(whatGitHubSaid(error))) {
      return createPull(api, { ...wanted, draft: false, title: UNFINISHED + wanted.title })
    }
    // A request that seemed to fail may have taken effect.
    const existing = (await pullsFrom(api, wanted.head)).find(({ isOpen }) => isOpen)
    if (!existing) throw error
    return existing
  }
}

export interface PullChanges {
  readonly title?: string
  readonly body?: string
  readonly state?: 'closed'
}

export async function editPull(
  api: GitHubClient,
  number: number,
  changes: PullChanges,
): Promise<void> {
  await api.ask(({ pulls }, common) => pulls.update({ ...common, ...changes, pull_number: number }))
}

/** Only GraphQL can turn a draft into a ready pull request, or back. */
export async function setDraft(
  api: GitHubClient,
  { nodeId }: Pull,
  isDraft: boolean,
): Promise<void> {
  const change = isDraft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview'
  const query = `mutation ($id: ID!) { ${change}(input: { pullRequestId: $id }) { clientMutationId } }`
  await api.graphql(query, { id: nodeId })
}
