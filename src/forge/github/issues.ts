// What Longhaul reads of issues, and of pull requests in so far as they are issues.
import * as v from 'valibot'
import { type Account, accountOf, RawUser } from './accounts.js'
import { BRIEF } from './budget.js'
import { ANYTHING, askRepository, type GitHubClient, type Listing } from './client.js'
import { statusOf } from './errors.js'

/** A label is looked for on this many pages of 100 issues. */
export const MAX_ISSUE_PAGES = 30

export interface Issue {
  readonly number: number
  readonly title: string
  readonly body: string
  readonly author: Account
  readonly isPull: boolean
  /** How many open issues block it, if GitHub has said. */
  readonly blockerCount?: number
}

export const RawIssue = v.object({
  number: v.number(),
  title: v.nullish(v.string()),
  body: v.nullish(v.string()),
  user: RawUser,
  updated_at: v.nullish(v.string()),
  pull_request: v.optional(v.unknown()),
  issue_dependencies_summary: v.nullish(v.object({ blocked_by: v.number() })),
})

export const toIssue = (raw: v.InferOutput<typeof RawIssue>, isPull: boolean): Issue => ({
  number: raw.number,
  title: raw.title ?? '',
  body: raw.body ?? '',
  author: accountOf(raw.user),
  isPull,
  blockerCount: raw.issue_dependencies_summary?.blocked_by,
})

export async function readIssue(
  api: GitHubClient,
  number: number,
): Promise<Issue & { readonly updatedAtMs: number }> {
  const raw = await api.ask('issues.get', { issue_number: number }, RawIssue, {
    patience: BRIEF,
  })
  return {
    ...toIssue(raw, Boolean(raw.pull_request)),
    updatedAtMs: Date.parse(raw.updated_at ?? ''),
  }
}

/** When the description was written or last edited, which only GraphQL tells. */
export async function textEditedAtMs(api: GitHubClient, number: number): Promise<number> {
  const fields = `text: issueOrPullRequest(number: ${number}) { ... on Comment { createdAt lastEditedAt } }`
  const times = v.object({ createdAt: v.string(), lastEditedAt: v.nullish(v.string()) })
  const { text } = await askRepository(api, fields, v.object({ text: times }))
  return Date.parse(text.lastEditedAt ?? text.createdAt)
}

/** The open issues that have the label, oldest first. */
export async function listLabelled(api: GitHubClient, label: string): Promise<Listing<Issue>> {
  const query = { labels: label, state: 'open', sort: 'created', direction: 'asc' } as const
  const items = await api.list('issues.listForRepo', query, RawIssue, MAX_ISSUE_PAGES)
  // An issue that is opened between two pages moves another onto the next page too.
  const issues = [...new Map(items.map((issue) => [issue.number, issue])).values()]
    .filter(({ pull_request: pull }) => !pull)
    .map((issue) => toIssue(issue, false))
  return Object.assign(issues, { isWhole: items.isWhole })
}

/** The names of an issue's labels. */
export const LabelNames = v.array(
  v.union([
    v.string(),
    v.pipe(
      v.object({ name: v.optional(v.string(), '') }),
      v.transform(({ name }) => name),
    ),
  ]),
)

const Standing = v.object({ state: v.string(), labels: LabelNames })
/** Whether an issue is still open, and still has the label if one is given. */
export async function isWanted(
  api: GitHubClient,
  number: number,
  label?: string,
): Promise<boolean> {
  const { state, labels } = await api.ask('issues.get', { issue_number: number }, Standing)
  const names = labels.map((name) => name.toLowerCase())
  return state === 'open' && (label === undefined || names.includes(label.toLowerCase()))
}

export interface Reactable {
  readonly kind: 'issue' | 'comment' | 'review-comment'
  readonly id: number
}

export function react(api: GitHubClient, { kind, id }: Reactable): Promise<unknown> {
  const content = 'eyes'
  const options = { patience: BRIEF }
  if (kind === 'issue')
    return api.ask('reactions.createForIssue', { content, issue_number: id }, ANYTHING, options)
  const method = kind === 'comment' ? 'createForIssueComment' : 'createForPullRequestReviewComment'
  return api.ask(`reactions.${method}`, { content, comment_id: id }, ANYTHING, options)
}

const Blocker = v.object({
  number: v.number(),
  state: v.string(),
  repository_url: v.optional(v.string(), ''),
})

/** The open issues that block an issue. One of another repository, or that was not asked for, has no number here. */
export type Blockers = readonly (number | undefined)[]

/** Returns a reader of blockers. Without `wantsNumbers`, it asks only where the list of issues has not said how many there are. */
export function blockerReader(
  api: GitHubClient,
  wantsNumbers: boolean,
): (issue: Issue) => Promise<Blockers> {
  const { owner, repo } = api.run
  const isElsewhere = (url: string): boolean =>
    url.includes('/repos/') && !url.toLowerCase().endsWith(`/${owner}/${repo}`.toLowerCase())
  let isSupported = true
  return async ({ number, blockerCount }) => {
    if (blockerCount === 0 || !isSupported || (blockerCount !== undefined && !wantsNumbers))
      return Array.from({ length: blockerCount ?? 0 }, () => undefined)
    try {
      // An issue has at most 50 blockers.
      const items = await api.list(
        'issues.listDependenciesBlockedBy',
        { issue_number: number },
        Blocker,
        1,
      )
      return items
        .filter(({ state }) => state === 'open')
        .map((one) => (isElsewhere(one.repository_url) ? undefined : one.number))
    } catch (error) {
      if (statusOf(error) !== 404) throw error
      // Older versions of GitHub Enterprise Server have no dependencies.
      isSupported = false
      return []
    }
  }
}
