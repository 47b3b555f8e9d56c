// What can happen to a job: a blow from its runner, or a fault of GitHub.
import type { Fault, Service } from '../../../testkit/github-faults.js'
import { type Api, type ContentRefusal, defaultLimits } from '../../../testkit/github-limits.js'
import { originOf } from '../../../testkit/github-state.js'
import { type GitHub, GITHUB_TOKEN } from '../../../testkit/github.js'
import type { ActionRun } from '../../../testkit/runner.js'

export const WORKFLOW_FILE = '.github/workflows/ci.yml'

/** Each says whether it has landed. */
export const BLOWS: Record<string, (run: ActionRun) => boolean> = {
  cancel(run) {
    run.cancel()
    return true
  },
  kill: (run) => run.kill(),
}

interface GitHubFault {
  /**
   * `prepare`: it may begin at any moment. `publish`: it waits for the last step's first such
   * request. Without either, it is there before the job.
   */
  from?: 'prepare' | 'publish'
  /** Returns what tells, after the job, whether the fault was met. */
  begin: (github: GitHub) => () => boolean
}

const SHORT_MS = 2500
const OPEN_PULL = /^POST .*\/pulls$/
const COMMENT = /^POST .*\/comments$/
const PUSH = /^POST .*receive-pack$/

const hitting = (from: GitHubFault['from'], fault: Fault): GitHubFault => ({
  from,
  begin(github) {
    const active = github.faults.add(fault)
    return () => active.hits > 0
  },
})

const condition = (from: GitHubFault['from'], change: (github: GitHub) => void): GitHubFault => ({
  from,
  begin(github) {
    change(github)
    return () => true
  },
})

const limit = (from: GitHubFault['from'], change: (github: GitHub) => void): GitHubFault => ({
  from,
  begin(github) {
    change(github)
    return () => github.counts.limited > 0
  },
})

/** The hour's requests are spent, and the hour ends in `waitMs`. */
const spent = (api: Api, waitMs: number, status: 403 | 429 = 403) =>
  limit('prepare', (github) => {
    github.limits.restStatus = status
    github.meter().exhaust(api, waitMs)
  })

const tooMuchContent = (contentRefusal: ContentRefusal) =>
  limit(undefined, ({ limits }) => {
    Object.assign(limits, { contentRefusal, contentPerMinute: { max: 1, windowMs: SHORT_MS } })
  })

const outage = (on?: Service) => hitting('prepare', { kind: 'outage', on, forMs: SHORT_MS })

export const GITHUB_FAULTS: Record<string, GitHubFault> = {
  'the REST limit, briefly': spent('rest', SHORT_MS, 429),
  'the REST limit, for the hour': spent('rest', 3_600_000),
  'the GraphQL limit, briefly': spent('graphql', SHORT_MS),
  'a content limit with retry-after': tooMuchContent('retry-after'),
  'a content limit without retry-after': tooMuchContent('no-retry-after'),
  'a content limit as a 422': tooMuchContent('too-quickly'),
  latency: condition('prepare', (github) => {
    github.latencyMs = { rest: 120, graphql: 200, git: 80, artifacts: 120 }
  }),
  'a reply shorter than its length': hitting('prepare', { kind: 'broken', times: 2 }),
  'a reply without its last chunk': hitting('prepare', {
    kind: 'broken',
    framing: 'chunked',
    times: 2,
  }),
  'a reply that just stops': hitting('prepare', { kind: 'broken', framing: 'close', times: 2 }),
  'a reset connection': hitting('prepare', { kind: 'reset', times: 2 }),
  'a request that hangs': hitting('prepare', { kind: 'hang', on: 'rest' }),
  'an outage of everything': outage(),
  'an outage of git': outage('git'),
  'an outage of artifacts': outage('artifacts'),
  'an outage of pull requests': hitting(undefined, {
    kind: 'outage',
    on: OPEN_PULL,
    forMs: 2 * SHORT_MS,
  }),
  'a lost reply to a pull request': hitting(undefined, { kind: 'lost-reply', on: OPEN_PULL }),
  'a lost reply to a comment': hitting(undefined, { kind: 'lost-reply', on: COMMENT }),
  'a lost reply to a push': hitting('publish', { kind: 'lost-reply', on: PUSH }),
  'a lost reply about an artifact': hitting('publish', { kind: 'lost-reply', on: 'artifacts' }),
  'the workflow check times out': hitting('publish', { kind: 'workflow-timeout' }),
  'the base changes a workflow': condition('prepare', (github) => {
    originOf(github).commit('main', { [WORKFLOW_FILE]: `# As of ${github.tick()}\n` })
  }),
  'a token that may not push': condition(undefined, (github) => {
    github.grants[GITHUB_TOKEN] = { contents: 'read' }
  }),
  'a token that can no longer push, and a full quota': condition('prepare', (github) => {
    github.grants[GITHUB_TOKEN] = { contents: 'read' }
    github.limits.artifactBytes = 0
  }),
  'Actions may not open pull requests': condition(undefined, (github) => {
    github.mayActionsOpenPulls = false
  }),
  'a full artifact quota': condition('prepare', ({ limits }) => (limits.artifactBytes = 0)),
  'one artifact left for the job': condition(
    undefined,
    ({ limits }) => (limits.artifactsPerJob = 1),
  ),
  '101,000 artifacts': condition(undefined, (github) => (github.otherArtifacts.older = 101_000)),
}

/** By the next job, GitHub has recovered and a person has put the settings right. */
export function recover(github: GitHub): void {
  github.faults.clear()
  github.nextNight()
  github.limits = defaultLimits()
  github.latencyMs = { rest: 0, graphql: 0, git: 0, artifacts: 0 }
  github.grants = {}
  github.mayActionsOpenPulls = true
}
