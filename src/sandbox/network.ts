import { closeSync, mkdirSync, openSync } from 'node:fs'
import type { Environment } from '../system/environment.js'
import { localPorts } from '../task/allowed-hosts.js'
import type { Keeper } from './keeper.js'
import type { Mount } from './mounts.js'
import type { Gate } from './proxy/gate.js'
import type { Listener, Relay } from './proxy/listen.js'

const SOCKETS_INSIDE = '/run/longhaul'

/** Below the ports that Linux hands out, and used by no common service. */
const FIRST_PORT = 29_410

export type ModelUser = 'agent' | 'supervisor'

export interface NetworkOptions {
  readonly allowedHosts: readonly string[]
  /** For the user's own proxy and certificates. */
  readonly environment: Environment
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

  constructor(private readonly options: NetworkOptions) {
    const taken = localPorts(options.allowedHosts)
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

  async connect(keeper: Keeper): Promise<void> {
    const { allowedHosts, environment, onRefused } = this.options
    const ports = localPorts(allowedHosts)
    if (!this.gate) {
      const { openGate, forwardLocalPort } = await import('./proxy/gate.js')
      const relay = this.#relay(this.#ports.gate)
      this.gate = await openGate({ allowedHosts, environment, relay, onRefused })
      this.#listeners.push(this.gate)
      for (const port of ports)
        this.#listeners.push(await forwardLocalPort(port, this.#relay(port)))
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
