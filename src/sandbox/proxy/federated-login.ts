import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation'
import { TokenCache } from '@anthropic-ai/sdk/lib/credentials/token-cache'
import { WorkloadIdentityError } from '@anthropic-ai/sdk/lib/credentials/types'
import * as v from 'valibot'
import type { Environment } from '../../system/environment.js'
import { Memo } from '../../system/memo.js'
import { API_HOST, baseUrl } from './credentials.js'
import { type Federation, LoginRefused } from './federation.js'
import { proxyOptions } from './fetch-options.js'

const REQUEST_LIMIT_MS = 30_000

/** All tasks of a job share one token. */
const logins = new Memo<TokenCache>()

const isRefusal = (status: number | null): boolean =>
  status !== null && status >= 400 && status < 500 && ![408, 429].includes(status)

/** A token for the API that has time left. Each renewal takes a new OIDC token, as one serves once. */
export async function accessToken(federation: Federation, job: Environment): Promise<string> {
  const key = JSON.stringify([federation, baseUrl(job)])
  const login = await logins.get(key, () => createLogin(federation, job))
  return login.getToken().catch((error: unknown) => {
    if (!(error instanceof WorkloadIdentityError && isRefusal(error.statusCode))) throw error
    throw new LoginRefused(
      `Anthropic refused the job's OIDC token (status ${error.statusCode}). Check \`anthropic-federation-rule-id\`, the other ids and the audience, and that the rule matches this repository and event. The Claude Console lists the cause under Workload identity.`,
    )
  })
}

async function createLogin(federation: Federation, job: Environment): Promise<TokenCache> {
  const { fetch: send = fetch, fetchOptions } = await proxyOptions(job)
  const bounded: typeof send = (url, init) =>
    send(url, {
      ...init,
      ...(fetchOptions as RequestInit),
      signal: AbortSignal.timeout(REQUEST_LIMIT_MS),
    })

  async function identityTokenProvider(): Promise<string> {
    const url = new URL(job.ACTIONS_ID_TOKEN_REQUEST_URL ?? '')
    url.searchParams.set('audience', federation.audience ?? `https://${API_HOST}`)
    const authorization = `Bearer ${job.ACTIONS_ID_TOKEN_REQUEST_TOKEN ?? ''}`
    const reply = await bounded(url.href, { headers: { authorization } })
    const answer: unknown = await reply.json().catch(() => undefined)
    if (reply.ok && v.is(v.object({ value: v.string() }), answer)) return answer.value
    const message = `GitHub gave no OIDC token (status ${reply.status}).`
    throw isRefusal(reply.status)
      ? new LoginRefused(`${message} Give the job \`id-token: write\`.`)
      : new Error(message)
  }

  const baseURL = baseUrl(job).replace(/\/+$/, '')
  return new TokenCache(
    oidcFederationProvider({ ...federation, identityTokenProvider, baseURL, fetch: bounded }),
  )
}
