// One reader for each kind of value. Each throws a sentence that ends with the remedy.
import { createPrivateKey } from 'node:crypto'
import parseDuration from 'parse-duration'
import { ANY, parseHost } from '../task/allowed-hosts.js'
import { isTooOld, PINNED_CLAUDE_VERSION, tooOldMessage } from '../task/claude-version.js'
import { oneLine } from '../task/text.js'
import { readList } from './list.js'

export type Reader<T> = ((text: string) => T) & {
  readonly choices?: readonly string[]
  /** The entries may come as a YAML list or as repeated flags, and are then joined by line. */
  readonly isList?: true
  /** What can be kept of a text that is refused. */
  readonly salvage?: (text: string) => T
}

export const asList = (read: (text: string) => string[]): Reader<string[]> =>
  Object.assign(read, { isList: true } as const)

export const quoted = (text: string): string => JSON.stringify(oneLine(text, 60))

export const text: Reader<string> = (value) => value

export const line: Reader<string> = (value) => {
  if (value.includes('\n')) throw new Error('has more than one line. Give a single line.')
  return value
}

/** For values that may hold any character, such as secrets. */
export const lines: Reader<string[]> = (value) =>
  value.split('\n').flatMap((line) => line.trim() || [])

export const globs = asList(readList)

/** For labels and files, whose names may hold a `#`. */
export const names = asList((value) => readList(value, { hasHashes: true }))

const words = (value: string): string[] => readList(value, { isOfWords: true })

export const BOOLEAN_WORDS = /^(?:(true|yes|on)|false|no|off)$/i

export const boolean: Reader<boolean> = (value) => {
  const match = BOOLEAN_WORDS.exec(value)
  if (!match) throw new Error(`${quoted(value)} is not a boolean. Use true or false.`)
  return match[1] !== undefined
}

export const autoOrBoolean: Reader<'auto' | boolean> = (value) => {
  if (/^auto$/i.test(value)) return 'auto'
  if (BOOLEAN_WORDS.test(value)) return boolean(value)
  throw new Error(`${quoted(value)} is not known. Give auto, true or false.`)
}

export function choice<const T extends string>(...choices: T[]): Reader<T> {
  const read = (value: string): T => {
    const found = choices.find((candidate) => candidate.toLowerCase() === value.toLowerCase())
    if (!found) throw new Error(`${quoted(value)} is unknown. Use one of: ${choices.join(', ')}.`)
    return found
  }
  return Object.assign(read, { choices })
}

const isolationChoice = choice('off', 'auto', 'required')

/** A reader of YAML 1.1 turns a bare `off` into false. */
export const isolationMode = Object.assign(
  (value: string) => isolationChoice(value.replace(/^false$/i, 'off')),
  { choices: isolationChoice.choices },
)

/** Reads paths by comma or line, also as a pasted list. */
export const paths = asList((value) =>
  readList(value).map((path) => {
    const folder = path.replace(/\/\*\*?$/, '')
    if (!/[*?]|^!/.test(folder)) return folder
    throw new Error(`${quoted(path)} is a pattern. Name the file or the folder itself.`)
  }),
)

export const integer =
  (least: number, most = Number.MAX_SAFE_INTEGER): Reader<number> =>
  (value) => {
    const number = /^\d+$/.test(value) ? Number(value) : NaN
    if (number >= least && number <= most) return number
    const range =
      most < Number.MAX_SAFE_INTEGER ? `from ${least} to ${most}` : `of ${least} or more`
    throw new Error(`${quoted(value)} does not fit. Give a whole number ${range}.`)
  }

const decimal = (value: string): number =>
  /^(?:\d+\.?\d*|\.\d+)(?:e-\d+)?$/i.test(value) ? Number(value) : NaN

export const isNone = (value: string | undefined): boolean => /^none$/i.test(value ?? '')

export const costCap: Reader<number | 'none'> = (value) => {
  if (isNone(value)) return 'none'
  const amount = decimal(value.replace(/^\$\s*/, ''))
  if (amount > 0) return amount
  throw new Error(
    `${quoted(value)} is not an amount. Give US dollars above 0, such as 5 or 2.50, or none.`,
  )
}

export const fraction: Reader<number> = (value) => {
  const amount = decimal(value)
  if (amount > 0 && amount <= 1) return amount
  throw new Error(`${quoted(value)} does not fit. Give a number above 0 and up to 1, such as 0.7.`)
}

// parse-duration skips what it does not know and guesses missing units, so the form is checked first.
const DURATION =
  /^(?:\d+(?:\.\d+)?\s*(?:ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)\s*)+$/i

/** Node's timers reach a little under 25 days. */
const LONGEST_MS = 24 * 24 * 60 * 60 * 1000

export const durationOrZero: Reader<number> = (value) => {
  if (!Number.isNaN(decimal(value))) {
    throw new Error(`${quoted(value)} has no unit. Write ${value}s, ${value}m or ${value}h.`)
  }
  const ms = DURATION.test(value) ? parseDuration(value) : null
  if (ms === null) {
    throw new Error(`${quoted(value)} is not a duration. Write it like 90s, 10m, 1h30m or 2 hours.`)
  }
  if (ms > LONGEST_MS) throw new Error(`${quoted(value)} is too long. Give 24 days at most.`)
  return Math.round(ms)
}

