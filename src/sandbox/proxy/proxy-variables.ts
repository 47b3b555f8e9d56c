import { unescape } from 'node:querystring'
import type { Environment } from '../../system/environment.js'
import { canonicalHost, type HostAndPort, splitPort } from '../../task/allowed-hosts.js'
import { isInRange, isLoopback } from './addresses.js'
import { resolve } from 'node:path'
import { quote } from 'shlex'

export const LOOPBACK_NAMES = 'localhost,127.0.0.1,::1'

/** Programs differ in which spelling they read, so both are set. */
export const inBothCases = (name: string, value: string): Environment => ({
  [name.toUpperCase()]: value,
  [name.toLowerCase()]: value,
})

export const noProxyIn = (environment: Environment): string =>
  environment.no_proxy || environment.NO_PROXY || ''

/** The user's own proxy for a destination, if any. Loopback means this machine, so it has none. */
export function userProxyFor(
  environment: Environment,
  destination: HostAndPort,
  scheme: 'http' | 'https',
): URL | undefined {
  // Claude Code falls back on the other scheme's proxy.
  const name = [`${scheme}_proxy`, 'https_proxy', 'http_proxy']
    .flatMap((lower) => [lower, lower.toUpperCase()])
    .find((candidate) => environment[candidate]?.trim())
  if (!name || isLoopback(destination.host)) return undefined
  const exceptions = noProxyIn(environment).split(/[\s,]+/)
  if (exceptions.some((entry) => isExcepted(destination, entry))) return undefined
  const value = environment[name]?.trim() ?? ''
  const url = value.includes('://') ? value : `http://${value}`
  if (/^https?:/i.test(url) && URL.canParse(url)) return new URL(url)
  throw new Error(`${name} is not an http or https URL. Write it as in http://proxy.example:8080.`)
}

function isExcepted({ host, port }: HostAndPort, entry: string): boolean {
  if (entry === '*') return true
  if (entry.includes('/')) return isInRange(host, entry)
  const [written, onlyPort] = splitPort(entry)
  const name = canonicalHost(written.replace(/^\*?\./, ''))
  if (!name || (onlyPort && Number(onlyPort) !== port)) return false
  return host === name || host.endsWith(`.${name}`)
}

export function proxyAuthorization({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {}
  const credentials = Buffer.from(`${unescape(username)}:${unescape(password)}`)
  return { 'proxy-authorization': `Basic ${credentials.toString('base64')}` }
}

/**
 * The text of a CLAUDE_ENV_FILE, which Claude Code runs before each Bash command. It gives each of
 * `names` the value that it has in `wanted`, and then runs the user's own file, if there is one.
 */
export function restoringScript(names: readonly string[], wanted: Environment): string {
  const lines = [...names, 'CLAUDE_ENV_FILE'].map((name) => {
    const value = wanted[name]
    return value === undefined ? `unset ${name}` : `export ${name}=${quote(value)}`
  })
  const own = wanted.CLAUDE_ENV_FILE && quote(resolve(wanted.CLAUDE_ENV_FILE))
  return [...lines, ...(own ? [`if [ -r ${own} ]; then . ${own}; fi`] : []), ''].join('\n')
}
