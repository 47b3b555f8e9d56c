import { inSourceOf, type KnownSecret, type Match } from './match.js'
import { findPrivateKeys } from './private-keys.js'
import { findEncodedShapes, findTokens } from './shapes.js'
import { decodePercents, joinLines, plainView, type Span } from './view.js'

/** Shorter pieces of a secret would match ordinary text. */
const MIN_FRAGMENT_LENGTH = 8

/** Every place in a text that may hold a secret. A long text is given to it in windows. */
export type Finder = (text: string) => Match[]

interface FinderOptions {
  /** Values that the user says are no secrets. */
  readonly unmask?: readonly string[]
  /** Hears of each known secret that turns up. */
  readonly onFound?: (secret: string) => void
}

/** Finds `secrets`, tokens and private keys. Of secrets with one value, the first counts. */
export function createFinder(
  secrets: readonly KnownSecret[],
  { unmask = [], onFound }: FinderOptions = {},
): Finder {
  const wanted = secrets
    .filter((secret, at) => secrets.findIndex(({ value }) => value === secret.value) === at)
    .flatMap((secret) =>
      withLines(secret.value).map((part) => ({ secret, value: part.trim(), forms: formsOf(part) })),
    )
    .filter(({ secret, value }) => secret.isCertain || !unmask.includes(value))

  // A user may well give the whole line that holds a token.
  const isMasked = ({ value }: Match): boolean => !unmask.some((line) => line.includes(value))

  function findKnown(text: string): Match[] {
    return wanted.flatMap(({ secret, value, forms }) => {
      const spans = forms.flatMap((form) => occurrences(text, form))
      if (spans.length > 0) onFound?.(secret.value)
      return spans.map((span) => ({ ...secret, value, span }))
    })
  }

  return (text) => {
    const decoded = decodePercents(text)
    const views = decoded.text === text ? [decoded] : [plainView(text), decoded]
    return views.flatMap((view) => {
      const joined = joinLines(view.text)
      const shaped = [
        ...findEncodedShapes(joined.text).map(inSourceOf(joined)),
        ...findTokens(view.text, joined),
        ...findPrivateKeys(view.text),
      ]
      const known = findKnown(joined.text).map(inSourceOf(joined))
      return [...known, ...shaped.filter(isMasked)].map(inSourceOf(view))
    })
  }
}

/** Each line of a secret is one too, apart from the frame of a key, which is the same for all. */
const withLines = (secret: string): string[] => [
  ...new Set([
    secret,
    ...secret
      .split('\n')
      .filter((line) => line.trim().length >= MIN_FRAGMENT_LENGTH && !line.includes('-----')),
  ]),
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
    // As git quotes a file's name.
    bytes
      .toString('latin1')
      .replace(/[\x80-\xff]/g, (byte) => `\\${byte.charCodeAt(0).toString(8)}`),
    bytes.toString('base64').replace(/=+$/, ''),
    ...[0, 1, 2].flatMap((offset) => base64Cores(bytes, offset)),
  ].map((form) => form.trim())
  // Patches and URLs are searched byte by byte, where UTF-8 reads as Latin-1.
  const forms = [secret, bytes.toString('latin1')]
    .concat(derived.filter((form) => form.length >= MIN_FRAGMENT_LENGTH))
    .map((form) => joinLines(form).text)
  return [...new Set(forms)]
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