export const duration: Reader<number> = (value) => {
  const ms = durationOrZero(value)
  if (ms === 0) throw new Error(`${quoted(value)} leaves no time. Give a duration above zero.`)
  return ms
}

const DAY_MS = 86_400_000

/** A time that lies behind, and so may be longer than a timer can wait. */
export function age(typed: string): number {
  const [, count, unit = ''] = /^\s*(\d+(?:\.\d+)?)\s*(d|days?|w|weeks?)\s*$/i.exec(typed) ?? []
  return count === undefined
    ? durationOrZero(typed)
    : Number(count) * DAY_MS * (/^w/i.test(unit) ? 7 : 1)
}

export const matching =
  (pattern: RegExp, remedy: string): Reader<string> =>
  (value) => {
    if (!pattern.test(value)) throw new Error(`${quoted(value)} cannot be used. ${remedy}`)
    return value
  }

export const issueNumber: Reader<number> = (value) => integer(1)(value.replace(/^#/, ''))

/** This reader's error never repeats the value, since an error is printed before any redaction is set up. */
export const credential: Reader<string> = (value) => {
  if (/\s/.test(value)) throw new Error('holds a space or line break. Save the secret without it.')
  return value
}

/** Spaces are fine, as in a passphrase. */
export const checkpointKey: Reader<string> = (value) => {
  if (value.length >= 16 || isNone(value)) return value
  throw new Error('is shorter than 16 characters. Make one with `openssl rand -base64 32`.')
}

/** GitHub's names ignore letter case, and a bot is known with or without its suffix. */
export const plainLogin = (login: string): string => login.toLowerCase().replace(/^@|\[bot\]$/g, '')

export const logins: Reader<string[]> = (value) => words(value).map(plainLogin)

export const hosts = asList((value) => {
  const entries = [...new Set(words(value).flatMap(parseHost))]
  if (entries.length === 1 || !entries.includes(ANY)) return entries
  throw new Error('has `any` beside other hosts. Give either that word or a list.')
})

const variableName: Reader<string> = (value) => {
  if (/^[A-Za-z_]\w*$/.test(value)) return value
  // The entry may be a pasted secret, so the error does not repeat it.
  throw new Error(
    "has an entry that is no variable's name. Give names such as NPM_TOKEN, and set their values in `env`.",
  )
}

export const variableNames = asList((value) => words(value).map(variableName))

export const branchPrefix: Reader<string> = matching(
  /^(?![-./]|.*(?:\.\.|\/[./]|\.lock\/))[\w.+/-]+$/,
  'Use letters, digits, dashes and single slashes, such as `longhaul/`.',
)

export interface Shard {
  readonly index: number
  readonly count: number
}

export const shard: Reader<Shard> = (value) => {
  const [index = 0, count = 0] = /^(\d+) *\/ *(\d+)$/.exec(value)?.slice(1).map(Number) ?? []
  if (index >= 1 && index <= count) return { index, count }
  throw new Error(`${quoted(value)} is no shard. Write it like 2/4, counting from 1.`)
}

/** Reads any of `choices`, by comma, space or line, also as a pasted list. */
export function someOf<const T extends string>(...choices: T[]): Reader<T[]> {
  const one = choice(...choices)
  const read = (value: string): T[] => {
    const given = words(value)
    return /^(?:none|false|off)$/i.test(given.join()) ? [] : [...new Set(given.map(one))]
  }
  return Object.assign(read, { isList: true } as const)
}

/** Takes a PEM file however it was pasted: on one line, with `\n` for its breaks, or in base64. */
export const privateKey: Reader<string> = (value) => {
  const pasted = value.includes('-----') ? value : Buffer.from(value, 'base64').toString()
  const [, kind = '', body = ''] = /-----BEGIN ([A-Z ]+)-----([^]*?)-----END/.exec(pasted) ?? []
  const lines = body.replace(/\\[nr]|\s/g, '').replace(/.{1,64}/g, '$&\n')
  try {
    const key = createPrivateKey(`-----BEGIN ${kind}-----\n${lines}-----END ${kind}-----\n`)
    return String(key.export({ type: 'pkcs8', format: 'pem' }))
  } catch {
    throw new Error(
      "is no private key. Save the whole .pem file from the App's settings as the secret, and not its client secret.",
    )
  }
}

const plugin = matching(/^\w[\w./-]*(?:@[\w.-]+)?$/, 'Write it like `name@marketplace`.')

export const plugins = asList((value) => words(value).map(plugin))

const marketplace = matching(
  /^(?:\.{0,2}\/.*|\w\S*[/:]\S+)$/,
  'Give a git URL, `owner/repo`, or a path that starts with ./ or /.',
)

export const marketplaces = asList((value) => readList(value).map(marketplace))

export const claudeVersion: Reader<string> = (value) => {
  if (isTooOld(value)) throw new Error(tooOldMessage(value))
  const form = /^(?:\d+\.\d+\.\d+(?:-[\w.]+)?|latest|stable|next)$/
  return matching(
    form,
    `Give an exact version such as ${PINNED_CLAUDE_VERSION}, or stable or latest.`,
  )(value)
}
