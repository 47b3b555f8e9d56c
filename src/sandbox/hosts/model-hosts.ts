import { cloudsInUse, type Cloud } from '../../claude/clouds.js'
import type { Environment } from '../../system/environment.js'
import { lineToAllow } from '../../task/allowed-hosts.js'

/** The lines of `allowed-hosts` that Claude Code needs where it reaches the model without the key proxy. */
export function modelHosts(environment: Environment): string[] {
  const { AWS_REGION, AWS_DEFAULT_REGION, ANTHROPIC_FOUNDRY_RESOURCE: resource } = environment
  const region = AWS_REGION || AWS_DEFAULT_REGION || 'us-east-1'
  const vertexRegions = Object.entries(environment).flatMap(([name, value]) =>
    /^(?:CLOUD_ML_REGION|VERTEX_REGION_\w+)$/.test(name) && value ? value : [],
  )
  const hosts: Partial<Record<Cloud['id'], string[]>> = {
    BEDROCK: ['bedrock-runtime', 'bedrock', 'sts'].map((name) => `${name}.${region}.amazonaws.com`),
    VERTEX: [
      ...['us-east5', ...vertexRegions].map((name) => `${name}-aiplatform.googleapis.com`),
      ...['aiplatform', 'oauth2', 'sts', 'iamcredentials'].map((name) => `${name}.googleapis.com`),
    ],
    FOUNDRY: [
      ...(resource ? [`${resource}.services.ai.azure.com`] : []),
      'login.microsoftonline.com',
    ],
  }
  const ofClouds = cloudsInUse(environment).flatMap(({ id }) => hosts[id] ?? [])
  const chosen = Object.entries(environment).flatMap(([name, url = '']) => {
    if (!/^ANTHROPIC_(?:\w+_)?BASE_URL$/.test(name) || !URL.canParse(url)) return []
    const { hostname: host, port, protocol } = new URL(url)
    return lineToAllow({ host, port: Number(port || (protocol === 'http:' ? 80 : 443)) })
  })
  // A login is renewed at the second of these.
  const ofAnthropic = ['api.anthropic.com', 'platform.claude.com']
  return [...(ofClouds.length > 0 ? ofClouds : ofAnthropic), ...chosen]
}
