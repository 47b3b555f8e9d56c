import * as v from 'valibot'
import { errorMessage } from '../system/errors.js'
import type { RunMarker } from '../task/comment.js'
import type { GitHubClient } from './client.js'
import { isLost } from './lost-run.js'
import { statusOf, whatGitHubSaid } from './retry.js'
import { runUrl } from './workflow-run.js'

const DEFAULT_AUTHOR = 'github-actions[bot]'

export interface OwnComment {
  readonly id: number
  readonly body: string
  readonly url: string
}

export interface Comments {
  /** The open pull request whose head is this branch. */
  readonly findPull: (branch: string) => Promise<number | undefined>
  /** The comments that `isOurs` picks and that this token's account wrote, oldest first. */
  readonly listOwn: (thread: number, isOurs: (body: string) => boolean) => Promise<OwnComment[]>
  readonly read: (id: number) => Promise<OwnComment>
  readonly create: (thread: number, body: string) => Promise<OwnComment>
  readonly edit: (id: number, body: string) => Promise<OwnComment>
  readonly isLost: (marker: RunMarker) => Promise<boolean>
  readonly runUrl: (runId: string) => string
}

const toComment = (data: { id: number; body?: string; html_url: string }): OwnComment => ({
  id: data.id,
  body: data.body ?? '',
  url: data.html_url,
})

/** A passing fault must not make Longhaul take another account for its own, and post twice. */
function unlessRefused(error: unknown): undefined {
  if ((statusOf(error) ?? 500) >= 500 || /rate limit/i.test(errorMessage(error))) throw error
}

const Viewer = v.object({ viewer: v.object({ login: v.string() }) })

/** The account behind the token. REST does not tell an app's token whose it is, and GraphQL does. */
export async function findOwnLogin(api: GitHubClient): Promise<string> {
  const user = await api
    .ask(({ users }, { request }) => users.getAuthenticated({ request }))
    .catch(unlessRefused)
  if (user) return user.login
  const answer = await api.graphql('query { viewer { login } }', {}).catch(unlessRefused)
  return v.is(Viewer, answer)
    ? answer.viewer.login.replace(/(?:\[bot\])?$/, '[bot]')
    : DEFAULT_AUTHOR
}

export const commentsOn = (api: GitHubClient, ownLogin: () => Promise<string>): Comments => ({
  async findPull(branch) {
    const head = `${api.run.owner}:${branch}`
    const open = await api.ask(({ pulls }, common) =>
      pulls.list({ ...common, state: 'open', head }),
    )
    return open[0]?.number
  },
  async listOwn(thread, isOurs) {
    const all = await api.all(({ issues }, common) =>
      issues.listComments({ ...common, issue_number: thread }),
    )
    const marked = all.filter(({ body = '' }) => isOurs(body))
    const login = marked.length > 0 ? await ownLogin() : undefined
    return marked.filter(({ user }) => user?.login === login).map(toComment)
  },
  read: (id) =>
    api
      .ask(({ issues }, common) => issues.getComment({ ...common, comment_id: id }))
      .then(toComment),
  create: (thread, body) =>
    api
      .ask(({ issues }, common) => issues.createComment({ ...common, issue_number: thread, body }))
      .then(toComment),
  edit: (id, body) =>
    api
      .ask(({ issues }, common) => issues.updateComment({ ...common, comment_id: id, body }))
      .then(toComment),
  isLost: (marker) => isLost(api, marker),
  runUrl: (runId) => runUrl(api.run, runId),
})

/** The cause of a failed request about comments, and what would fix it. */
export function explainCommentError(error: unknown): string {
  const status = statusOf(error)
  const said = whatGitHubSaid(error)
  if (/locked/i.test(said)) return 'the conversation is locked. Unlock it, or set `comment: false`.'
  if (/rate limit/i.test(said)) return `GitHub's rate limit did not lift in time (${said}).`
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
