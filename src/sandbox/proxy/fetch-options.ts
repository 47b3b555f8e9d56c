import type { ClientOptions } from '@anthropic-ai/sdk'
import type { Environment } from '../../system/environment.js'

/** Claude Code follows the proxy variables, and Node's own fetch does not. */
export async function proxyOptions(
  environment: Environment,
): Promise<Pick<ClientOptions, 'fetch' | 'fetchOptions'>> {
  const variable = (name: string): string =>
    environment[name] ?? environment[name.toUpperCase()] ?? ''
  const [httpProxy, httpsProxy, noProxy] = ['http_proxy', 'https_proxy', 'no_proxy'].map(variable)
  if (!httpProxy && !httpsProxy) return {}
  const { EnvHttpProxyAgent, fetch } = await import('undici')
  const dispatcher = new EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy })
  return { fetch, fetchOptions: { dispatcher } }
}
