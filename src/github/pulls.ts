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

/** Starts the title of unfinished work in a repository whose plan has no drafts. */
export const UNFINISHED = '[Unfinished] '

export interface NewPull {
  readonly title: string
  readonly body: string
  readonly head: string
  readonly base: string
  readonly draft: boolean
}

export interface PullChanges {
  readonly title?: string
  readonly body?: string
  readonly state?: 'closed'
}

export interface PullRequests {
  /** The pull requests, open or not, that were made from a branch of this repository. */
  readonly listFrom: (branch: string) => Promise<Pull[]>
  readonly get: (number: number) => Promise<Pull>
  readonly create: (wanted: NewPull) => Promise<Pull>
  readonly edit: (number: number, changes: PullChanges) => Promise<void>
  readonly setDraft: (pull: Pull, isDraft: boolean) => Promise<void>
}

export function pullsOn(api: GitHubClient): PullRequests {
  const pulls: PullRequests = {
    async listFrom(branch) {
      const head = `${api.run.owner}:${branch}`
      const pages = await api.pages((rest) => rest.pulls.list, { head, state: 'all' })
      return pages.flat().map((raw) => toPull(raw, api.run))
    },
    get: async (number) =>
      toPull(await api.ask((rest) => rest.pulls.get, { pull_number: number }), api.run),
    async create(wanted) {
      try {
        return toPull(await api.ask((rest) => rest.pulls.create, { ...wanted }), api.run)
      } catch (error) {
        if (statusOf(error) !== 422) throw error
        // Not every plan has drafts. The description says all the same that the work is unfinished.
        if (wanted.draft && /draft/i.test(whatGitHubSaid(error)))
          return pulls.create({ ...wanted, draft: false, title: UNFINISHED + wanted.title })
        // A request that seemed to fail may have taken effect.
        const existing = (await pulls.listFrom(wanted.head)).find(({ isOpen }) => isOpen)
        if (!existing) throw error
        return existing
      }
    },
    async edit(number, changes) {
      await api.ask((rest) => rest.pulls.update, { ...changes, pull_number: number })
    },
    // Only GraphQL can turn a draft into a ready pull request, or back.
    async setDraft({ nodeId }, isDraft) {
      const change = isDraft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview'
      const query = `mutation ($id: ID!) { ${change}(input: { pullRequestId: $id }) { clientMutationId } }`
      await api.graphql(query, { id: nodeId })
    },
  }
  return pulls
}
