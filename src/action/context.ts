import type { JobContext } from '../forge/job-context.js'
import { INPUTS } from '../options/inputs.js'
import { knownSecrets } from '../record/directory/known-secrets.js'
import { createSandbox } from '../sandbox/sandbox.js'
import { createFinder } from '../secrets/finder.js'
import { createSanitizer, redactorOf } from '../secrets/redactor.js'
import { defuseCommands } from '../secrets/workflow-commands.js'
import type { Environment } from '../system/environment.js'
import { newTag } from '../system/stop-processes.js'
import { credentialsIn, givenInput, inputVariable, withCredentials } from './step-environment.js'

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
    checkpointKey: givenInput(environment, INPUTS.checkpointKey),
    sandbox: createSandbox(environment, newTag()),
    cancel: new AbortController().signal,
    log: (text) => process.stdout.write(defuseCommands(text)),
    // The run step does without @actions/core, which would take longer to load than all else.
    warn: (message) => process.stdout.write(defuseCommands(`${sanitize(message)}\n`)),
    sanitize,
  }
}
