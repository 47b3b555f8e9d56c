import { hkdfSync } from 'node:crypto'
import type { CheckpointKey, JobContext } from '../../forge/job-context.js'
import { FEDERATED } from '../../sandbox/proxy/federation.js'
import type { Environment } from '../../system/environment.js'

/** The secrets that stay the same from job to job, in the order in which a key is derived from them. */
const LASTING_SECRETS = [
  'ANTHROPIC_API_KEY',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'ANTHROPIC_AUTH_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
  'ANTHROPIC_FOUNDRY_API_KEY',
]
/** A shorter value, such as a gateway's `unused`, would protect nothing. */
const LEAST_LENGTH = 16

/** A key for each lasting secret in the environment, and for each of `more`. */
export function derivedKeys(
  repository: string,
  environment: Environment,
  more: readonly (string | undefined)[] = [],
): CheckpointKey[] {
  const secrets = [...LASTING_SECRETS.map((name) => environment[name]), ...more].map(
    (secret = '') => secret.trim(),
  )
  return [...new Set(secrets)]
    .filter((secret) => secret.length >= LEAST_LENGTH && secret !== FEDERATED)
    .map((secret) => ({
      value: Buffer.from(
        hkdfSync('sha256', secret, repository.toLowerCase(), 'longhaul checkpoint', 32),
      ).toString('hex'),
      repository,
    }))
}

/** A key that a person has given shows that something is set up to continue a parked task. */
export const hasGivenKey = ({
  checkpointKeys: [first],
}: Pick<JobContext, 'checkpointKeys'>): boolean =>
  first !== undefined && first.repository === undefined
