import { usesCloud } from '../claude/clouds.js'
import { ALL_INPUTS, FEDERATION, type Input, INPUTS } from '../options/inputs.js'
import { given, type Problems, type RawInputs } from '../options/settings.js'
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

/** Files under `problems` what would keep a federated login from working. */
export function checkFederation(raw: RawInputs, job: Environment, problems: Problems): void {
  const isGiven = ({ name }: { name: string }): boolean => given(raw, name) !== undefined
  if (!Object.values(FEDERATION).some(isGiven)) return
  const { federationRuleId: rule, organizationId } = FEDERATION
  for (const input of [rule, organizationId].filter((one) => !isGiven(one)))
    problems.add(
      input.name,
      "is empty, and federation takes both the rule's and the organization's id. Give it.",
    )
  for (const input of [INPUTS.anthropicApiKey, INPUTS.oauthToken].filter(isGiven))
    problems.add(input.name, `is given as well as \`${rule.name}\`. Give only one.`)
  if (usesCloud(job))
    problems.add(rule.name, "is for Anthropic's own API, and `env` chooses a cloud. Keep only one.")
  if (!job.ACTIONS_ID_TOKEN_REQUEST_URL || !job.ACTIONS_ID_TOKEN_REQUEST_TOKEN) {
    problems.add(
      rule.name,
      "needs the job's OIDC token. Give the job `permissions: id-token: write`. A fork's pull request gets none.",
    )
  }
}
