import * as v from 'valibot'
import { readAs } from '../../system/json.js'
import { type CiCheck, isForbidden } from './checks.js'
import { ANYTHING, type GitHubClient } from './client.js'

// What a branch asks of a pull request. Rulesets and classic protection are separate, and both hold.

export interface RequiredCheck {
  readonly name: string
  /** Set if only this App's check counts. */
  readonly appId?: number | null
}

export interface BaseBranch {
  /** A pull request's own record of its base may be older. */
  readonly tip: string
  readonly required: readonly RequiredCheck[]
}

const appId = v.nullish(v.number())

const Branch = v.object({
  commit: v.object({ sha: v.string() }),
  protection: v.nullish(
    v.object({
      required_status_checks: v.nullish(
        v.object({
          enforcement_level: v.nullish(v.string()),
          contexts: v.nullish(v.array(v.string())),
          checks: v.nullish(v.array(v.object({ context: v.string(), app_id: appId }))),
        }),
      ),
    }),
  ),
})

const ChecksRule = v.object({
  parameters: v.object({
    required_status_checks: v.array(v.object({ context: v.string(), integration_id: appId })),
  }),
})

/** Neither request takes `administration: read`, as the one for a branch's protection would. */
export async function readBaseBranch(api: GitHubClient, branch: string): Promise<BaseBranch> {
  const [{ commit, protection }, rules] = await Promise.all([
    api.ask('repos.getBranch', { branch }, Branch),
    api.list('repos.getBranchRules', { branch }, ANYTHING, 10).catch((error: unknown) => {
      // A private repository on the free plan has no rules.
      if (!isForbidden(error)) throw error
      return []
    }),
  ])
  const classic =
    protection?.required_status_checks?.enforcement_level === 'off'
      ? undefined
      : protection?.required_status_checks
  const required = [
    ...(classic?.contexts ?? []).map((name) => ({ name })),
    ...(classic?.checks ?? []).map((check) => ({ name: check.context, appId: check.app_id })),
    ...rules
      .flatMap((rule) => readAs(ChecksRule, rule)?.parameters.required_status_checks ?? [])
      .map((check) => ({ name: check.context, appId: check.integration_id })),
  ]
  return { tip: commit.sha, required }
}

/** The names of the required checks that have not reported. An App's id of -1 stands for any. */
export const missingAmong = (
  required: readonly RequiredCheck[],
  checks: readonly CiCheck[],
): string[] => [
  ...new Set(
    required
      .filter(
        ({ name, appId: app }) =>
          !checks.some(
            (check) =>
              check.name === name && (!app || app < 0 || !check.appId || check.appId === app),
          ),
      )
      .map(({ name }) => name),
  ),
]
