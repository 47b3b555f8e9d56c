import { scriptEnvironment } from '../../sandbox/environment.js'
import type { KnownSecret } from '../../secrets/match.js'
import { certain, entriesInJson, guessed, secretsIn } from '../../secrets/secrets.js'
import type { Environment } from '../../system/environment.js'

export interface SecretSources {
  readonly environment: Environment
  readonly credentials: readonly string[]
  readonly mask?: readonly string[]
  readonly unmask?: readonly string[]
  /** Configuration in JSON, such as `mcp-config`. */
  readonly configs?: readonly string[]
  /** Values from the environment of an earlier run. */
  readonly seen?: readonly string[]
}

/** All that a job knows or takes to be secret: the certain first, and of those the ones with a name. */
export function knownSecrets(sources: SecretSources): KnownSecret[] {
  const { environment, credentials, mask = [], unmask = [], configs = [], seen = [] } = sources
  const forScripts = scriptEnvironment(environment)
  const variables = Object.entries(environment)
  // What Longhaul keeps from scripts is what it was given to work with.
  const given = variables
    .filter(([name]) => !(name in forScripts))
    .flatMap(([name, text]) =>
      secretsIn({ [name]: text }).map((value) => certain(value, `the value of ${name}`)),
    )
  const guess = ([name, text = '']: [string, string | undefined]): KnownSecret[] =>
    unmask.includes(text.trim())
      ? []
      : secretsIn({ [name]: text }).map((value) =>
          value === text.trim()
            ? guessed(value, `the value of ${name}`, name)
            : guessed(value, `a secret from ${name}`),
        )
  const guesses = [...variables, ...configs.flatMap(entriesInJson)].flatMap(guess)
  return [
    ...given,
    ...credentials.map((value) => certain(value, 'a credential that was given to Longhaul')),
    ...mask.map((value) => certain(value, 'a value of `mask`')),
    // One variable may call a value an address, and another a secret.
    ...guesses.toSorted((a, b) => Number(a.isPlaceholder) - Number(b.isPlaceholder)),
    ...seen.map((value) => guessed(value, "a secret from an earlier run's environment")),
  ]
}
