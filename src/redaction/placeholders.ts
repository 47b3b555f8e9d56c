// Tells a stand-in for a secret from a real one. Each rule leans towards real.

/** A real token has at least so many characters that are neither words nor filler. */
const MIN_RANDOM_LENGTH = 6

const MARKERS =
  'your|change_?me|replace_?me|dummy|fake|example|placeholder|redacted|sample|test|todo|x{3,}'
const NOUNS = 'api|access|auth|key|token|secret|password|value|goes|here'
const FILLER_WORDS = new RegExp(`${MARKERS}|${NOUNS}`, 'gi')
const MARKER = new RegExp(MARKERS, 'i')

const COUNTING = ['01234567890', 'abcdefghijklmnopqrstuvwxyz']

/** Without `xxxx`, `1234` and `abcd`. */
function withoutRuns(text: string): string {
  const lower = text.toLowerCase()
  const isFiller = new Uint8Array(text.length)
  for (let at = 0; at + 4 <= text.length; at++) {
    const four = lower.slice(at, at + 4)
    const isRun = /^(.)\1+$/.test(four) || COUNTING.some((order) => order.includes(four))
    if (isRun) isFiller.fill(1, at, at + 4)
  }
  return text.replace(/./gs, (character, at: number) => (isFiller[at] ? '' : character))
}

/** `bucket`, `EUROPE`, `api03` or `someLongName`, if it can be pronounced. */
const isWords = (piece: string): boolean =>
  /^(?:[A-Z]{1,12}\d{0,3}|[a-z]{0,15}(?:[A-Z][a-z]{2,15}|Or|To|Of|My)*\d{0,4})$/.test(piece) &&
  !/[b-df-hj-np-tv-xz]{5}|[B-DF-HJ-NP-TV-XZ]{5}/.test(piece)

/** Whether the part of a token or key that should be random is words and filler. */
export function isPlaceholderBody(body: string): boolean {
  // AWS ends the keys in its manuals in this way.
  if (body.endsWith('EXAMPLE')) return true
  const rest = body
    .slice(0, 1000)
    .split(/[^A-Za-z\d]+/)
    .filter((piece) => !isWords(piece))
    .map(withoutRuns)
    // Words that are padded to a token's length.
    .filter((piece) => !(/[a-z]{3}/.test(piece) && isWords(piece)))
    .map((piece) => piece.replace(FILLER_WORDS, ''))
  return rest.join('').length < MIN_RANDOM_LENGTH
}

const TEMPLATE = /^(?:<[\w -]+>|\$\{[\w:-]+\}|\$?\{\{[\w .-]+\}\}|\$[A-Z_]+|\*+)$/

/** A URL with no user or query, whose host and path are words, such as `http://localhost:3000/login`. */
function isPlainAddress(value: string): boolean {
  const [, host, path = ''] = /^https?:\/\/([\w.-]+)(?::\d+)?(\/[\w./-]*)?$/.exec(value) ?? []
  return host !== undefined && `${host}${path}`.split(/[^A-Za-z\d]+/).every(isWords)
}

/** Whether a variable's value is a stand-in or an address. A password may well be words. */
export function isPlaceholderValue(value: string, name = ''): boolean {
  if (TEMPLATE.test(value)) return true
  // To know a webhook's address is to be able to use it.
  if (isPlainAddress(value)) return !/HOOK|SECRET/i.test(name)
  const rest = withoutRuns(value.replaceAll('-', '_').replace(FILLER_WORDS, ''))
  return MARKER.test(value.replaceAll('-', '_')) && /^[_ .]*$/.test(rest)
}
