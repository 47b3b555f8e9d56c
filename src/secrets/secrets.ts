import type { Environment } from '../system/environment.js'
import type { KnownSecret } from './match.js'
import { isPlaceholderValue } from './placeholders.js'

const SECRET_NAME =
  /SECRET|PASSW(?:OR)?D|PASSPHRASE|(?:TOKEN|APIKEY|[_-]PWD)(?:$|[_\d-])|(?:^|[_-])(?:(?<!(?:PROJECT|CACHE|PUBLIC)[_-])KEYS?|PAT|PASS|AUTH|AUTHORIZATION|CREDS|DSN|COOKIE|WEBHOOK|CREDENTIALS?|CONNECTION_STRING)(?:$|[_\d-])/i

const isSecretName = (name: string): boolean =>
  SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, '$1_$2'))

/** Redacting these would blank out ordinary text, and protect nothing worth the name. */
const isPlain = (value: string): boolean =>
  value.length < 8 || /^(?:[A-Z]?[a-z]{1,10}|[A-Z]{1,10}|[\d.]{1,10})$/.test(value)

/** `SSH_AUTH_SOCK` and the like say where a secret is. A key in base64 may start with a slash too. */
const isPath = (value: string): boolean =>
  /^(?:~|\.{1,2})?(?:\/[\w.@ -]+)+\/?$/.test(value) && !/[A-Za-z\d]{20}/.test(value)

const CREDENTIALS = ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN']

/** The values in an environment that are secret, going by their names and forms. */
export function secretsIn(environment: Environment): string[] {
  const values = Object.entries(environment).flatMap(([name, raw = '']) => {
    const value = raw.trim()
    const passwords = [...value.matchAll(/:\/\/[^\s/:@]*:([^\s/@]+)@/g)].map(([, found]) => found)
    const headers = name === 'ANTHROPIC_CUSTOM_HEADERS' ? value.split(/^[^:\n]*:/m) : []
    return [...(isSecretName(name) && !isPath(value) ? [value] : []), ...passwords, ...headers]
  })
  return [
    ...CREDENTIALS.flatMap((name) => environment[name] ?? []).filter((key) => key.length > 3),
    ...values.flatMap(withoutScheme).filter((value) => !isPlain(value)),
  ]
}

/** What a service that is started for the tests usually has for a password, and what a switch is set to. */
const NO_SECRET =
  /^(?:true|false|yes|no|on|off|none|\d{0,5}|postgres|mysql|redis|root|admin|guest|password|secret|test)$/i

/** Whether a variable seems to hold a secret, also one that is too short to be redacted. */
export function looksSecret(name: string, raw: string): boolean {
  const value = raw.trim()
  if (/^authorization:/i.test(value)) return true
  if (
    secretsIn({ [name]: value }).some((secret) => secret !== value && !isPlaceholderValue(secret))
  )
    return true
  return (
    isSecretName(name) &&
    !isPath(value) &&
    !NO_SECRET.test(value) &&
    !isPlaceholderValue(value, name)
  )
}

const withoutScheme = (value = ''): string => value.trim().replace(/^(?:Bearer|Basic|token) +/i, '')

/** The names and values in a JSON text, such as the headers of an MCP server. */
export const entriesInJson = (json: string): [name: string, value: string][] =>
  Array.from(json.matchAll(/"([\w-]+)"\s*:\s*"([^"\\]+)"/g), ([, name = '', value = '']) => [
    name,
    value,
  ])

/** The values under secret names in a JSON text. */
export const secretsInJson = (json: string): string[] =>
  entriesInJson(json).flatMap(([name, value]) => secretsIn({ [name]: value }))

export const certain = (value: string, label: string): KnownSecret => ({
  value,
  label,
  isCertain: true,
  isPlaceholder: false,
})

/** A value that is taken for a secret. `name` is that of the variable whose whole value it is. */
export const guessed = (value: string, label: string, name?: string): KnownSecret => ({
  value,
  label,
  isCertain: false,
  isPlaceholder: isPlaceholderValue(value, name),
})

export type Variable = readonly [name: string, value: string]
