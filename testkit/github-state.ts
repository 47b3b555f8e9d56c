// What the stand-in for GitHub holds, and the ways in which a test changes it.
import { type Caller, type Grants, JOB_GRANTS } from './github-access.js'
import { createFaults, type Faults, type GitHubRequest, type Service } from './github-faults.js'
import { createMeter, defaultLimits, type Limits, type Meter } from './github-limits.js'
import type { Answer } from './loopback.js'
import type { Origin } from './origin.js'
import { present } from './present.js'
import type { Account, Artifact, Comment, Fields, Issue, Pull, Remark } from './resources.js'
import type { App } from './routes-app.js'

export const REPOSITORY = 'example/sample'
export const GITHUB_TOKEN = 'made-up-job-token-8c41d07a'
export const ACTIONS_BOT: Account = { login: 'github-actions[bot]', type: 'Bot' }
export const MAINTAINER: Account = { login: 'a-maintainer', type: 'User' }
export const REPORTER: Account = { login: 'a-reporter', type: 'User' }
export const OUTSIDER: Account = { login: 'an-outsider', type: 'User' }

/** How many requests each service has had, whatever became of them. */
export interface Counts extends Record<Service, number> {
  /** The REST requests that were answered with 304, which are free. */
  notModified: number
  /** The REST and GraphQL requests that met a rate limit. */
  limited: number
}

const noCounts = (): Counts => ({
  rest: 0,
  graphql: 0,
  git: 0,
  artifacts: 0,
  notModified: 0,
  limited: 0,
})

/** How strict, slow and unreliable GitHub is. A test may change each at any time. */
interface Conditions {
  /** For example `github.limits.rest = { max: 5, windowMs: 2000 }`. */
  limits: Limits
  /** What an account has spent, by default the job's: `github.meter().spend('rest', 990)`. */
  meter: (account?: Account) => Meter
  /** Lets every window of the rate limits run out, and starts `counts` afresh. */
  nextNight: () => void
  counts: Counts
  /** How long each request takes. */
  latencyMs: Record<Service, number>
  /** For example `github.faults.add({ kind: 'outage', on: /^POST .*\/pulls$/, forMs: 3000 })`. */
  faults: Faults
  /** Where a token differs from `JOB_GRANTS`: `github.grants[GITHUB_TOKEN] = { contents: 'read' }`. */
  grants: Record<string, Partial<Grants>>
  /** The setting "Allow GitHub Actions to create and approve pull requests". */
  mayActionsOpenPulls: boolean
  /** How many artifacts of other workflows the listing has before and after `artifacts`. */
  otherArtifacts: { newer: number; older: number }
  /**
   * Whether a number that the test has not added counts as an empty issue, for comments and for
   * `issueOrPullRequest`. It does by default.
   */
  hasEveryThread: boolean
  /** Whether a review that is refused for an anchor stays, without its comments, as is reported of GitHub. */
  keepsRefusedReviews: boolean
  /** The checks that `main` requires, by a ruleset and by classic protection. */
  requiredChecks: Record<'ruleset' | 'protection', string[]>
  /** For how long parts of GitHub do not know of a pull request that has just been opened. */
  newPullLagMs: number
}

export interface GitHubState extends Conditions {
  comments: Comment[]
  artifacts: Artifact[]
  issues: Issue[]
  pulls: Pull[]
  /** The repository's labels, with their descriptions. */
  labels: Record<string, string>
  reactions: string[]
  checks: Fields[]
  statuses: Fields[]
  /** Workflow runs, by id. */
  runs: Record<number, Fields>
  requests: GitHubRequest[]
  /** Where a request or a reply differs from GitHub's description. */
  violations: string[]
  /** The permission of each login. */
  permissions: Record<string, string>
  /** The account behind each token. */
  accounts: Record<string, Account>
  app?: App
  /** What is served without a token, by a path that starts with /files/. */
  files: Record<string, Answer>
  /** The git repository, in tests that have one. */
  origin?: Origin
  /** Called with each request. It may answer in GitHub's place. */
  intercept: (request: GitHubRequest) => Answer | undefined
  /** GitHub's clock, on which no two things happen in one second. It starts in 2024. */
  tick: () => string
  callerOf: (token: string) => Caller | undefined
  thread: (number: number) => Issue | Pull | undefined
  remark: (body: string, user: Account, fields?: Fields) => Remark
  addComment: (issue: number, body: string, user?: Account) => Comment
  addIssue: (number: number, fields?: Partial<Issue>) => Issue
  label: (issue: Issue | Pull, name: string, actor?: Account) => void
  rename: (issue: Issue | Pull, title: string, actor: Account) => void
  edit: (issue: Issue | Pull, body: string, editor: Account) => void
  editComment: (comment: Remark | Comment, body: string, editor: Account) => void
  addPull: (branch: string, fields?: Partial<Pull>) => Pull
  closePull: (pull: Pull, fields?: Partial<Pull>) => void
}

