import { ALL_INPUTS, type Input, INPUTS } from '../options/inputs.js'
import { given, type RawInputs } from '../options/settings.js'
import { isNone } from '../options/values.js'
import { FEDERATED, federationIn } from '../sandbox/proxy/federation.js'
import type { Environment } from '../system/environment.js'

/** github-script has inputs of its own under INPUT_*, and a `run:` step gets none at all. */
export const inputVariable = (name: string): string =>
  `LONGHAUL_INPUT_${name.toUpperCase().replaceAll('-', '_')}`

export const inputsFrom = (environment: Environment): RawInputs =>
  Object.fromEntries(
    ALL_INPUTS.map((input) => [input.name, givenInput(environment, input) ?? input.actionDefault]),
  )

export const githubToken = (environment: Environment): string | undefined =>
  givenInput(environment, INPUTS.githubToken)

export const givenInput = (environment: Environment, { name }: Input): string | undefined =>
  given(environment, inputVariable(name))

/** The job's environment, with the credentials that were given as inputs where Claude Code looks. */
export function withCredentials(environment: Environment): Environment {
  if (federationIn(environment)) {
    const others = { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: undefined }
    return { ...environment, ...others, ANTHROPIC_AUTH_TOKEN: FEDERATED }
  }
  const key = givenInput(environment, INPUTS.anthropicApiKey)
  const token = givenInput(environment, INPUTS.oauthToken)
  return {
    ...environment,
    // Claude Code prefers a key, so one that is merely in the job must not outrank a given token.
    ANTHROPIC_API_KEY: key ?? (token ? undefined : given(environment, 'ANTHROPIC_API_KEY')),
    CLAUDE_CODE_OAUTH_TOKEN: token ?? given(environment, 'CLAUDE_CODE_OAUTH_TOKEN'),
  }
}

/** Every credential that this step was handed, used or not. */
export const credentialsIn = (environment: Environment): string[] =>
  [
    ...ALL_INPUTS.filter(({ isCredential }) => isCredential).map(({ name }) => inputVariable(name)),
    'ANTHROPIC_API_KEY',
  ]
    .flatMap((name) => given(environment, name) ?? [])
    .filter((value) => !isNone(value))
