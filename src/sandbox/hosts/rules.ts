import { fetchedDomains } from '../../claude/sandbox-settings.js'
import { entriesInJson } from '../../secrets/secrets.js'
import type { Environment } from '../../system/environment.js'
import { ANY, type HostAndPort, isAllowed, REGISTRIES } from '../../task/allowed-hosts.js'
import type { AgentLimits, Namespaces } from '../../task/machine-state.js'
import { whyNotProxied } from '../proxy/credentials.js'
import { modelHosts } from './model-hosts.js'
import { hostsIn, USUAL_REGISTRIES } from './registries.js'

/** Where a task's isolated code may connect. */
export interface NetworkRules {
  /** `allowed-hosts` as it was given. */
  readonly given: readonly string[] | undefined
  /** The same with what `registries` stands for, apart from what the package managers are yet to be asked. */
  readonly allowedHosts: readonly string[]
  readonly asksPackageManagers: boolean
  /** These hold while the agent runs, for all but `exempt`. */
  readonly agentLimits: AgentLimits | undefined
  readonly exempt: readonly string[]
}

/** The inputs that name hosts. */
export interface HostInputs {
  readonly allowedHosts?: readonly string[]
  readonly allowedTools?: readonly string[]
  readonly pluginMarketplaces?: readonly string[]
  readonly mcpConfigs: readonly string[]
}

export const usesRegistries = (allowedHosts: readonly string[] | undefined): boolean =>
  allowedHosts?.includes(REGISTRIES) ?? true

/** Undefined where the task has the machine's own network. */
export function networkRules(
  inputs: HostInputs,
  namespaces: Namespaces,
  job: Environment,
): NetworkRules | undefined {
  const { allowedHosts: given, allowedTools = [], pluginMarketplaces = [], mcpConfigs } = inputs
  const { projectHosts = [], localHosts = [], agentLimits } = namespaces
  const isAny = given?.includes(ANY) === true
  if (isAny && !agentLimits) return undefined
  const urls = mcpConfigs
    .flatMap(entriesInJson)
    .flatMap(([name, text]) => (name === 'url' ? text : []))
  const servers = urls
    .join('\n')
    .replace(
      /\$\{(\w+)(?::-([^}]*))?\}/g,
      (_all, name: string, fallback?: string) => job[name] ?? fallback ?? '',
    )
  const localServers = Array.from(
    servers.matchAll(/\/\/(?:localhost|127\.0\.0\.1):(\d+)/g),
    ([, port = '']) => `localhost:${port}`,
  )
  const ofModel = whyNotProxied(job) ? modelHosts(job) : []
  const ofInputs = [
    ...hostsIn([servers, ...pluginMarketplaces].join('\n')),
    ...fetchedDomains(allowedTools).filter((host) => host !== '*'),
  ]
  const implied = usesRegistries(given) ? [...USUAL_REGISTRIES, ...projectHosts, ...ofInputs] : []
  return {
    given,
    allowedHosts: [
      ...new Set([
        ...(given ?? []).filter((entry) => entry !== REGISTRIES),
        ...implied,
        ...localHosts,
        ...ofModel,
      ]),
    ],
    asksPackageManagers: usesRegistries(given),
    agentLimits,
    exempt: [...ofModel, ...hostsIn(servers), ...localServers],
  }
}

/** Why Claude Code's sandbox settings keep the agent from a destination, if they do. */
export function agentRefusal(
  { agentLimits, exempt }: NetworkRules,
  destination: HostAndPort,
): string | undefined {
  if (!agentLimits || isAllowed(exempt, destination)) return undefined
  const { allowedHosts, deniedHosts } = agentLimits
  if (isAllowed(allowedHosts, destination) && !isAllowed(deniedHosts, destination)) return undefined
  return `${destination.host}:${destination.port} is closed to the agent by Claude Code's sandbox settings. To allow it, change \`sandbox.network\` in .claude/settings.json.`
}
