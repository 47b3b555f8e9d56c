// What Longhaul reads of issues, and of pull requests in so far as they are issues.
import * as v from 'valibot'
import type { GitHubClient } from './client.js'
import { unlessGone } from './retry.js'

export interface Account {
  readonly login: string
  readonly isBot: boolean
}

type RawUser = { readonly login: string; readonly type?: string } | null

export const accountOf = (user?: RawUser): Account => ({
  // GitHub's own name for an account that was deleted.
  login: user?.login ?? 'ghost',
  isBot: user?.type === 'Bot' || (user?.login.endsWith('[bot]') ?? false),
})

export interface Issue {
  readonly number: number
  readonly title: string
  readonly body: string
  readonly author: Account
  readonly isPull: boolean
}

export const toIssue = (
  raw: { number: number; title?: string | null; body?: string | null; user?: RawUser },
  isPull: boolean,
): Issue => ({
  number: raw.number,
  title: raw.title ?? '',
  body: raw.body ?? '',
  author: accountOf(raw.user),
  isPull,
})

/** A comment, a review or a comment on a line. */
export interface Comment {
  readonly id: number
  readonly url: string
  readonly author: Account
  readonly body: string
  readonly createdAtMs: number
  readonly editedAtMs: number
  /** What the comment is on, such as a file and a line. */
  readonly about?: string
  /** The first comment of its review thread. */
  readonly thread?: number
  readonly review?: number
}

export const toComment = (raw: {
  id: number
  html_url: string
  user: RawUser
  body?: string
  created_at: string
  updated_at: string
}): Comment => ({
  id: raw.id,
  url: raw.html_url,
  author: accountOf(raw.user),
  body: raw.body ?? '',
  createdAtMs: Date.parse(raw.created_at),
  editedAtMs: Date.parse(raw.updated_at),
})

/** Something that an account did to an issue. */
export interface TimelineEvent {
  readonly actor: Account
  readonly atMs: number
}

export async function mayWrite(api: GitHubClient, username: string): Promise<boolean> {
  const answer = await api
    .ask((rest) => rest.repos.getCollaboratorPermissionLevel, { username })
    .catch(unlessGone)
  return ['admin', 'maintain', 'write'].includes(answer?.permission ?? '')
}

export async function listComments(api: GitHubClient, number: number): Promise<Comment[]> {
  const pages = await api.pages((rest) => rest.issues.listComments, { issue_number: number })
  return pages.flat().map(toComment)
}

/** The open issues that have the label, oldest first. */
export async function listLabelled(api: GitHubClient, label: string): Promise<Issue[]> {
  const query = { labels: label, state: 'open', sort: 'created', direction: 'asc' } as const
  const found = (await api.pages((rest) => rest.issues.listForRepo, query)).flat()
  // An issue that is opened between two pages moves another onto the next page too.
  return [...new Map(found.map((issue) => [issue.number, issue])).values()]
    .filter(({ pull_request: pull }) => !pull)
    .map((issue) => toIssue(issue, false))
}

/** Whether an issue is still open, and still has the label if one is given. */
export async function isWanted(
  api: GitHubClient,
  number: number,
  label?: string,
): Promise<boolean> {
  const { state, labels } = await api.ask((rest) => rest.issues.get, { issue_number: number })
  const names = labels.map((one) => (typeof one === 'string' ? one : one.name)?.toLowerCase())
  return state === 'open' && (label === undefined || names.includes(label.toLowerCase()))
}

/** Who has set the label, and who has changed the title. */
export async function readHistory(
  api: GitHubClient,
  number: number,
  label: string,
): Promise<{ labellings: TimelineEvent[]; renames: TimelineEvent[] }> {
  const events = (
    await api.pages((rest) => rest.issues.listEvents, { issue_number: number })
  ).flat()
  const toEvents = (picked: typeof events): TimelineEvent[] =>
    picked.map(({ actor, created_at: at }) => ({ actor: accountOf(actor), atMs: Date.parse(at) }))
  const labellings = events.filter(
    (event) =>
      event.event === 'labeled' &&
      'label' in event &&
      event.label.name.toLowerCase() === label.toLowerCase(),
  )
  return {
    labellings: toEvents(labellings),
    renames: toEvents(events.filter(({ event }) => event === 'renamed')),
  }
}

const EDITS_QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issue(number: $number) {
    lastEditedAt editor { login __typename }
    userContentEdits(first: 100) { nodes { editedAt editor { login __typename } } }
  } }
}`

const Editor = v.nullish(v.object({ login: v.string(), __typename: v.optional(v.string()) }))
const Edits = v.object({
  repository: v.object({
    issue: v.object({
      lastEditedAt: v.nullish(v.string()),
      editor: Editor,
      userContentEdits: v.nullish(
        v.object({ nodes: v.array(v.object({ editedAt: v.string(), editor: Editor })) }),
      ),
    }),
  }),
})

/** The edits of an issue's body, of which REST knows nothing. */
export async function listEdits(api: GitHubClient, number: number): Promise<TimelineEvent[]> {
  const { owner, repo } = api.run
  const answer = await api.graphql(EDITS_QUERY, { owner, repo, number })
  const { issue } = v.parse(Edits, answer).repository
  const last = issue.lastEditedAt ? [{ editedAt: issue.lastEditedAt, editor: issue.editor }] : []
  return [...last, ...(issue.userContentEdits?.nodes ?? [])].map(({ editedAt, editor }) => ({
    actor: accountOf(editor && { login: editor.login, type: editor.__typename }),
    atMs: Date.parse(editedAt),
  }))
}

export interface Reactable {
  readonly kind: 'issue' | 'comment' | 'review-comment'
  readonly id: number
}

export function react(api: GitHubClient, { kind, id }: Reactable): Promise<unknown> {
  const content = 'eyes'
  const limitMs = 5000
  if (kind === 'issue')
    return api.ask((rest) => rest.reactions.createForIssue, { content, issue_number: id }, limitMs)
  const method = kind === 'comment' ? 'createForIssueComment' : 'createForPullRequestReviewComment'
  return api.ask((rest) => rest.reactions[method], { content, comment_id: id }, limitMs)
}
