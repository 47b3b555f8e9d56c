// Which credentials the key proxy can stand in for. This file is cheap to import.
import { randomBytes } from 'node:crypto'
import { cloudsInUse } from '../../claude/clouds.js'
import { type Environment, without } from '../../system/environment.js'

export const API_HOST = 'api.anthropic.com'

/** Custom headers that shape the request, and that Claude Code may merge with its own. */
const PROTOCOL_HEADER = /^(?:anthropic-(?:beta|version)|user-agent|accept.*|content-.*|host)$/
const SECRET_HEADER = /key|token|secret|auth|pass|cookie|credential|signature|jwt/
/** A shorter key may be a word such as `unused`, which has every right to be in other text. */
const DISTINCTIVE_LENGTH = 16

export interface NotProxied {
  readonly cause: 'cloud' | 'subscription' | 'no-key' | 'base-url'
  /** A sentence for the log. */
  readonly message: string
}

/** Why `grantKey` cannot be used with an environment. Undefined if it can. */
export function whyNotProxied(environment: Environment): NotProxied | undefined {
  const [cloud] = cloudsInUse(environment)
  if (cloud) {
    const message = `The credentials for ${cloud.name} are not proxied, so the agent can read them. Give them no more rights than the model needs.`
    return { cause: 'cloud', message }
  }
  const keys = [environment.ANTHROPIC_API_KEY, environment.ANTHROPIC_AUTH_TOKEN].flatMap(
    (key) => key?.trim() || [],
  )
  const hasOnlyToken = keys.length === 0 && Boolean(environment.CLAUDE_CODE_OAUTH_TOKEN)
  if (hasOnlyToken || keys.some((key) => key.startsWith('sk-ant-oat'))) {
    const message =
      'A subscription token is not proxied, so Claude Code holds it. Use an API key to keep credentials from the agent.'
    return { cause: 'subscription', message }
  }
  if (keys.length === 0) {
    const message =
      'Claude Code logs in by itself, so it holds its credentials. Set ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN to have them proxied.'
    return { cause: 'no-key', message }
  }
  const url = baseUrl(environment)
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    const message =
      'ANTHROPIC_BASE_URL is not an http or https URL. Write it as in https://gateway.example/anthropic.'
    return { cause: 'base-url', message }
  }
  return undefined
}

export const baseUrl = (environment: Environment): string =>
  environment.ANTHROPIC_BASE_URL?.trim() || `https://${API_HOST}`

/** One header's value as Claude Code sends it, and as the API gets it. */
export interface Credential {
  readonly header: string
  readonly shown: string
  readonly real: string
  /** The real value without a scheme such as `Bearer`. */
  readonly secret: string
  /** Whether any text that holds the secret surely has it from this credential. */
  readonly isDistinctive: boolean
}

/** The credentials of an environment, and that environment with new placeholders for them. */
export function withPlaceholders(user: Environment): {
  credentials: Credential[]
  environment: Environment
} {
  const credentials: Credential[] = []
  const hide = (header: string, value: string, scheme = ''): string => {
    const placeholder = `longhaul-placeholder-${randomBytes(16).toString('hex')}`
    const secret = value.replace(/^(?:Bearer|Basic|token) +/i, '')
    const isDistinctive = secret.length >= DISTINCTIVE_LENGTH && SECRET_HEADER.test(header)
    const [shown, real] = [scheme + placeholder, scheme + value]
    credentials.push({ header, shown, real, secret, isDistinctive })
    return placeholder
  }
  const hideLine = (line: string): string => {
    const [, name = '', value] = /^\s*([^:]*?)\s*:\s*(.*?)\s*$/.exec(line) ?? []
    // Claude Code ignores a line without a colon, which may yet hold a secret.
    if (value === undefined) return ''
    const header = name.toLowerCase()
    return !value || PROTOCOL_HEADER.test(header) ? line : `${name}: ${hide(header, value)}`
  }
  const key = user.ANTHROPIC_API_KEY?.trim()
  const token = user.ANTHROPIC_AUTH_TOKEN?.trim()
  const headers = user.ANTHROPIC_CUSTOM_HEADERS?.split(/\r?\n/)
  const placeholders = {
    ...(key && { ANTHROPIC_API_KEY: hide('x-api-key', key) }),
    ...(token && { ANTHROPIC_AUTH_TOKEN: hide('authorization', token, 'Bearer ') }),
    ...(headers && { ANTHROPIC_CUSTOM_HEADERS: headers.map(hideLine).filter(Boolean).join('\n') }),
  }
  // A workflow may hold the same key under a second name. A subscription token yields to a key.
  const others = Object.entries(without(user, /^CLAUDE_CODE_OAUTH_/)).filter(
    ([, value]) =>
      !credentials.some(({ secret, isDistinctive }) => isDistinctive && value?.includes(secret)),
  )
  return { credentials, environment: { ...Object.fromEntries(others), ...placeholders } }
}
