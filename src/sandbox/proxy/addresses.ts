import { BlockList, isIP } from 'node:net'
import { canonicalHost, type HostAndPort, isAddress } from '../../task/allowed-hosts.js'

/** A host as sockets take it: an IPv6 address loses its brackets. */
export const unbracketed = (host: string): string => host.replace(/^\[|\]$/g, '')

export function destinationOf(url: URL): HostAndPort {
  const host = canonicalHost(url.hostname) ?? url.hostname
  return { host, port: Number(url.port) || (url.protocol === 'https:' ? 443 : 80) }
}

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4')

/** Whether a host is an address in a range such as `10.0.0.0/8`. IPv4 inside IPv6 counts too. */
export function isInRange(host: string, range: string): boolean {
  const [network = '', bits = ''] = range.split('/')
  const widest = isIP(network) === 6 ? 128 : 32
  if (!isAddress(host) || !isIP(network) || !/^\d+$/.test(bits) || Number(bits) > widest) {
    return false
  }
  const list = new BlockList()
  list.addSubnet(network, Number(bits), familyOf(network))
  return list.check(unbracketed(host), familyOf(unbracketed(host)))
}

/** A connection to the unspecified address reaches loopback too. */
const LOOPBACK = ['127.0.0.0/8', '0.0.0.0/8', '::/127']
const LINK_LOCAL = ['169.254.0.0/16', 'fe80::/10']
/** What AWS, Azure and Alibaba serve to their machines from outside the link-local ranges. */
const METADATA = ['fd00:ec2::/64', '168.63.129.16/32', '100.100.100.200/32']

export const isLoopback = (host: string): boolean =>
  host === 'localhost' || LOOPBACK.some((range) => isInRange(host, range))

/** Whether an address is the machine itself or its cloud's metadata service. */
export const isLocalAddress = (host: string): boolean =>
  isLoopback(host) || [...LINK_LOCAL, ...METADATA].some((range) => isInRange(host, range))
