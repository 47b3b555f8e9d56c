// A task may be taken up from another shell, which lacks the variables whose values must stay hidden.
import { secretsIn } from '../redaction/secrets.js'
import { scriptEnvironment } from '../sandbox/environment.js'
import type { Environment } from '../system/environment.js'
import type { TaskDirectory } from './task-directory.js'

/**
 * The secrets from the environment that have turned up in this task, and a way to note more. The
 * raw capture or the snapshots beside them hold those already. Credentials are never noted.
 */
export function recallSecrets(
  directory: TaskDirectory,
  environment: Environment,
): { readonly secrets: readonly string[]; readonly remember: (secret: string) => void } {
  const met = new Set(directory.load('met-secrets') as string[] | undefined)
  const notable = new Set(secretsIn(scriptEnvironment(environment)))
  return {
    secrets: [...met],
    remember(secret) {
      if (met.has(secret) || !notable.has(secret)) return
      try {
        directory.save('met-secrets', [...met.add(secret)])
      } catch {
        // A full disk must not keep the text from being redacted. The monitor finds it out itself.
      }
    },
  }
}

export const secretNamesIn = (environment: Environment): string[] =>
  Object.entries(scriptEnvironment(environment))
    .filter(([name, value]) => secretsIn({ [name]: value }).length > 0)
    .map(([name]) => name)
