import { readWorkflowRun } from '../forge/github/workflow-run.js'
import type { CheckpointKey, JobContext } from '../forge/job-context.js'
import { INPUTS } from '../options/inputs.js'
import { isNone } from '../options/values.js'
import { derivedKeys } from '../record/checkpoint/keys.js'
import { knownSecrets } from '../record/directory/known-secrets.js'
import { createSandbox } from '../sandbox/sandbox.js'
import { createFinder } from '../secrets/finder.js'
import { createSanitizer, redactorOf } from '../secrets/redactor.js'
import { defuseCommands } from '../secrets/workflow-commands.js'
import type { Environment } from '../system/environment.js'
import { newTag } from '../system/stop-processes.js'
import {
  credentialsIn,
  githubToken,
  givenInput,
  inputVariable,
  withCredentials,
} from './step-environment.js'

/** What each of the three steps has at hand. Whatever it prints may hold the agent's text. */
export function stepContext(environment: Environment): JobContext {
  const credentials = credentialsIn(environment)
  const [mask, unmask] = ['mask', 'unmask'].map((name) =>
    environment[inputVariable(name)]?.split('\n').map((line) => line.trim()),
  )
  const secrets = knownSecrets({ environment, credentials, mask, unmask })
  const sanitize = createSanitizer(redactorOf(createFinder(secrets, { unmask })))
  return {
    environment: withCredentials(environment),
    credentials,
    checkpointKeys: checkpointKeysIn(environment),
    sandbox: createSandbox(environment, newTag()),
    cancel: new AbortController().signal,
    log: (text) => process.stdout.write(defuseCommands(text)),
    // The run step does without @actions/core, which would take longer to load than all else.
    warn: (message) => process.stdout.write(defuseCommands(`${sanitize(message)}\n`)),
    sanitize,
  }
}

/** The derived keys follow a given one, so that giving one later loses no task. */
function checkpointKeysIn(environment: Environment): CheckpointKey[] {
  const value = givenInput(environment, INPUTS.checkpointKey)
  if (isNone(value)) return []
  // A job's token and an App's are new in each job.
  const personalToken = /^(?:ghp|github_pat)_.*/.exec(githubToken(environment) ?? '')?.[0]
  const more = [givenInput(environment, INPUTS.githubAppKey), personalToken]
  // Without artifacts, as on GitHub Enterprise Server, there is nowhere to keep a checkpoint.
  const derived = readWorkflowRun(environment).hasArtifactApi
    ? derivedKeys(environment.GITHUB_REPOSITORY ?? '', withCredentials(environment), more)
    : []
  return [...(value === undefined ? [] : [{ value }]), ...derived]
}
