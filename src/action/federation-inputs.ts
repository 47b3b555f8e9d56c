import { FEDERATION, INPUTS } from '../options/inputs.js'
import { given, type Problems, type RawInputs } from '../options/settings.js'
import { usesCloud } from '../sandbox/proxy/clouds.js'
import type { Environment } from '../system/environment.js'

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
