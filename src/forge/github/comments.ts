import * as v from 'valibot'
import { Memo } from '../../system/memo.js'
import type { RunMarker } from '../../task/comment.js'
import { type Account, accountOf, RawUser } from './accounts.js'
import { BRIEF } from './budget.js'
import type { GitHubClient } from './client.js'
import { isRateLimit, statusOf, whatGitHubSaid } from './errors.js'
import { type Marker, readMarker } from './marker.js'
import { howToGrant } from './permissions.js'
import { runUrl } from './workflow-run.js'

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
  /** The line that it is on at the newest commit, unless that line has changed. */
  readonly line?: number
  /** The first comment of its review thread. */
  readonly thread?: number
  /** The review that it is, or is part of. */
  readonly review?: number
}

export const RawComment = v.object({
  id: v.number(),
  html_url: v.string(),
  user: RawUser,
  body: v.nullish(v.string()),
  created_at: v.string(),
  updated_at: v.string(),
})

export const toComment = (raw: v.InferOutput<typeof RawComment>): Comment => ({
  id: raw.id,
  url: raw.html_url,
  author: accountOf(raw.user),
  body: raw.body ?? '',
  createdAtMs: Date.parse(raw.created_at),
  editedAtMs: Date.parse(raw.updated_at),
})

export const OneComment = v.pipe(RawComment, v.transform(toComment))

export interface MarkedComment extends Comment {
  readonly marker: Marker
}

/** `missing` is a run that was deleted or that the token cannot see, and `unknown` any other refusal. */
type RunStatus = 'running' | 'over' | 'missing' | 'unknown'

/** GitHub locks a thread at 2,500 comments. */
const MAX_PAGES = 25

/** Long enough for a batch to get from reading an issue to commenting on it. */
const REMEMBERED_MS = 5 * 60_000

export const withMarker = (comment: Comment): MarkedComment[] => {
  const marker = readMarker(comment.body)
  return marker ? [{ ...comment, marker }] : []
}

/** The comments of the repository's threads, and the runs that their markers name. */
export class Comments {
  readonly #threads = new Map<number, { atMs: number; comments: readonly Comment[] }>()
  readonly #runs = new Memo<RunStatus>(20_000)

  constructor(
    private readonly api: GitHubClient,
    private readonly ownLogin: () => Promise<string>,
  ) {}

  /** Oldest first. A thread that has just been read is not asked for again. */
  async list(thread: number): Promise<readonly Comment[]> {
    const known = this.#threads.get(thread)
    if (known && Date.now() - known.atMs < REMEMBERED_MS) return known.comments
    const query = { issue_number: thread }
    return this.remember(
      thread,
      await this.api.list('issues.listComments', query, OneComment, MAX_PAGES),
    )
  }

  /** Takes a thread's comments from one who has them anyway. */
  remember(thread: number, comments: readonly Comment[]): readonly Comment[] {
    this.#threads.set(thread, { atMs: Date.now(), comments })
    return comments
  }

  /** Makes the next `list` ask again. */
  forget(thread: number): this {
    this.#threads.delete(thread)
    return this
  }

  /** The comments with a marker that this token's account wrote, oldest first. */
  async listOwn(thread: number): Promise<MarkedComment[]> {
    const marked = (await this.list(thread)).flatMap(withMarker)
    const login = marked.length > 0 ? await this.ownLogin() : undefined
    return marked.filter(({ author }) => author.login === login)
  }

  read(id: number): Promise<Comment> {
    return this.api.ask('issues.getComment', { comment_id: id }, OneComment)
  }

  /** The body's first line must be one that no other comment on the thread has. */
  create(thread: number, body: string): Promise<Comment> {
    const lookFirst = async () => sameComment(await this.forget(thread).list(thread), body)
    return this.api
      .ask('issues.createComment', { issue_number: thread, body }, OneComment, { lookFirst })
      .finally(() => this.forget(thread))
  }

  edit(id: number, body: string): Promise<Comment> {
    for (const [thread, { comments }] of this.#threads)
      if (comments.some((one) => one.id === id)) this.forget(thread)
    return this.api.ask('issues.updateComment', { comment_id: id, body }, OneComment)
  }

  /** Edits a comment unless it has changed since it was listed, as when its run has reported meanwhile. */
  async editIfUnchanged({ id, body }: Comment, text: string): Promise<void> {
    if ((await this.read(id)).body === body) await this.edit(id, text)
  }

  /** Replies in the review thread that starts with the comment `first`. */
  replyOnLine(pull: number, first: number, body: string): Promise<Comment> {
    const [api, on] = [this.api, { pull_number: pull }]
    const lookFirst = async () =>
      sameComment(await api.list('pulls.listReviewComments', on, OneComment, MAX_PAGES), body)
    const query = { ...on, comment_id: first, body }
    return api.ask('pulls.createReplyForReviewComment', query, OneComment, { lookFirst })
  }

  runState(runId: string): Promise<RunStatus> {
    const [query, shape] = [{ run_id: Number(runId) }, v.object({ status: v.nullable(v.string()) })]
    return this.#runs.get(runId, () =>
      this.api.ask('actions.getWorkflowRun', query, shape, { patience: BRIEF }).then(
        ({ status }) => (status === 'completed' ? 'over' : 'running'),
        (error: unknown) => (statusOf(error) === 404 ? 'missing' : 'unknown'),
      ),
    )
  }

  /** A run that GitHub will not show is not over. */
  async isLost({ runId, dueAtMs }: RunMarker): Promise<boolean> {
    return (
      Date.now() > dueAtMs ||
      (runId !== this.api.run.runId && (await this.runState(runId)) === 'over')
    )
  }

  readonly runUrl = (runId: string): string => runUrl(this.api.run, runId)
}

/** The comment that starts with the same marker as `body`. */
export const sameComment = <T extends Pick<Comment, 'body'>>(
  comments: readonly T[],
  body: string,
): T | undefined =>
  comments.find((comment) => comment.body.split(/\r?\n/, 1)[0] === body.split('\n', 1)[0])

/** The cause of a failed request about comments, and what would fix it. */
export function explainCommentError(error: unknown, api: GitHubClient | undefined): string {
  const remedy = howToGrant(api, 'pull-requests: write', 'issues: write')
  const status = statusOf(error)
  const said = whatGitHubSaid(error)
  if (isRateLimit(error)) return `GitHub's rate limit did not lift in time (${said}).`
  if (/locked/i.test(said)) return 'the conversation is locked. Unlock it, or set `comment: false`.'
  if (status === 401)
    return `GitHub refused the token (${said}). Give \`github-token\` one that outlasts the task.`
  if (status === 403) {
    return `the token may not do this (${said}). ${remedy} On a pull request from a fork the token is always read-only.`
  }
  if (status === 404 || status === 410) {
    return `the issue or pull request was not found. Check \`comment-on\`. ${remedy}`
  }
  return `GitHub did not take the request (${[status, said].filter(Boolean).join(': ')}).`
}
