import * as v from 'valibot'
import { Memo } from '../../system/memo.js'
import type { RunMarker } from '../../task/comment.js'
import { type Account, accountOf, RawUser } from './accounts.js'
import { BRIEF } from './budget.js'
import type { GitHubClient } from './client.js'
import { isRateLimit, statusOf, whatGitHubSaid } from './errors.js'
import { type Marker, readMarker } from './marker.js'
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

const OneComment = v.pipe(RawComment, v.transform(toComment))

export interface MarkedComment extends Comment {
  readonly marker: Marker
}

/** `missing` is a run that was deleted or that the token cannot see, and `unknown` any other refusal. */
type RunStatus = 'running' | 'over' | 'missing' | 'unknown'

export interface Comments {
  /** Oldest first. A thread that has just been read is not asked for again. */
  readonly list: (thread: number) => Promise<readonly Comment[]>
  /** Takes a thread's comments from one who has them anyway. */
  readonly remember: (thread: number, comments: readonly Comment[]) => void
  /** The comments with a marker that this token's account wrote, oldest first. */
  readonly listOwn: (thread: number) => Promise<MarkedComment[]>
  readonly read: (id: number) => Promise<Comment>
  /** The body's first line must be one that no other comment on the thread has. */
  readonly create: (thread: number, body: string) => Promise<Comment>
  readonly edit: (id: number, body: string) => Promise<Comment>
  /** Replies in the review thread that starts with the comment `first`. */
  readonly replyOnLine: (pull: number, first: number, body: string) => Promise<Comment>
  /** Makes the next `list` ask again. */
  readonly forget: (thread: number) => void
  readonly runState: (runId: string) => Promise<RunStatus>
  readonly isLost: (marker: RunMarker) => Promise<boolean>
  readonly runUrl: (runId: string) => string
}

/** GitHub locks a thread at 2,500 comments. */
const MAX_PAGES = 25

/** Long enough for a batch to get from reading an issue to commenting on it. */
const REMEMBERED_MS = 5 * 60_000

export const withMarker = (comment: Comment): MarkedComment[] => {
  const marker = readMarker(comment.body)
  return marker ? [{ ...comment, marker }] : []
}

export function commentsOn(api: GitHubClient, ownLogin: () => Promise<string>): Comments {
  const threads = new Map<number, { atMs: number; comments: readonly Comment[] }>()
  const runs = new Memo<RunStatus>(20_000)

  async function runState(runId: string): Promise<RunStatus> {
    const shape = v.object({ status: v.nullable(v.string()) })
    const asking = api.ask(
      (rest) => rest.actions.getWorkflowRun,
      { run_id: Number(runId) },
      shape,
      { patience: BRIEF },
    )
    return asking.then(
      ({ status }) => (status === 'completed' ? 'over' : 'running'),
      (error: unknown) => (statusOf(error) === 404 ? 'missing' : 'unknown'),
    )
  }

  const comments: Comments = {
    async list(thread) {
      const known = threads.get(thread)
      if (known && Date.now() - known.atMs < REMEMBERED_MS) return known.comments
      const { items } = await api.list(
        (rest) => rest.issues.listComments,
        { issue_number: thread },
        v.array(OneComment),
        { maxPages: MAX_PAGES },
      )
      comments.remember(thread, items)
      return items
    },
    remember(thread, all) {
      threads.set(thread, { atMs: Date.now(), comments: all })
    },
    async listOwn(thread) {
      const marked = (await comments.list(thread)).flatMap(withMarker)
      const login = marked.length > 0 ? await ownLogin() : undefined
      return marked.filter(({ author }) => author.login === login)
    },
    read: (id) => api.ask((rest) => rest.issues.getComment, { comment_id: id }, OneComment),
    create(thread, body) {
      const lookFirst = async (): Promise<Comment | undefined> => {
        threads.delete(thread)
        return sameComment(await comments.list(thread), body)
      }
      return api
        .ask((rest) => rest.issues.createComment, { issue_number: thread, body }, OneComment, {
          lookFirst,
        })
        .finally(() => threads.delete(thread))
    },
    edit(id, body) {
      for (const [thread, known] of threads)
        if (known.comments.some((one) => one.id === id)) threads.delete(thread)
      return api.ask((rest) => rest.issues.updateComment, { comment_id: id, body }, OneComment)
    },
    replyOnLine(pull, first, body) {
      const query = { pull_number: pull, comment_id: first, body }
      const lookFirst = async (): Promise<Comment | undefined> => {
        const { items } = await api.list(
          (rest) => rest.pulls.listReviewComments,
          { pull_number: pull },
          v.array(OneComment),
          { maxPages: MAX_PAGES },
        )
        return sameComment(items, body)
      }
      return api.ask((rest) => rest.pulls.createReplyForReviewComment, query, OneComment, {
        lookFirst,
      })
    },
    forget: (thread) => threads.delete(thread),
    runState: (runId) => runs.get(runId, () => runState(runId)),
    // A run that GitHub will not show is not over.
    async isLost({ runId, dueAtMs }) {
      if (Date.now() > dueAtMs) return true
      return runId !== api.run.runId && (await comments.runState(runId)) === 'over'
    },
    runUrl: (runId) => runUrl(api.run, runId),
  }
  return comments
}

/** The comment that starts with the same marker as `body`. */
export const sameComment = <T extends Pick<Comment, 'body'>>(
  comments: readonly T[],
  body: string,
): T | undefined =>
  comments.find((comment) => comment.body.split(/\r?\n/, 1)[0] === body.split('\n', 1)[0])

/** The cause of a failed request about comments, and what would fix it. */
export function explainCommentError(error: unknown): string {
  const status = statusOf(error)
  const said = whatGitHubSaid(error)
  if (isRateLimit(error)) return `GitHub's rate limit did not lift in time (${said}).`
  if (/locked/i.test(said)) return 'the conversation is locked. Unlock it, or set `comment: false`.'
  if (status === 401)
    return `GitHub refused the token (${said}). Give \`github-token\` one that outlasts the task.`
  if (status === 403) {
    return `the token may not do this (${said}). Give the job \`permissions: pull-requests: write\`, or \`issues: write\` for an issue. On a pull request from a fork the token is always read-only.`
  }
  if (status === 404 || status === 410) {
    return 'the issue or pull request was not found. Check `comment-on`, and that the job has `pull-requests: write` or `issues: write`.'
  }
  return `GitHub did not take the request (${[status, said].filter(Boolean).join(': ')}).`
}
