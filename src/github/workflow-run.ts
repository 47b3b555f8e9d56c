import * as v from 'valibot'
import type { Environment } from '../system/environment.js'
import { readIfPresent } from '../system/files.js'

const Numbered = v.object({ number: v.number() })
const WithPulls = v.nullish(v.object({ pull_requests: v.optional(v.array(Numbered)) }))

const Payload = v.object({
  issue: v.nullish(v.object({ number: v.number(), pull_request: v.optional(v.unknown()) })),
  pull_request: v.nullish(Numbered),
  workflow_run: WithPulls,
  check_suite: WithPulls,
  check_run: WithPulls,
})

export interface Thread {
  readonly kind: 'issue' | 'pr'
  readonly number: number
}

/** The workflow run that this process is part of. */
export interface WorkflowRun {
  readonly owner: string
  readonly repo: string
  readonly apiUrl: string
  readonly serverUrl: string
  /** With a run's id after it, this is the address of that run's page. */
  readonly runsUrl: string
  readonly runId: string
  readonly runAttempt: string | undefined
  /** The id of this job, which is empty on runners that do not tell it. */
  readonly jobId: string
  /** GitHub Enterprise Server lacks the artifact API, and the client goes by the host to tell. */
  readonly hasArtifactApi: boolean
  /** The issue or pull request that the event is about. */
  readonly thread: Thread | undefined
  readonly pushedBranch: string | undefined
}

export function readWorkflowRun(environment: Environment): WorkflowRun {
  const { GITHUB_REPOSITORY: repository = '', GITHUB_REF: ref = '' } = environment
  const [owner = '', repo = ''] = repository.split('/')
  const serverUrl = environment.GITHUB_SERVER_URL ?? 'https://github.com'
  const isPush = environment.GITHUB_EVENT_NAME === 'push'
  return {
    owner,
    repo,
    apiUrl: environment.GITHUB_API_URL ?? 'https://api.github.com',
    serverUrl,
    runsUrl: `${serverUrl}/${repository}/actions/runs`,
    runId: environment.GITHUB_RUN_ID ?? '',
    runAttempt: environment.GITHUB_RUN_ATTEMPT,
    jobId: environment.LONGHAUL_JOB_ID ?? '',
    hasArtifactApi: /^github\.com$|\.(?:ghe\.com|localhost)$/.test(new URL(serverUrl).hostname),
    thread: threadOf(readPayload(environment)),
    pushedBranch: isPush ? /^refs\/heads\/(.+)/.exec(ref)?.[1] : undefined,
  }
}

export const readPayload = (environment: Environment): unknown =>
  JSON.parse(readIfPresent(environment.GITHUB_EVENT_PATH ?? '') ?? '{}')

function threadOf(payload: unknown): Thread | undefined {
  const parsed = v.safeParse(Payload, payload)
  if (!parsed.success) return undefined
  const { issue, pull_request: pull, workflow_run, check_suite, check_run } = parsed.output
  if (issue) return { kind: issue.pull_request ? 'pr' : 'issue', number: issue.number }
  const number = (pull ?? (workflow_run ?? check_suite ?? check_run)?.pull_requests?.[0])?.number
  return number === undefined ? undefined : { kind: 'pr', number }
}

export const runUrl = (run: WorkflowRun, runId = run.runId): string => `${run.runsUrl}/${runId}`
