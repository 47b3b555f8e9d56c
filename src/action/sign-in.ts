import * as core from '@actions/core'
import type { GitHubOptions } from '../forge/github-forge.js'
import { createApp } from '../forge/github/app.js'
import { BRIEF, type Patience } from '../forge/github/budget.js'
import type { WorkflowRun } from '../forge/github/workflow-run.js'
import type { JobContext } from '../forge/job-context.js'
import { INPUTS } from '../options/inputs.js'
import { within } from '../system/clock.js'
import { githubToken, givenInput } from './step-environment.js'

export interface SignIn {
  readonly access: Pick<GitHubOptions, 'token' | 'app' | 'isJobToken'>
  /** The step's credentials. An App's tokens join them as they are minted. */
  readonly credentials: readonly string[]
}

/** Who a step is on GitHub: the App if one is given, or else the owner of `github-token`. */
export function signIn(step: JobContext, run: WorkflowRun, patience: Patience): SignIn {
  const { environment } = step
  const id = givenInput(environment, INPUTS.githubAppId)
  const key = givenInput(environment, INPUTS.githubAppKey)
  const credentials = [...step.credentials]
  if (id === undefined || key === undefined) {
    const isJobToken = environment.LONGHAUL_IS_JOB_TOKEN === 'true'
    return { access: { token: githubToken(environment), isJobToken }, credentials }
  }
  const given = { id: INPUTS.githubAppId.read(id), privateKey: INPUTS.githubAppKey.read(key) }
  const app = createApp(run, given, patience, (token) => {
    core.setSecret(token)
    credentials.push(token)
  })
  return { access: { token: app.token, app }, credentials }
}

/**
 * Mints the first token before a task is opened, so that it is among the secrets which the task
 * knows. Later ones are redacted by their form. A failure shows once the token is needed.
 */
export async function mintAhead({ access: { app } }: SignIn): Promise<void> {
  if (app) await within(BRIEF.outageMs, app.token()).catch(() => undefined)
}
