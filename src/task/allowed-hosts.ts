// The list of `allowed-hosts`. An entry is `host` or `host:port`, where the host is a name in
// lower-case ASCII, `*.` and such a name, an IPv4 address, or an IPv6 address in brackets.
import { oneLine } from './text.js'

/** Where a connection goes. The host is in the form that `canonicalHost` gives. */
export interface HostAndPort {
  readonly host: string
  readonly port: number
}

/** These two words can stand in the list in place of hosts. */
export const REGISTRIES = 'registries'
export const ANY = 'any'

const LOCALHOST = new Set(['localhost', '127.0.0.1', '[::1]'])
const SCHEME_PORTS: Readonly<Record<string, string>> = { http: '80', https: '443' }
const FORMS = 'Write example.com, *.example.com or localhost:5432.'

/** One spelling for each host, whatever its case, script or notation. Undefined if it is none. */
export function canonicalHost(text: string): string | undefined {
  const host = /^[\da-f.]*:[\da-f.]*:[\da-f:.]*$/i.test(text) ? `[${text}]` : text
  if (!/^(?:\[[\da-f:.]+\]|[^\s/\\?#@:%[\]]+)$/i.test(host)) return undefined
  if (!URL.canParse(`http://${host}`)) return undefined
  const name = new URL(`http://${host}`).hostname.replace(/\.$/, '')
  return /^(?:\[.*\]|[\w-]+(?:\.[\w-]+)*)$/.test(name) ? name : undefined
}

export const isAddress = (host: string): boolean => /^(?:\[.*\]|[\d.]+)$/.test(host)

export const isLocalhost = (host: string): boolean => LOCALHOST.has(host)

/** Splits `host:port`. Either part is as it was written, and the port may be missing. */
export function splitPort(text: string): [host: string, port: string | undefined] {
  const [, host = text, port] = /^(\[.*\]|[^:]*):([^:]*)$/.exec(text) ?? []
  return [host, port]
}

export const isPort = (text: string): boolean =>
  /^\d{1,5}$/.test(text) && Number(text) >= 1 && Number(text) <= 65535

/** Reads one entry, which may be a pasted URL. Throws a sentence that ends with the remedy. */
export function parseHost(word: string): string[] {
  const [, scheme, rest = word] = /^([a-z][a-z\d+.-]*):\/\/(.*)$/i.exec(word) ?? []
  // A pasted URL may hold a password or a token, so a message shows only its host and port.
  const location = rest.replace(/[/?#].*/, '').replace(/^.*@/, '')
  const isGitRemote = !scheme && /^[^/]+@[^/:]+:(?!\d+$)/.test(rest)
  const [name, written] = splitPort(isGitRemote ? location.replace(/:.*/, '') : location)
  const fault = (cause: string, shown = location) =>
    new Error(`${JSON.stringify(oneLine(shown, 60))} ${cause}`)

  if (written !== undefined && !isPort(written)) {
    throw fault('has no valid port after its colon. Give one from 1 to 65535, or none.', name)
  }
  if (name === '*') throw fault('would allow every host. For that, write `any`.')
  const [, prefix = '', bare = ''] = /^(\*?\.)?(.*)$/.exec(name) ?? []
  if (bare.includes('*')) throw fault(`has a * that is not the whole first part. ${FORMS}`)
  const host = canonicalHost(bare)
  // A URL parser takes a number alone, such as a port that a space cut off, for an address.
  const isPartial = host !== undefined && /^[\d.]+$/.test(host) && host !== bare.replace(/\.$/, '')
  if (!host || isPartial || host === '-' || (prefix && isAddress(host))) {
    throw fault(`is not a host. ${FORMS}`, location || word.replace(/[^/]*@/, ''))
  }
  if (!scheme && isAddress(host) && /\/\d+$/.test(rest)) {
    throw fault('is a range of addresses. List each address or name.', rest)
  }
  if (isLocalhost(host) && !prefix) {
    const port = written ?? SCHEME_PORTS[scheme?.toLowerCase() ?? '']
    if (!port) throw fault('needs a port. Write it as in localhost:5432.')
    return [`localhost:${Number(port)}`]
  }
  // In NO_PROXY and in proxies' own lists, a leading dot means the domain and all below it.
  const hosts = prefix === '.' ? [host, `*.${host}`] : [prefix + host]
  return hosts.map((entry) => (written ? `${entry}:${Number(written)}` : entry))
}

/** An entry without a port allows every port. `*.example.com` leaves out `example.com` itself. */
export function isAllowed(allowedHosts: readonly string[], { host, port }: HostAndPort): boolean {
  const name = isLocalhost(host) ? 'localhost' : host
  return allowedHosts.map(splitPort).some(([listed, listedPort]) => {
    const matches = listed.startsWith('*.') ? name.endsWith(listed.slice(1)) : name === listed
    return (matches || listed === ANY) && (listedPort === undefined || Number(listedPort) === port)
  })
}

/** The line of `allowed-hosts` that would allow a destination. */
export function lineToAllow({ host, port }: HostAndPort): string {
  if (isLocalhost(host)) return `localhost:${port}`
  return !isAddress(host) && (port === 80 || port === 443) ? host : `${host}:${port}`
}

/** The listed ports of localhost. */
export const localPorts = (allowedHosts: readonly string[]): number[] =>
  allowedHosts.map(splitPort).flatMap(([host, port]) => (host === 'localhost' ? Number(port) : []))
