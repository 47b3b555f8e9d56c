// The clouds through which Claude Code can reach the model, and where each keeps its credentials.
import type { Environment } from '../system/environment.js'

export interface Provider {
  /** The variables that hold its credentials, or with which they can be had. */
  readonly credentials: RegExp
  /** Its folders in HOME. */
  readonly folders: readonly string[]
  /** The variables that name its files. */
  readonly fileVariables: readonly string[]
}

const AWS: Provider = {
  credentials: /^AWS_(?:ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN)$/,
  folders: ['.aws'],
  fileVariables: ['AWS_SHARED_CREDENTIALS_FILE', 'AWS_WEB_IDENTITY_TOKEN_FILE'],
}

const GOOGLE: Provider = {
  credentials: /^(?:GOOGLE_APPLICATION_CREDENTIALS|CLOUDSDK_AUTH_\w+)$/,
  folders: ['.config/gcloud'],
  fileVariables: ['GOOGLE_APPLICATION_CREDENTIALS', 'CLOUDSDK_CONFIG'],
}

const AZURE: Provider = {
  credentials: /^AZURE_CLIENT_SECRET$/,
  folders: ['.azure'],
  fileVariables: ['AZURE_CONFIG_DIR', 'AZURE_FEDERATED_TOKEN_FILE'],
}

export const PROVIDERS = [AWS, GOOGLE, AZURE]

/** CLAUDE_CODE_USE_ and the `id` make the variable that chooses a cloud. */
const CLOUDS = [
  { id: 'BEDROCK', name: 'Bedrock', provider: AWS },
  { id: 'MANTLE', name: 'Bedrock', provider: AWS },
  { id: 'VERTEX', name: 'Vertex', provider: GOOGLE },
  { id: 'FOUNDRY', name: 'Foundry', provider: AZURE },
  { id: 'ANTHROPIC_AWS', name: 'AWS', provider: AWS },
  { id: 'ANTHROPIC_GOOGLE_CLOUD', name: 'Google Cloud', provider: GOOGLE },
] as const

export type Cloud = (typeof CLOUDS)[number]

export const cloudsInUse = (environment: Environment): Cloud[] =>
  CLOUDS.filter(({ id }) =>
    /^(?:1|true|yes|on)$/i.test(environment[`CLAUDE_CODE_USE_${id}`]?.trim() ?? ''),
  )

export const usesCloud = (environment: Environment): boolean => cloudsInUse(environment).length > 0
