import type { Environment } from '../../system/environment.js'

/** The workflow run that this process is part of. */
export interface WorkflowRun {
  readonly owner: string
  readonly repo: string
  readonly apiUrl: string
  readonly serverUrl: string
  readonly runId: string
  readonly runAttempt: string | undefined
  /** The id of this job, which is empty on runners that do not tell it. */
  readonly jobId: string
  /** The workflow's file, from the top of the repository. */
  readonly workflowPath?: string
  /** GitHub Enterprise Server lacks the artifact API, and the client goes by the host to tell. */
  readonly hasArtifactApi: boolean
}

export function readWorkflowRun(environment: Environment): WorkflowRun {
  const [owner = '', repo = ''] = environment.GITHUB_REPOSITORY?.split('/') ?? []
  const serverUrl = environment.GITHUB_SERVER_URL ?? 'https://github.com'
  return {
    owner,
    repo,
    apiUrl: environment.GITHUB_API_URL ?? 'https://api.github.com',
    serverUrl,
    runId: environment.GITHUB_RUN_ID ?? '',
    runAttempt: environment.GITHUB_RUN_ATTEMPT,
    jobId: environment.LONGHAUL_JOB_ID ?? '',
    workflowPath: /^[^/]+\/[^/]+\/([^@]+)/.exec(environment.GITHUB_WORKFLOW_REF ?? '')?.[1],
    hasArtifactApi: /^github\.com$|\.(?:ghe\.com|localhost)$/.test(new URL(serverUrl).hostname),
  }
}

export const runUrl = (run: WorkflowRun, runId = run.runId): string =>
  `${run.serverUrl}/${run.owner}/${run.repo}/actions/runs/${runId}`

/** Whether a person has had GitHub run the job again. */
export const isRerun = ({ runAttempt }: WorkflowRun): boolean => Number(runAttempt) > 1
