import * as v from 'valibot'
import { scriptEnvironment } from '../../sandbox/environment.js'
import type { KnownSecret } from '../../secrets/match.js'
import { certain, entriesInJson, guessed, secretsIn, type Variable } from '../../secrets/secrets.js'
import type { Environment } from '../../system/environment.js'
import { readIfPresent } from '../../system/files.js'
import { readJson } from '../../system/json.js'
import { texts } from '../../task/schema.js'
import type { TaskDirectory } from './task-directory.js'

export interface SecretSources {
  readonly environment: Environment
  readonly credentials: readonly string[]
  readonly mask?: readonly string[]
  readonly unmask?: readonly string[]
  /** Configuration in JSON, such as `mcp-config`. */
  readonly configs?: readonly string[]
  /** From dotenv files. */
  readonly variables?: readonly Variable[]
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
  const guess = ([name, text = '']: readonly [string, string | undefined]): KnownSecret[] =>
    unmask.includes(text.trim())
      ? []
      : secretsIn({ [name]: text }).map((value) =>
          value === text.trim()
            ? guessed(value, `the value of ${name}`, name)
            : guessed(value, `a secret from ${name}`),
        )
  const guesses = [
    ...variables,
    ...(sources.variables ?? []),
    ...configs.flatMap(entriesInJson),
  ].flatMap(guess)
  return [
    ...given,
    ...credentials.map((value) => certain(value, 'a credential that was given to Longhaul')),
    ...mask.map((value) => certain(value, 'a value of `mask`')),
    // One variable may call a value an address, and another a secret.
    ...guesses.toSorted((a, b) => Number(a.isPlaceholder) - Number(b.isPlaceholder)),
    ...seen.map((value) => guessed(value, "a secret from an earlier run's environment")),
  ]
}

// A task may be taken up from another shell, which lacks the variables whose values must stay hidden.

const FILE = 'met-secrets.json'

/** The secrets from the environment that have turned up in a task. */
export const readSeenSecrets = (directory: TaskDirectory): string[] =>
  readJson(texts, readIfPresent(directory.private(FILE))) ?? []

export function writeSeenSecrets(directory: TaskDirectory, secrets: readonly string[]): void {
  directory.save(FILE, secrets)
}

const DOTENV_FILE = 'dotenv-secrets.json'

export const readDotenvSecrets = (directory: TaskDirectory): Variable[] =>
  readJson(
    v.array(v.tuple([v.string(), v.string()])),
    readIfPresent(directory.private(DOTENV_FILE)),
  ) ?? []

/** Keeps them for the task's later steps, by when the agent may have deleted the files. */
export function addDotenvSecrets(directory: TaskDirectory, variables: readonly Variable[]): void {
  const secrets = variables.filter(([name, value]) => secretsIn({ [name]: value }).length > 0)
  directory.save(DOTENV_FILE, [...readDotenvSecrets(directory), ...secrets])
}

/**
 * Returns a listener that notes each secret which turns up. The raw capture or the snapshots beside
 * the file hold those already. Credentials and placeholders are never noted.
 */
export function noteSeenSecrets(
  directory: TaskDirectory,
  known: readonly string[],
  { environment, configs, variables }: SecretSources,
): (secret: string) => void {
  const seen = new Set(known)
  const guesses = knownSecrets({
    environment: scriptEnvironment(environment),
    credentials: [],
    configs,
    variables,
  })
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
