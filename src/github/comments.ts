import * as v from 'valibot'
import { errorMessage } from '../system/errors.js'
import type { RunMarker } from '../task/comment.js'
import type { GitHubClient } from './client.js'
import { listComments, toComment, type Comment } from './issues.js'
import { readMarker, type Marker } from './marker.js'
import { statusOf, whatGitHubSaid } from './retry.js'
import { runUrl } from './workflow-run.js'

const DEFAULT_AUTHOR = 'github-actions[bot]'

export interface MarkedComment extends Comment {
  readonly marker: Marker
}

export interface Comments {
  /** The open pull request whose head is this branch. */
  readonly findPull: (branch: string) => Promise<number | undefined>
  /** The comments with a marker that this token's account wrote, oldest first. */
  readonly listOwn: (thread: number) => Promise<MarkedComment[]>
  readonly read: (id: number) => Promise<Comment>
  readonly create: (thread: number, body: string) => Promise<Comment>
  readonly edit: (id: number, body: string) => Promise<Comment>
  readonly isLost: (marker: RunMarker) => Promise<boolean>
  readonly runUrl: (runId: string) => string
}

/** A passing fault must not make Longhaul take another account for its own, and post twice. */
function unlessRefused(error: unknown): undefined {
  if ((statusOf(error) ?? 500) >= 500 || /rate limit/i.test(errorMessage(error))) throw error
}

const Viewer = v.object({ viewer: v.object({ login: v.string() }) })

/** The account behind the token. REST does not tell an app's token whose it is, and GraphQL does. */
export async function findOwnLogin(api: GitHubClient): Promise<string> {
  const noRepository = { owner: undefined, repo: undefined }
  const user = await api
    .ask((rest) => rest.users.getAuthenticated, noRepository)
    .catch(unlessRefused)
  if (user) return user.login
  const answer = await api.graphql('query { viewer { login } }', {}).catch(unlessRefused)
  return v.is(Viewer, answer)
    ? answer.viewer.login.replace(/(?:\[bot\])?$/, '[bot]')
    : DEFAULT_AUTHOR
}

/** Whether the run of a "running" comment is overdue or over. A run that GitHub will not show is not over. */
export async function isLost(api: GitHubClient, { runId, dueAtMs }: RunMarker): Promise<boolean> {
  if (Date.now() > dueAtMs) return true
  if (runId === api.run.runId) return false
  const asking = api.ask((rest) => rest.actions.getWorkflowRun, { run_id: Number(runId) })
  return (await asking.catch(() => undefined))?.status === 'completed'
}

export const commentsOn = (api: GitHubClient, ownLogin: () => Promise<string>): Comments => ({
  async findPull(branch) {
    const head = `${api.run.owner}:${branch}`
    return (await api.ask((rest) => rest.pulls.list, { state: 'open', head }))[0]?.number
  },
  async listOwn(thread) {
    const marked = (await listComments(api, thread)).flatMap((comment) => {
      const marker = readMarker(comment.body)
      return marker ? { ...comment, marker } : []
    })
    const login = marked.length > 0 ? await ownLogin() : undefined
    return marked.filter(({ author }) => author.login === login)
  },
  read: (id) => api.ask((rest) => rest.issues.getComment, { comment_id: id }).then(toComment),
  create: (thread, body) =>
    api.ask((rest) => rest.issues.createComment, { issue_number: thread, body }).then(toComment),
  edit: (id, body) =>
    api.ask((rest) => rest.issues.updateComment, { comment_id: id, body }).then(toComment),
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
