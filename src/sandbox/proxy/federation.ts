// Workload identity federation. The monitor exchanges the job's OIDC token and the key proxy adds
// what that buys to each request, so Claude Code holds neither. This file is cheap to import.
import type { Environment } from '../../system/environment.js'

/** Stands in ANTHROPIC_AUTH_TOKEN of a federated job, so that the proxy is used as for any token. */
export const FEDERATED = 'longhaul-federated-login'

export interface Federation {
  readonly federationRuleId: string
  readonly organizationId: string
  readonly serviceAccountId?: string
  readonly workspaceId?: string
  readonly audience?: string
}

/** The federation that the action's inputs ask for. No program of the agent's gets these variables. */
export function federationIn(job: Environment): Federation | undefined {
  const input = (name: string): string | undefined =>
    job[`LONGHAUL_INPUT_ANTHROPIC_${name}`]?.trim() || undefined
  const [federationRuleId, organizationId] = ['FEDERATION_RULE_ID', 'ORGANIZATION_ID'].map(input)
  if (federationRuleId === undefined || organizationId === undefined) return undefined
  return {
    federationRuleId,
    organizationId,
    serviceAccountId: input('SERVICE_ACCOUNT_ID'),
    workspaceId: input('WORKSPACE_ID'),
    audience: input('OIDC_AUDIENCE'),
  }
}

/** The login was refused, and another try would be too. */
export class LoginRefused extends Error {}
