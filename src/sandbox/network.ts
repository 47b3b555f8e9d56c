import { closeSync, mkdirSync, openSync } from 'node:fs'
import type { Environment } from '../system/environment.js'
import { localPorts } from '../task/allowed-hosts.js'
import { machineRegistries } from './hosts/registries.js'
import { agentRefusal, type NetworkRules } from './hosts/rules.js'
import type { Keeper } from './keeper.js'
import type { Mount } from './mounts.js'
import type { Gate } from './proxy/gate.js'
import type { HostPolicy } from './proxy/host-policy.js'
import type { Listener, Relay } from './proxy/listen.js'

const SOCKETS_INSIDE = '/run/longhaul'

/** Below the ports that Linux hands out, and used by no common service. */
const FIRST_PORT = 29_410

export type ModelUser = 'agent' | 'supervisor'

export interface NetworkOptions {
  readonly rules: NetworkRules
  /** For the user's own proxy and certificates. */
  readonly environment: Environment
  /** For the package managers, which are asked outside. */
  readonly outsideEnvironment: Environment
  /** A private folder for the sockets. */
  readonly folder: string
  readonly onRefused: (message: string) => void
}

/**
 * The ways out of a network namespace, for `allowed-hosts`. Each is a socket on which the monitor
 * listens, and to which the keeper leads a port inside.
 */
export class Network {
  /** Set while it is connected. */
  gate: Gate | undefined
  readonly #ports: Readonly<Record<'gate' | ModelUser, number>>
  #listeners: Listener[] = []
  #folder: number | undefined
  #machineHosts: Promise<string[]> | undefined
  #runningAgents = new Set<symbol>()

  constructor(private readonly options: NetworkOptions) {
    const taken = localPorts(options.rules.allowedHosts)
    const freeFrom = (port: number): number => (taken.includes(port) ? freeFrom(port + 1) : port)
    const gate = freeFrom(FIRST_PORT)
    const agent = freeFrom(gate + 1)
    this.#ports = { gate, agent, supervisor: freeFrom(agent + 1) }
  }

  mount(): Mount {
    mkdirSync(this.options.folder, { recursive: true, mode: 0o700 })
    return { kind: 'read', source: this.options.folder, target: SOCKETS_INSIDE }
  }

  /** Where the key proxy is to listen. */
  modelRelay(user: ModelUser): Relay {
    return this.#relay(this.#ports[user])
  }

  /** The path leads through an open folder, since a socket's own path may be too long to bind. */
  #relay(port: number): Relay {
    this.#folder ??= openSync(this.options.folder, 'r')
    return { port, socketPath: `/proc/self/fd/${this.#folder}/${port}` }
  }

  /** Lets Claude Code's sandbox settings hold, until the function that it returns is called. */
  limitAgent(): () => void {
    const agent = Symbol()
    this.#runningAgents.add(agent)
    return () => this.#runningAgents.delete(agent)
  }

  #policy(): HostPolicy {
    const { rules, outsideEnvironment, onRefused } = this.options
    return {
      allowedHosts: rules.allowedHosts,
      isDefault: rules.given === undefined,
      // Asking takes longer than the whole start, and most tasks need no host beyond the list.
      moreHosts: rules.asksPackageManagers
        ? () => (this.#machineHosts ??= machineRegistries(outsideEnvironment))
        : undefined,
      veto: (destination) =>
        this.#runningAgents.size > 0 ? agentRefusal(rules, destination) : undefined,
      onRefused,
    }
  }

  async connect(keeper: Keeper): Promise<void> {
    const ports = localPorts(this.options.rules.allowedHosts)
    if (!this.gate) {
      const { openGate, forwardLocalPort } = await import('./proxy/gate.js')
      const [policy, relay] = [this.#policy(), this.#relay(this.#ports.gate)]
      this.gate = await openGate({ ...policy, environment: this.options.environment, relay })
      this.#listeners.push(this.gate)
      for (const port of ports)
        this.#listeners.push(await forwardLocalPort(port, this.#relay(port), policy))
    }
    await Promise.all(
      [...ports, ...Object.values(this.#ports)].map((port) =>
        keeper.ask({ kind: 'relay', port, socket: `${SOCKETS_INSIDE}/${port}` }),
      ),
    )
  }

  async close(): Promise<void> {
    await Promise.all(this.#listeners.splice(0).map(({ close }) => close()))
    if (this.#folder !== undefined) closeSync(this.#folder)
    this.gate = this.#folder = undefined
  }
}
