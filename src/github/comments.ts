import { errorMessage } from '../system/errors.js'
import { allPages, createOctokit, type GitHubClient } from './client.js'
import { isLost } from './lost-run.js'
import type { Marker } from './marker.js'
import { statusOf, whatGitHubSaid } from './retry.js'
import type { WorkflowRun } from './workflow-run.js'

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
  readonly isLost: (marker: Marker) => Promise<boolean>
}

const toComment = (data: { id: number; body?: string; html_url: string }): OwnComment => ({
  id: data.id,
  body: data.body ?? '',
  url: data.html_url,
})

export function connect(job: WorkflowRun, token: string, signal: AbortSignal): Comments {
  const { owner, repo } = job
  const octokit = createOctokit(job, token)
  const { issues, pulls, users } = octokit.rest
  const request = { signal }
  const common = { owner, repo, request }
  const ask: GitHubClient['ask'] = async (call) => (await call(octokit.rest, common)).data

  /** A passing fault must not make us take another account for our own, and post twice. */
  const unlessRefused = (error: unknown): undefined => {
    const isPassing = (statusOf(error) ?? 0) >= 500 || /rate limit/i.test(errorMessage(error))
    if (isPassing || signal.aborted) throw error
  }

  /** REST does not tell an app's token whose it is. GraphQL does. */
  async function author(): Promise<string> {
    const user = await users.getAuthenticated({ request }).catch(unlessRefused)
    if (user) return user.data.login
    const answer = await octokit
      .graphql<{ viewer?: { login?: string } } | undefined>('query { viewer { login } }', {
        request,
      })
      .catch(unlessRefused)
    return answer?.viewer?.login?.replace(/(?:\[bot\])?$/, '[bot]') ?? DEFAULT_AUTHOR
  }

  return {
    async findPull(branch) {
      const { data } = await pulls.list({ ...common, state: 'open', head: `${owner}:${branch}` })
      return data[0]?.number
    },
    async listOwn(thread, isOurs) {
      const all = await allPages((page) =>
        issues.listComments({ ...common, ...page, issue_number: thread }),
      )
      const marked = all.filter(({ body = '' }) => isOurs(body))
      const login = marked.length > 0 ? await author() : undefined
      return marked.filter(({ user }) => user?.login === login).map(toComment)
    },
    read: async (id) => toComment((await issues.getComment({ ...common, comment_id: id })).data),
    create: async (thread, body) =>
      toComment((await issues.createComment({ ...common, issue_number: thread, body })).data),
    edit: async (id, body) =>
      toComment((await issues.updateComment({ ...common, comment_id: id, body })).data),
    isLost: (marker) => isLost({ job, ask }, marker),
  }
}

/** The cause of a failed request about comments, and what would mend it. */
export function explainFailure(error: unknown): string {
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
