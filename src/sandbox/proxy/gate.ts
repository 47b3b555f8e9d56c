// The way out of a network namespace for `allowed-hosts`. Load it with `await import()`.
import { createServer } from 'node:http'
import { createServer as createTcpServer } from 'node:net'
import type { Environment } from '../../system/environment.js'
import { forwardRequest, forwardTunnel, SERVER_OPTIONS, tunnelDestination } from './forward.js'
import { type HostPolicy, LOCALHOST_ADDRESSES } from './host-policy.js'
import { listen, type Listener, type Relay, splice } from './listen.js'
import { Outbound } from './outbound.js'
import { inBothCases, LOOPBACK_NAMES } from './proxy-variables.js'

export interface GateOptions extends HostPolicy {
  /** The user's environment, for their own proxy and certificates. */
  readonly environment: Environment
  /** Without it, the gate listens on a free loopback port. */
  readonly relay?: Relay
}

export interface Gate extends Listener {
  /** Lay these over the environment of every isolated process. They send it to the gate. */
  readonly variables: Environment
  readonly policy: HostPolicy
}

/**
 * Starts an HTTP proxy that lets through only the listed hosts, and answers 403 for the others.
 * It binds only processes that have no other way out, which is the namespace's job.
 *
 * The model's API is no exception here. Claude Code reaches it through `grantKey`; where the key
 * is not proxied, add the API's hosts to the list. Clients connect to localhost directly, so call
 * `forwardLocalPort` for each of `localPorts(allowedHosts)`.
 */
export async function openGate({ environment, relay, ...policy }: GateOptions): Promise<Gate> {
  const route = { outbound: new Outbound(environment), policy }
  const server = createServer(SERVER_OPTIONS, (request, response) => {
    void forwardRequest(route, request, response)
  }).on('connect', (request, client, head) => {
    client.unshift(head)
    void forwardTunnel(route, tunnelDestination(request), client)
  })
  const listener = closingWith(route.outbound, await listen(server, relay))
  return { ...listener, variables: variablesFor(listener.port, environment), policy }
}

function variablesFor(port: number, user: Environment): Environment {
  const url = `http://127.0.0.1:${port}`
  const forJava = [
    ...['http', 'https'].flatMap((scheme) => [
      `${scheme}.proxyHost=127.0.0.1`,
      `${scheme}.proxyPort=${port}`,
    ]),
    'http.nonProxyHosts=localhost|127.0.0.1|[::1]',
    // Maven 3.9 and 4 ignore the JVM's proxy without these.
    'aether.connector.http.useSystemProperties=true',
    'aether.transport.apache.useSystemProperties=true',
  ]
  return {
    ...inBothCases('HTTP_PROXY', url),
    ...inBothCases('HTTPS_PROXY', url),
    ...inBothCases('ALL_PROXY', url),
    ...inBothCases('NO_PROXY', LOOPBACK_NAMES),
    // Without this variable, Node's own fetch ignores the proxy variables.
    NODE_USE_ENV_PROXY: '1',
    // These outrank a proxy in the package manager's own file. Yarn reads no others.
    npm_config_proxy: url,
    npm_config_https_proxy: url,
    YARN_HTTP_PROXY: url,
    YARN_HTTPS_PROXY: url,
    JAVA_TOOL_OPTIONS: [user.JAVA_TOOL_OPTIONS ?? [], forJava.map((setting) => `-D${setting}`)]
      .flat()
      .join(' '),
    // Claude Code's telemetry would be refused, and named in the report as if the task had wanted it.
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  }
}

/**
 * Passes every connection on to `localhost:port` of this machine, whatever its protocol. Give the
 * relay the same port, so that the service has one address inside and outside.
 */
export async function forwardLocalPort(
  port: number,
  relay?: Relay,
  policy?: Pick<HostPolicy, 'veto' | 'onRefused'>,
): Promise<Listener> {
  const outbound = new Outbound({})
  const server = createTcpServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const refusal = policy?.veto?.({ host: 'localhost', port })
    if (refusal !== undefined) {
      policy?.onRefused(refusal)
      client.destroy()
      return
    }
    outbound.tunnel({ host: 'localhost', port }, LOCALHOST_ADDRESSES).then(
      (service) => splice(client, service),
      () => client.destroy(),
    )
  })
  return closingWith(outbound, await listen(server, relay))
}

const closingWith = (outbound: Outbound, { port, close }: Listener): Listener => ({
  port,
  close() {
    outbound.close()
    return close()
  },
})