export const originOf = (github: GitHubState): Origin =>
  present(github.origin, 'a git repository on the stand-in')

const emptyIssue = (number: number): Issue => ({
  number,
  title: `Chore ${number}`,
  body: 'Please do it.',
  user: REPORTER,
  state: 'open',
  labels: [],
  events: [],
  edits: [],
})

export function createState(): GitHubState {
  let [lastId, lastNumber, seconds] = [1000, 200, 0]
  const meters = new Map<string, Meter>()
  const record = (text: Issue | Pull | Remark, body: string, { login, type }: Account) => {
    const editedAt = github.tick()
    text.edits = [...(text.edits ?? []), { editedAt, editor: { login, __typename: type } }]
    Object.assign(text, { body, updated_at: editedAt })
  }
  const github: GitHubState = {
    limits: defaultLimits(),
    meter({ login } = ACTIONS_BOT) {
      const meter = meters.get(login) ?? createMeter(() => github.limits)
      meters.set(login, meter)
      return meter
    },
    nextNight() {
      meters.clear()
      github.counts = noCounts()
    },
    counts: noCounts(),
    latencyMs: { rest: 0, graphql: 0, git: 0, artifacts: 0 },
    faults: createFaults(),
    grants: {},
    mayActionsOpenPulls: true,
    otherArtifacts: { newer: 0, older: 0 },
    hasEveryThread: true,
    keepsRefusedReviews: false,
    requiredChecks: { ruleset: [], protection: [] },
    newPullLagMs: 0,

    comments: [],
    artifacts: [],
    issues: [],
    pulls: [],
    labels: {},
    reactions: [],
    checks: [],
    statuses: [],
    runs: {},
    files: {},
    requests: [],
    violations: [],
    permissions: { [MAINTAINER.login]: 'write' },
    accounts: { [GITHUB_TOKEN]: ACTIONS_BOT },
    intercept: () => undefined,
    tick: () => new Date(Date.UTC(2024, 0, 1, 0, 0, ++seconds)).toISOString().replace('.000', ''),

    callerOf(token) {
      if ((github.app?.tokens.get(token)?.expiresAtMs ?? Infinity) < Date.now()) return undefined
      const user = github.accounts[token]
      return user && { user, grants: { ...JOB_GRANTS, ...github.grants[token] } }
    },
    thread: (number) =>
      [...github.pulls, ...github.issues].find((subject) => subject.number === number) ??
      (github.hasEveryThread ? emptyIssue(number) : undefined),
    remark(body, user, fields) {
      const at = github.tick()
      return { id: ++lastId, body, user, created_at: at, updated_at: at, ...fields }
    },
    addComment(issue, body, user = ACTIONS_BOT) {
      const remark = github.remark(body, user)
      const url = `https://github.com/${REPOSITORY}/issues/${issue}#issuecomment-${remark.id}`
      const comment = { ...remark, issue, history: [body], html_url: url }
      github.comments.push(comment)
      Object.assign(github.thread(issue) ?? {}, { updated_at: remark.created_at })
      return comment
    },
    addIssue(number, fields) {
      const issue = { ...emptyIssue(number), ...fields }
      github.issues.push(issue)
      return issue
    },
    label(issue, name, actor = MAINTAINER) {
      issue.updated_at = github.tick()
      const event = {
        event: 'labeled',
        label: { name },
        actor,
        created_at: issue.updated_at,
      } as const
      issue.labels = [...new Set([...(issue.labels ?? []), name])]
      issue.events = [...(issue.events ?? []), event]
    },
    rename(issue, title, actor) {
      const [rename, at] = [{ from: issue.title, to: title }, github.tick()]
      issue.events = [...(issue.events ?? []), { event: 'renamed', rename, actor, created_at: at }]
      Object.assign(issue, { title, updated_at: at })
    },
    edit: record,
    editComment(comment, body, editor) {
      if ('history' in comment) comment.history.push(body)
      record(comment, body, editor)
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
      Object.assign(pull, { state: 'closed', closed_at: github.tick() }, fields).head.sha =
        originOf(github).tip(pull.head.ref)
    },
  }
  return github
}
