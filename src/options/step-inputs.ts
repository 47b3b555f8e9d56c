import { usesCloud } from '../claude/clouds.js'
import type { Environment } from '../system/environment.js'
import { FEDERATION, INPUTS } from './inputs.js'
import { hasPrompt } from './parse-inputs.js'
import { given, type Problems, type RawInputs, type Settings } from './settings.js'

/** What a step gets from its job. */
export interface StepSurroundings {
  readonly environment: Environment
  readonly isWindows: boolean
  /** Given or derived. */
  readonly hasCheckpointKey: boolean
}

/** Checks the inputs of a workflow's step against each other and against its job. */
export function checkStepInputs(
  raw: RawInputs,
  settings: Settings,
  { environment, isWindows, hasCheckpointKey }: StepSurroundings,
  problems: Problems,
): void {
  if (isWindows)
    problems.add(
      'runs-on',
      'Longhaul needs tmux, so it does not run on Windows: use a Linux or macOS runner.',
    )
  if (settings.continueParked && !hasPrompt(raw) && !hasCheckpointKey)
    problems.add(
      'continue-parked',
      'needs the `checkpoint-key` that the tasks were parked with. Give it.',
    )
  checkFederation(raw, environment, problems)
  const app = ['github-app-id', 'github-app-private-key']
  const [missing, ...alsoMissing] = app.filter((name) => given(raw, name) === undefined)
  if (missing !== undefined && alsoMissing.length === 0) {
    problems.add(
      missing,
      "is empty, and an App takes both its id and its key. Give it. Secrets are empty on a fork's pull request.",
    )
  }
  if (settings.follow?.length && !settings.comment)
    problems.add('follow', "keeps track in the task's comment. Leave `comment: false` out.")
}

/** Files under `problems` what would keep a federated login from working. */
function checkFederation(raw: RawInputs, job: Environment, problems: Problems): void {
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
