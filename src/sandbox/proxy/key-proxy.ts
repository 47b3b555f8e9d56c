// Holds the model's key, so that Claude Code need not. Load it with `await import()`.
import { rmSync, writeFileSync } from 'node:fs'
import { createServer, type Server } from 'node:http'
import { resolve } from 'node:path'
import type { Duplex } from 'node:stream'
import { createSecureContext, type SecureContext, TLSSocket } from 'node:tls'
import { type Environment, without } from '../../system/environment.js'
import { type Api, serveApi } from './api-request.js'
import { API_HOST, baseUrl, whyNotProxied, withPlaceholders } from './credentials.js'
import * as forward from './forward.js'
import type { Gate } from './gate.js'
import { listen, type Relay } from './listen.js'
import { Outbound } from './outbound.js'
import { inBothCases, LOOPBACK_NAMES, noProxyIn, restoringScript } from './proxy-variables.js'
import { certificatesIn } from './trust.js'
import type { RequestUsage } from './usage.js'

/** No callback may throw. */
export interface GrantOptions {
  /** What Claude Code would get without the proxy: the real key, and the user's own proxy. */
  readonly environment: Environment
  /**
   * An existing directory for this grant alone. It gets two files that Claude Code must be able
   * to read at the same path. Neither holds a key.
   */
  readonly directory: string
  /** Without it, the proxy listens on a free loopback port. */
  readonly relay?: Relay
  /** With `allowed-hosts`: other hosts are judged by its policy, and Bash commands are sent to it. */
  readonly gate?: Pick<Gate, 'policy' | 'variables'>
  /** Gives the token that is sent in place of ANTHROPIC_AUTH_TOKEN. Asked before each request, and may reject. */
  readonly accessToken?: () => Promise<string>
  /** Asked before each request that costs money. On false, the answer is a 402, which ends Claude Code. */
  readonly mayStart?: () => boolean
  /** Called when a reply ends or breaks off, and before its client can send the next request. */
  readonly onUsage?: (usage: RequestUsage) => void
  /** How long a stream may send nothing, not even a ping, before it is cut. Without it, none is. */
  readonly silenceMs?: () => number
  /** Called when a silent stream has been cut. */
  readonly onSilence?: () => void
}

export interface Grant {
  /** Claude Code's whole environment. Use it in place of the one given, not on top of it. */
  readonly environment: Environment
  /** The port of 127.0.0.1 that the environment names. */
  readonly port: number
  /**
   * Ends every connection, makes the placeholders worthless and removes the files. When it
   * resolves, all usage has been reported. It may be called again.
   */
  readonly revoke: () => Promise<void>
}

/**
 * Starts a key proxy for one task. Ask `whyNotProxied` first: this throws its message.
 *
 *     const grant = await grantKey({ environment, directory, mayStart, onUsage })
 *     try { await runClaude(grant.environment) } finally { await grant.revoke() }
 *
 * The proxy lives in this process. A monitor that takes over needs a new grant, and must restart
 * Claude Code with it.
 */
export async function grantKey(options: GrantOptions): Promise<Grant> {
  const { environment: user, directory, gate } = options
  const obstacle = whyNotProxied(user)
  if (obstacle) throw new Error(obstacle.message)
  const url = new URL(baseUrl(user))
  // Behind a base URL Claude Code fetches no managed settings. So unless the user has chosen one,
  // the proxy poses as Anthropic's host.
  const isAnthropic = url.href === `https://${API_HOST}/`
  const certificate = isAnthropic
    ? (await import('./certificate.js')).makeCertificate(API_HOST)
    : undefined
  const { credentials, environment } = withPlaceholders(user)
  const outbound = new Outbound(user)
  const api = { ...options, url, isAnthropic, credentials, outbound }
  const route = { outbound, policy: gate?.policy }
  const { server, pending } = proxyServer(
    api,
    route,
    certificate && createSecureContext(certificate),
  )
  const { port, close } = await listen(server, options.relay)

  const certificatesFile = resolve(directory, 'certificates.pem')
  const bashFile = resolve(directory, 'bash-environment.sh')
  const removeFiles = () => {
    for (const path of [certificatesFile, bashFile]) rmSync(path, { force: true })
  }
  const revoke = async () => {
    outbound.close()
    await Promise.all([close(), ...pending])
    removeFiles()
  }

  const forBash = { ...environment, ...gate?.variables }
  const address = `http://127.0.0.1:${port}`
  const forClaude = certificate
    ? {
        ...inBothCases('HTTPS_PROXY', address),
        // The user's exceptions may cover the API's host. The proxy applies them itself.
        ...inBothCases('NO_PROXY', LOOPBACK_NAMES),
        NODE_EXTRA_CA_CERTS: certificatesFile,
      }
    : inBothCases('NO_PROXY', withLoopback(noProxyIn(forBash)))
  try {
    // Whatever is at these paths may be a link that the agent made.
    removeFiles()
    const fresh = { flag: 'wx', mode: 0o600 }
    writeFileSync(bashFile, restoringScript(Object.keys(forClaude), forBash), fresh)
    if (certificate) {
      const trusted = [...certificatesIn(user.NODE_EXTRA_CA_CERTS), certificate.cert]
      writeFileSync(certificatesFile, trusted.join('\n'), fresh)
    }
  } catch (error) {
    await close()
    throw error
  }
  return {
    environment: {
      ...without(forBash, /^ANTHROPIC_BASE_URL$/),
      ...forClaude,
      ...(!certificate && { ANTHROPIC_BASE_URL: address }),
      CLAUDE_ENV_FILE: bashFile,
    },
    port,
    revoke,
  }
}

/** Loads and runs once what a grant needs for Anthropic's host, which is slow only the first time. */
export async function warmUp(environment: Environment): Promise<void> {
  if (!baseUrl(environment).includes(API_HOST)) return
  createSecureContext((await import('./certificate.js')).makeCertificate(API_HOST))
}

/** `*` means every host only when it stands alone. */
const withLoopback = (noProxy: string): string =>
  noProxy.trim() === '*' ? '*' : [noProxy, LOOPBACK_NAMES].filter(Boolean).join(',')

/** With `secureContext`, the API is served inside tunnels to its host. Without, it is served plainly. */
function proxyServer(
  api: Api,
  route: forward.Route,
  secureContext: SecureContext | undefined,
): { server: Server; pending: ReadonlySet<Promise<void>> } {
  const pending = new Set<Promise<void>>()
  const server = createServer(forward.SERVER_OPTIONS, (request, response) => {
    if (secureContext && !(request.socket instanceof TLSSocket)) {
      void forward.forwardRequest(route, request, response)
      return
    }
    const served = serveApi(api, request, response).finally(() => pending.delete(served))
    pending.add(served)
  })
  server.on('connect', (request, client: Duplex, head) => {
    // In a tunnel to the API, a client has no business with other hosts.
    if (!secureContext || client instanceof TLSSocket) {
      client.destroy()
      return
    }
    client.unshift(head)
    const destination = forward.tunnelDestination(request)
    if (destination?.host === API_HOST && destination.port === 443) {
      client.write(forward.TUNNEL_OPEN)
      server.emit('connection', new TLSSocket(client, { isServer: true, secureContext }))
    } else {
      void forward.forwardTunnel(route, destination, client)
    }
  })
  return { server, pending }
}
