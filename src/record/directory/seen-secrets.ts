// A task may be taken up from another shell, which lacks the variables whose values must stay hidden.
import * as v from 'valibot'
import { scriptEnvironment } from '../../sandbox/environment.js'
import { secretsIn } from '../../secrets/secrets.js'
import type { Environment } from '../../system/environment.js'
import { readIfPresent } from '../../system/files.js'
import { parseJson } from '../../system/json.js'
import { knownSecrets } from './known-secrets.js'
import type { TaskDirectory } from './task-directory.js'

const FILE = 'met-secrets.json'

/** The secrets from the environment that have turned up in a task. */
export const readSeenSecrets = (directory: TaskDirectory): string[] =>
  v.parse(
    v.fallback(v.array(v.string()), []),
    parseJson(readIfPresent(directory.private(FILE)) ?? ''),
  )

export function writeSeenSecrets(directory: TaskDirectory, secrets: readonly string[]): void {
  directory.save(FILE, secrets)
}

/**
 * Returns a listener that notes each secret which turns up. The raw capture or the snapshots beside
 * the file hold those already. Credentials and placeholders are never noted.
 */
export function noteSeenSecrets(
  directory: TaskDirectory,
  known: readonly string[],
  environment: Environment,
): (secret: string) => void {
  const seen = new Set(known)
  const guesses = knownSecrets({ environment: scriptEnvironment(environment), credentials: [] })
  const notable = new Set(
    guesses.flatMap(({ value, isPlaceholder }) => (isPlaceholder ? [] : value)),
  )
  return (secret) => {
    if (seen.has(secret) || !notable.has(secret)) return
    try {
      writeSeenSecrets(directory, [...seen.add(secret)])
    } catch {
      // A full disk must not keep the text from being redacted. The monitor finds it out itself.
    }
  }
}

export const secretNamesIn = (environment: Environment): string[] =>
  Object.entries(scriptEnvironment(environment))
    .filter(([name, value]) => secretsIn({ [name]: value }).length > 0)
    .map(([name]) => name)
