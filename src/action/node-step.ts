import * as core from '@actions/core'
import { createGitHubForge, type GitHubOptions } from '../forge/github-forge.js'
import { createApp } from '../forge/github/app.js'
import { BRIEF, type Patience, PATIENT } from '../forge/github/budget.js'
import { readWorkflowRun, type WorkflowRun } from '../forge/github/workflow-run.js'
import type { GitHubContext, JobContext } from '../forge/job-context.js'
import { INPUTS } from '../options/inputs.js'
import { defuseCommands } from '../secrets/workflow-commands.js'
import { endsWithin } from '../system/clock.js'
import type { Environment } from '../system/environment.js'
import { stepContext } from './context.js'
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
  const app = createApp(
    run,
    given,
    patience,
    (token) => {
      core.setSecret(token)
      credentials.push(token)
    },
    /\breruns\b/i.test(givenInput(environment, INPUTS.follow) ?? ''),
  )
  return { access: { token: app.token, app }, credentials }
}

/**
 * The context of a step that works on tasks. It mints an App's first token before a task is opened, so
 * that the task knows it as a secret. Later ones are redacted by their form.
 */
export async function withForge(step: JobContext, endAtMs?: number): Promise<GitHubContext> {
  const run = readWorkflowRun(step.environment)
  const { access, credentials } = signIn(step, run, PATIENT)
  // A failure shows once the token is needed.
  if (access.app) await endsWithin(BRIEF.outageMs, access.app.token())
  return {
    ...step,
    credentials,
    forge: createGitHubForge({ run, ...access, patience: PATIENT, endAtMs }),
  }
}

/** The context of the two steps that run in Node, hold the tokens, and can annotate the run. */
export function nodeStepContext(environment: Environment): JobContext {
  const context = stepContext(environment)
  return {
    ...context,
    warn(message) {
      core.warning(defuseCommands(context.sanitize(message)))
    },
  }
}

export function failStep({ sanitize }: JobContext, message: string): void {
  core.setFailed(defuseCommands(sanitize(message)))
}
