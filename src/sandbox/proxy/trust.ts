// The certificates that Claude Code would use, had it made the connection itself.
import { readFileSync } from 'node:fs'
import tls, { type SecureContextOptions } from 'node:tls'
import type { Environment } from '../../system/environment.js'
import { errorMessage } from '../../system/errors.js'

const SYSTEM_BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
]

/** Only the certificates: a file may also hold a private key. A missing file has none, as in Node. */
export function certificatesIn(path: string | undefined): string[] {
  try {
    const text = path ? readFileSync(path, 'utf8') : ''
    return text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []
  } catch {
    return []
  }
}

/** Node's own authorities and the operating system's. Loading them takes tens of milliseconds. */
export function publicAuthorities(environment: Environment): string[] {
  // Only Node 22.15 and later can read macOS's keychain.
  const { getCACertificates } = tls as { getCACertificates?: (store: 'system') => string[] }
  const files = [environment.SSL_CERT_FILE, ...SYSTEM_BUNDLES]
  const usesSystem = (environment.CLAUDE_CODE_CERT_STORE || 'system').includes('system')
  const system = usesSystem
    ? [...files.flatMap(certificatesIn), ...(getCACertificates?.('system') ?? [])]
    : []
  return [...new Set([...tls.rootCertificates, ...system])]
}

/** For a gateway or a proxy that asks for a client certificate. */
export function clientCertificate(environment: Environment): SecureContextOptions {
  const read = (name: string) => {
    const path = environment[name]
    try {
      return path ? readFileSync(path) : undefined
    } catch (error) {
      throw new Error(`${name} cannot be read (${errorMessage(error)}). Correct it or unset it.`, {
        cause: error,
      })
    }
  }
  return {
    cert: read('CLAUDE_CODE_CLIENT_CERT'),
    key: read('CLAUDE_CODE_CLIENT_KEY'),
    passphrase: environment.CLAUDE_CODE_CLIENT_KEY_PASSPHRASE,
  }
}
