// Issues as the agent's tools search, read and open them.
import * as v from 'valibot'
import { accountOf } from './accounts.js'
import { BRIEF } from './budget.js'
import type { GitHubClient, Listing } from './client.js'
import { RawComment, sameComment } from './comments.js'
import { LabelNames, RawIssue } from './issues.js'

const text = v.string()

/** Its texts are as they were written, with all that is hidden in them. */
export const IssueRecord = v.object({
  number: v.number(),
  url: text,
  title: text,
  body: text,
  author: text,
  isOpen: v.boolean(),
  isPull: v.boolean(),
  labels: v.array(text),
  commentCount: v.number(),
  comments: v.array(v.object({ author: text, body: text })),
})

export type IssueRecord = v.InferOutput<typeof IssueRecord>

const OneIssue = v.pipe(
  v.object({
    ...RawIssue.entries,
    html_url: v.optional(text, ''),
    state: text,
    labels: v.optional(LabelNames, []),
    comments: v.optional(v.number(), 0),
  }),
  v.transform((raw): IssueRecord => ({
    number: raw.number,
    url: raw.html_url,
    title: raw.title ?? '',
    body: raw.body ?? '',
    author: accountOf(raw.user).login,
    isOpen: raw.state === 'open',
    isPull: Boolean(raw.pull_request),
    labels: raw.labels,
    commentCount: raw.comments,
    comments: [],
  })),
)

const Remark = v.pipe(
  v.object({ ...RawComment.entries, issue_url: v.optional(text, '') }),
  v.transform(({ user, body, issue_url: url }) => ({
    on: Number(url.split('/').at(-1)),
    author: accountOf(user).login,
    body: body ?? '',
  })),
)

/** The issues that changed last, with those of their comments that are among the repository's newest. */
export async function copyIssues(api: GitHubClient): Promise<Listing<IssueRecord>> {
  const newest = { direction: 'desc' } as const
  const [issues, comments] = await Promise.all([
    api.list('issues.listForRepo', { ...newest, state: 'all', sort: 'updated' }, OneIssue, 10),
    api.list('issues.listCommentsForRepo', { ...newest, sort: 'created' }, Remark, 3),
  ])
  comments.reverse()
  const items = [...new Map(issues.map((issue) => [issue.number, issue])).values()]
    .filter(({ isPull }) => !isPull)
    .map((issue) => ({ ...issue, comments: comments.filter(({ on }) => on === issue.number) }))
  return Object.assign(items, { isWhole: issues.isWhole })
}

const BRIEFLY = { patience: BRIEF }

/** The issues of this repository that have all the words. In quotes, no word can be a qualifier such as `repo:`. */
export async function searchIssues(
  api: GitHubClient,
  words: readonly string[],
): Promise<IssueRecord[]> {
  const terms = words.map((word) => `"${word.replace(/["\\]/g, '')}"`)
  const q = [`repo:${api.run.owner}/${api.run.repo}`, 'is:issue', ...terms].join(' ')
  const query = { q, per_page: 20, owner: undefined, repo: undefined }
  const shape = v.object({ items: v.array(OneIssue) })
  return (await api.ask('search.issuesAndPullRequests', query, shape, BRIEFLY)).items
}

export async function readWithComments(api: GitHubClient, number: number): Promise<IssueRecord> {
  const query = { issue_number: number }
  const issue = await api.ask('issues.get', query, OneIssue, BRIEFLY)
  const options = { ...BRIEFLY, maxPages: 1 }
  return { ...issue, comments: await api.list('issues.listComments', query, Remark, options) }
}

/** The newest issues that an account has opened. Unlike a search, this has those of a second ago. */
export async function listOpenedBy(api: GitHubClient, login: string): Promise<IssueRecord[]> {
  const query = { creator: login, state: 'all', sort: 'created', direction: 'desc' } as const
  const items = await api.list('issues.listForRepo', query, OneIssue, 5)
  return items.filter(({ isPull, author }) => !isPull && author === login)
}

/** The body's first line must be one that no other issue has. */
export const openIssue = (
  api: GitHubClient,
  ownLogin: string,
  issue: { readonly title: string; readonly body: string; readonly labels: string[] },
): Promise<IssueRecord> =>
  api.ask('issues.create', { ...issue }, OneIssue, {
    lookFirst: async () => sameComment(await listOpenedBy(api, ownLogin), issue.body),
  })
