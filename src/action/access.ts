import type { Access } from '../delivery/site.js'
import type { Api } from '../github/api.js'
import type { Job } from '../github/job.js'
import type { Environment } from '../system/environment.js'
import { githubToken } from './step-environment.js'

export function accessFrom(environment: Environment, job: Job, limitMs: number): Access {
  const token = githubToken(environment)
  let api: Promise<Api> | undefined
  const connect = async (): Promise<Api> => {
    if (token === undefined) throw new Error('`github-token` is empty. Give one.')
    return (await import('../github/api.js')).createApi(job, token, limitMs)
  }
  return {
    pass: token === undefined ? undefined : { token, hosts: [job.serverUrl, job.apiUrl] },
    api: () => (api ??= connect()),
  }
}
