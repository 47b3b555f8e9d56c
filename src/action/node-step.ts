import * as core from '@actions/core'
import type { JobContext } from '../forge/job-context.js'
import { defuseCommands } from '../secrets/workflow-commands.js'
import type { Environment } from '../system/environment.js'
import { stepContext } from './context.js'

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
