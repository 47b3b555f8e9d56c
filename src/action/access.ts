import type { GitHubClient } from '../github/client.js'
import type { WorkflowRun } from '../github/workflow-run.js'
import type { Environment } from '../system/environment.js'
import type { Access } from '../workspace/repository.js'
import { githubToken } from './step-environment.js'

export function accessFrom(environment: Environment, job: WorkflowRun, limitMs: number): Access {
  const token = githubToken(environment)
  let api: Promise<GitHubClient> | undefined
  const connect = async (): Promise<GitHubClient> => {
    if (token === undefined) throw new Error('`github-token` is empty. Give one.')
    return (await import('../github/client.js')).createClient(job, token, limitMs)
  }
  return {
    auth: token === undefined ? undefined : { token, hosts: [job.serverUrl, job.apiUrl] },
    api: () => (api ??= connect()),
  }
}
