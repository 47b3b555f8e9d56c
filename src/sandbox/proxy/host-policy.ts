import { lookup } from 'node:dns/promises'
import { setTimeout as delay } from 'node:timers/promises'
import * as hosts from '../../task/allowed-hosts.js'
import { isLocalAddress } from './addresses.js'
import type { Addresses } from './outbound.js'

/** Behind a proxy, outside names often do not resolve at all, and may take long to fail. */
const CHAINED_LOOKUP_MS = 1000

export const LOCALHOST_ADDRESSES = ['127.0.0.1', '[::1]']

export interface HostPolicy {
  /** The entries of `allowed-hosts`. An empty list allows nothing. */
  readonly allowedHosts: readonly string[]
  /** The input was not given, so a line that is added has to keep what it stood for. */
  readonly isDefault?: boolean
  /** More entries, which are asked for only when the list lacks a host. */
  readonly moreHosts?: () => Promise<readonly string[]>
  /** Why a destination is closed at this moment, whatever the list says. */
  readonly veto?: (destination: hosts.HostAndPort) => string | undefined
  /** Hears of every refusal, repeats too, in a sentence with the remedy. The client is told the same. */
  readonly onRefused: (message: string) => void
  /** A name's addresses. By default the system's resolver gives them. */
  readonly resolve?: (name: string) => Promise<readonly string[]>
}

export type HostDecision =
  | { readonly kind: 'allowed'; readonly addresses: Addresses }
  | { readonly kind: 'refused'; readonly message: string }

const systemResolve = async (name: string) =>
  (await lookup(name, { all: true })).map(({ address }) => address)

/** An unlisted name is never looked up, because a lookup alone can carry data out. */
export async function judge(
  { allowedHosts, isDefault, moreHosts, veto, onRefused, resolve = systemResolve }: HostPolicy,
  destination: hosts.HostAndPort,
  isChained: boolean,
): Promise<HostDecision> {
  const { host, port } = destination
  const refuseWith = (message: string): HostDecision => {
    onRefused(message)
    return { kind: 'refused', message }
  }
  const refuse = (what: string, line: string): HostDecision =>
    refuseWith(
      `${what} not in allowed-hosts. To allow it, add the line: ${isDefault ? `allowed-hosts: ${hosts.REGISTRIES}, ` : ''}${line}`,
    )
  const vetoed = veto?.(destination)
  if (vetoed !== undefined) return refuseWith(vetoed)
  const isListed =
    hosts.isAllowed(allowedHosts, destination) ||
    hosts.isAllowed((await moreHosts?.()) ?? [], destination)
  if (!isListed) return refuse(`${host}:${port} is`, hosts.lineToAllow(destination))
  if (hosts.isAddress(host)) return { kind: 'allowed', addresses: undefined }
  if (hosts.isLocalhost(host)) return { kind: 'allowed', addresses: LOCALHOST_ADDRESSES }

  const found = await (isChained
    ? Promise.race([resolve(host).catch(() => []), delay(CHAINED_LOOKUP_MS, [], { ref: false })])
    : resolve(host))
  const all = found.flatMap((address) => hosts.canonicalHost(address.replace(/%.*/, '')) ?? [])
  const isClosed = (address: string) =>
    isLocalAddress(address) && !hosts.isAllowed(allowedHosts, { host: address, port })
  const closed = all.find(isClosed)
  const addresses = all.filter((address) => !isClosed(address))
  // The user's proxy picks an address itself, so none of them may be closed.
  if (closed && (isChained || addresses.length === 0)) {
    const what = `${host} leads to the local address ${closed}:${port}, which is`
    return refuse(what, hosts.lineToAllow({ host: closed, port }))
  }
  if (!isChained && addresses.length === 0) throw new Error('the name has no address')
  return { kind: 'allowed', addresses }
}
