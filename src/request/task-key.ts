import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Thread } from '../forge/github/event.js'
import type { Environment } from '../system/environment.js'
import { digest } from '../task/names.js'

export const defaultName = (thread: Thread | undefined): string =>
  thread ? `${thread.isPull ? 'pr' : 'issue'}-${thread.number}` : 'task'

/**
 * What a task is known by from run to run. A named task is known by its name in any workflow, an
 * unnamed one by its place. Matrix jobs, and uses that follow each other in one job, stay apart.
 */
export function claimKey(name: string | undefined, environment: Environment, home: string): string {
  const { GITHUB_WORKFLOW, GITHUB_WORKFLOW_REF, GITHUB_JOB, GITHUB_ACTION } = environment
  const workflowFile = GITHUB_WORKFLOW_REF?.replace(/@.*/, '')
  const matrix = (environment.LONGHAUL_MATRIX ?? '').replace(/^(?:null|\{\})$|\n\s*/g, '')
  const place = [name ?? [workflowFile ?? GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION], matrix]
  const thisJob = digest(environment.GITHUB_RUN_ID, environment.GITHUB_RUN_ATTEMPT, GITHUB_JOB)
  for (let use = 1; ; use++) {
    const key = digest(...place, use)
    // mkdir returns a path only if it made the directory.
    if (mkdirSync(join(home, 'claims', thisJob, key), { recursive: true }) !== undefined) return key
  }
}
