// What Longhaul reads of issues, and of pull requests in so far as they are issues.
import * as v from 'valibot'
import { type Account, accountOf, RawUser } from './accounts.js'
import { BRIEF } from './budget.js'
import { ANYTHING, type GitHubClient, type Listing } from './client.js'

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
  const raw = await api.ask((rest) => rest.issues.get, { issue_number: number }, RawIssue, {
    patience: BRIEF,
  })
  return {
    ...toIssue(raw, Boolean(raw.pull_request)),
    updatedAtMs: Date.parse(raw.updated_at ?? ''),
  }
}

/** When the description was written or last edited, which only GraphQL tells. */
export async function textEditedAtMs(api: GitHubClient, number: number): Promise<number> {
  const query = `query ($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      text: issueOrPullRequest(number: $number) { ... on Comment { createdAt lastEditedAt } } } }`
  const times = v.object({ createdAt: v.string(), lastEditedAt: v.nullish(v.string()) })
  const { owner, repo } = api.run
  const shape = v.object({ repository: v.object({ text: times }) })
  const { text } = (await api.graphql(query, { owner, repo, number }, shape)).repository
  return Date.parse(text.lastEditedAt ?? text.createdAt)
}

/** The open issues that have the label, oldest first. */
export async function listLabelled(api: GitHubClient, label: string): Promise<Listing<Issue>> {
  const query = { labels: label, state: 'open', sort: 'created', direction: 'asc' } as const
  const { items, isWhole } = await api.list(
    (rest) => rest.issues.listForRepo,
    query,
    v.array(RawIssue),
    { maxPages: MAX_ISSUE_PAGES },
  )
  // An issue that is opened between two pages moves another onto the next page too.
  const issues = [...new Map(items.map((issue) => [issue.number, issue])).values()]
    .filter(({ pull_request: pull }) => !pull)
    .map((issue) => toIssue(issue, false))
  return { items: issues, isWhole }
}

const Standing = v.object({
  state: v.string(),
  labels: v.array(v.union([v.string(), v.object({ name: v.optional(v.string()) })])),
})

/** Whether an issue is still open, and still has the label if one is given. */
export async function isWanted(
  api: GitHubClient,
  number: number,
  label?: string,
): Promise<boolean> {
  const { state, labels } = await api.ask(
    (rest) => rest.issues.get,
    { issue_number: number },
    Standing,
  )
  const names = labels.map((one) => (typeof one === 'string' ? one : one.name)?.toLowerCase())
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
    return api.ask(
      (rest) => rest.reactions.createForIssue,
      { content, issue_number: id },
      ANYTHING,
      options,
    )
  const method = kind === 'comment' ? 'createForIssueComment' : 'createForPullRequestReviewComment'
  return api.ask((rest) => rest.reactions[method], { content, comment_id: id }, ANYTHING, options)
}
