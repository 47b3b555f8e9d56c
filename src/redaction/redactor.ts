import { findPrivateKeys } from './private-keys.js'
import { findEncodedShapes, findTokens } from './shapes.js'
import { decodePercents, joinLines, plainView, type Span } from './view.js'

const REDACTED = '***'

/** Shorter pieces of a secret would match ordinary text. */
const MIN_FRAGMENT_LENGTH = 8

/** Takes the secrets out of a text. It keeps every line break, so a patch keeps its shape. */
export type Redact = (text: string) => string

/** A long text is searched in pieces, which overlap by more than any secret is long. */
const WINDOW = 1024 * 1024
const OVERLAP = 64 * 1024

/** `onFound` hears of each of `secrets` that turns up. */
export function createRedactor(
  secrets: readonly string[],
  onFound?: (secret: string) => void,
): Redact {
  const wanted = [...new Set(secrets)].map((secret) => ({
    secret,
    forms: [...new Set(withLines(secret).flatMap(formsOf))],
  }))

  function findKnown(text: string): Span[] {
    return wanted.flatMap(({ secret, forms }) => {
      const spans = forms.flatMap((form) => occurrences(text, form))
      if (spans.length > 0) onFound?.(secret)
      return spans
    })
  }

  function findSecrets(text: string): Span[] {
    const decoded = decodePercents(text)
    const views = decoded.text === text ? [decoded] : [plainView(text), decoded]
    return views.flatMap((view) => {
      const joined = joinLines(view.text)
      const wrapped = [...findKnown(joined.text), ...findEncodedShapes(joined.text)].map(
        joined.toSource,
      )
      return [...wrapped, ...findTokens(view.text, joined), ...findPrivateKeys(view.text)].map(
        view.toSource,
      )
    })
  }

  return (text) => {
    const spans: Span[] = []
    for (let from = 0; from < text.length; from += WINDOW) {
      for (const [start, end] of findSecrets(text.slice(from, from + WINDOW + OVERLAP))) {
        spans.push([from + start, from + end])
      }
    }
    return spans.length === 0 ? text : blankOut(text, spans)
  }
}

/** Each line of a secret is one too, apart from the frame of a key, which is the same for all. */
const withLines = (secret: string): string[] => [
  secret,
  ...secret
    .split('\n')
    .filter((line) => line.trim().length >= MIN_FRAGMENT_LENGTH && !line.includes('-----')),
]

/** The ways in which a secret may be spelled, each without line breaks. */
function formsOf(raw: string): string[] {
  const secret = raw.trim()
  if (secret === '') return []
  const bytes = Buffer.from(secret)
  const derived = [
    JSON.stringify(secret).slice(1, -1),
    secret.replaceAll(' ', '+'),
    bytes.toString('latin1').replaceAll(' ', '+'),
    bytes.toString('hex'),
    bytes.toString('base64').replace(/=+$/, ''),
    ...[0, 1, 2].flatMap((offset) => base64Cores(bytes, offset)),
  ].map((form) => form.trim())
  // Patches and URLs are searched byte by byte, where UTF-8 reads as Latin-1.
  return [secret, bytes.toString('latin1')]
    .concat(derived.filter((form) => form.length >= MIN_FRAGMENT_LENGTH))
    .map((form) => joinLines(form).text)
}

/** The characters that the secret alone decides when `offset` bytes come before it. */
function base64Cores(bytes: Buffer, offset: number): string[] {
  const shifted = Buffer.concat([Buffer.alloc(offset), bytes])
  const [start, end] = [Math.ceil((offset * 4) / 3), Math.floor((shifted.length * 4) / 3)]
  return [shifted.toString('base64'), shifted.toString('base64url')].map((text) =>
    text.slice(start, end),
  )
}

function occurrences(text: string, form: string): Span[] {
  const spans: Span[] = []
  for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1)) {
    spans.push([at, at + form.length])
  }
  return spans
}

function blankOut(text: string, spans: Span[]): string {
  const merged: [number, number][] = []
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1)
    if (last && start <= last[1]) last[1] = Math.max(last[1], end)
    else merged.push([start, end])
  }
  let result = ''
  let position = 0
  for (const [start, end] of merged) {
    result += text.slice(position, start)
    result += text.slice(start, end).replace(/[^ \t\r\n](?:[^\r\n]*[^ \t\r\n])?/g, REDACTED)
    position = end
  }
  return result + text.slice(position)
}
