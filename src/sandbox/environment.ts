import { without, type Environment } from '../system/environment.js'

// Tags stay, so that an outer Longhaul still finds the processes of one that runs inside it.
const NOT_FOR_THE_AGENT =
  /^(?:(?:GITHUB|GH)_(?:\w*_)?(?:TOKEN|PAT)|INPUT_.*|LONGHAUL_(?!TAG_).*|ACTIONS_(?:.*_)?(?:TOKEN|URL)|GITHUB_(?:ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)|TMUX|TMUX_PANE|CLAUDECODE)$/

const MODEL_CREDENTIALS =
  /^(?:ANTHROPIC_(?:\w*_)?(?:KEY|TOKEN|HEADERS)|CLAUDE_CODE_OAUTH_\w+|AWS_BEARER_TOKEN_BEDROCK)$/

const CLOUD_CREDENTIALS = {
  CLAUDE_CODE_USE_BEDROCK: /^AWS_(?:ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN)$/,
  CLAUDE_CODE_USE_VERTEX: /^(?:GOOGLE_APPLICATION_CREDENTIALS|CLOUDSDK_AUTH_\w+)$/,
  CLAUDE_CODE_USE_FOUNDRY: /^AZURE_CLIENT_SECRET$/,
}

const cloudsInUse = (environment: Environment): RegExp[] =>
  Object.entries(CLOUD_CREDENTIALS).flatMap(([name, credentials]) =>
    /^(?:1|true|yes|on)$/i.test(environment[name] ?? '') ? credentials : [],
  )

/** Whether the model is reached through Bedrock, Vertex or Foundry. */
export const usesCloud = (environment: Environment): boolean => cloudsInUse(environment).length > 0

/** The job's environment, less what lets a process act as the job. */
export const agentEnvironment = (job: Environment): Environment => ({
  DISABLE_AUTOUPDATER: '1',
  ...without(job, NOT_FOR_THE_AGENT),
})

/** The environment for whatever may run the agent's code: `verify`, `notify` and git's filters. */
export const scriptEnvironment = (job: Environment): Environment =>
  [NOT_FOR_THE_AGENT, MODEL_CREDENTIALS, ...cloudsInUse(job)].reduce(without, job)

/** The values that only the agent gets. Those that are too short to be keys are left out. */
export const modelCredentials = (job: Environment): string[] =>
  Object.entries(job).flatMap(([name, value = '']) => {
    const isCredential = [MODEL_CREDENTIALS, ...cloudsInUse(job)].some((names) => names.test(name))
    return isCredential && value.length >= 8 ? value : []
  })
