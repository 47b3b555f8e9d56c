// What the stand-in for GitHub holds, and the ways in which a test changes it.
import type { Answer, HttpRequest } from './loopback.js'
import type { Origin } from './origin.js'
import { present } from './present.js'
import type { Account, Artifact, Comment, Fields, Issue, Pull, Remark } from './resources.js'

export const REPOSITORY = 'example/sample'
export const GITHUB_TOKEN = 'made-up-job-token-8c41d07a'
export const ACTIONS_BOT: Account = { login: 'github-actions[bot]', type: 'Bot' }
export const MAINTAINER: Account = { login: 'a-maintainer', type: 'User' }
export const REPORTER: Account = { login: 'a-reporter', type: 'User' }
export const OUTSIDER: Account = { login: 'an-outsider', type: 'User' }

export interface GitHubState {
  comments: Comment[]
  artifacts: Artifact[]
  issues: Issue[]
  pulls: Pull[]
  reactions: string[]
  checks: Fields[]
  statuses: Fields[]
  /** Workflow runs, by id. */
  runs: Record<number, Fields>
  requests: HttpRequest[]
  /** Where a request or a reply differs from GitHub's description. */
  violations: string[]
  /** The permission of each login. */
  permissions: Record<string, string>
  /** The account behind each token. */
  accounts: Record<string, Account>
  /** The git repository, in tests that have one. */
  origin?: Origin
  /** Called with each request. It may answer in GitHub's place. */
  intercept: (request: HttpRequest) => Answer | undefined
  /** GitHub's clock, on which no two things happen in one second. */
  tick: () => string
  remark: (body: string, user: Account, fields?: Fields) => Remark
  addComment: (issue: number, body: string, user?: Account) => Comment
  addIssue: (number: number, fields?: Partial<Issue>) => Issue
  label: (issue: Issue | Pull, name: string, actor?: Account) => void
  edit: (issue: Issue, body: string, editor: Account) => void
  addPull: (branch: string, fields?: Partial<Pull>) => Pull
  closePull: (pull: Pull, fields?: Partial<Pull>) => void
}

export const originOf = (github: GitHubState): Origin =>
  present(github.origin, 'a git repository on the stand-in')

export function createState(): GitHubState {
  let [lastId, lastNumber, seconds] = [1000, 200, 0]
  const github: GitHubState = {
    comments: [],
    artifacts: [],
    issues: [],
    pulls: [],
    reactions: [],
    checks: [],
    statuses: [],
    runs: {},
    requests: [],
    violations: [],
    permissions: { [MAINTAINER.login]: 'write' },
    accounts: { [GITHUB_TOKEN]: ACTIONS_BOT },
    intercept: () => undefined,
    tick: () => new Date(Date.UTC(2024, 0, 1, 0, 0, ++seconds)).toISOString().replace('.000', ''),

    remark(body, user, fields) {
      const at = github.tick()
      return { id: ++lastId, body, user, created_at: at, updated_at: at, ...fields }
    },
    addComment(issue, body, user = ACTIONS_BOT) {
      const remark = github.remark(body, user)
      const url = `https://github.com/${REPOSITORY}/issues/${issue}#issuecomment-${remark.id}`
      const comment = { ...remark, issue, history: [body], html_url: url }
      github.comments.push(comment)
      return comment
    },
    addIssue(number, fields) {
      const issue: Issue = {
        number,
        title: `Chore ${number}`,
        body: 'Please do it.',
        user: REPORTER,
        state: 'open',
        labels: [],
        events: [],
        edits: [],
        ...fields,
      }
      github.issues.push(issue)
      return issue
    },
    label(issue, name, actor = MAINTAINER) {
      issue.updated_at = github.tick()
      issue.labels?.push(name)
      issue.events?.push({ event: 'labeled', label: { name }, actor, created_at: issue.updated_at })
    },
    edit(issue, body, { login, type }) {
      issue.body = body
      issue.edits.push({ editedAt: github.tick(), editor: { login, __typename: type } })
    },
    addPull(branch, { number = ++lastNumber, ...fields } = {}) {
      const sha = github.origin?.tip(branch) ?? ''
      const pull: Pull = {
        number,
        node_id: `PR_${number}`,
        html_url: `https://github.com/${REPOSITORY}/pull/${number}`,
        title: `Change ${number}`,
        body: '',
        state: 'open',
        draft: false,
        user: MAINTAINER,
        head: { label: `example:${branch}`, ref: branch, sha, repo: { full_name: REPOSITORY } },
        base: { ref: 'main', sha: github.origin?.tip('main') ?? '' },
        ...fields,
      }
      github.pulls.push(pull)
      return pull
    },
    closePull(pull, fields) {
      Object.assign(pull, { state: 'closed' }, fields).head.sha = originOf(github).tip(
        pull.head.ref,
      )
    },
  }
  return github
}
