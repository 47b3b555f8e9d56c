// Tells a stand-in for a secret from a real one. Each rule leans towards real.

/** A real token has at least so many characters that are neither words nor filler. */
const MIN_RANDOM_LENGTH = 6

const MARKERS =
  'your|change_?me|replace_?me|dummy|fake|example|placeholder|redacted|sample|test|todo|x{3,}'
const NOUNS = 'api|access|auth|key|token|secret|password|value|goes|here'
const FILLER_WORDS = new RegExp(`${MARKERS}|${NOUNS}`, 'gi')
const MARKER = new RegExp(MARKERS, 'i')

const COUNTING = ['01234567890', 'abcdefghijklmnopqrstuvwxyz']

const isRun = (four: string): boolean =>
  /^(.)\1+$/.test(four) || COUNTING.some((order) => order.includes(four))

/** The text without filler such as `xxxx`, `1234`, `abcd` and `a1b2c3d4`. */
function withoutRuns(text: string): string {
  const lower = text.toLowerCase()
  const isFiller = new Uint8Array(text.length)
  for (const step of [1, 2]) {
    for (let at = 0; at + 3 * step < text.length; at++) {
      const places = [at, at + step, at + 2 * step, at + 3 * step]
      if (!isRun(places.map((place) => lower[place]).join(''))) continue
      for (const place of places) isFiller[place] = 1
    }
  }
  return text.replace(/./gs, (character, at: number) => (isFiller[at] ? '' : character))
}

/** `bucket`, `EUROPE`, `api03` or `someLongName`, if it can be pronounced. */
const isWords = (piece: string): boolean =>
  /^(?:[A-Z]{1,12}\d{0,3}|[a-z]{0,15}(?:[A-Z][a-z]{2,15}|A[st]|By|I[dns]|My|O[fnr]|To)*\d{0,4})$/.test(
    piece,
  ) && !/[b-df-hj-np-tv-xz]{5}|[B-DF-HJ-NP-TV-XZ]{5}/.test(piece)

/** Whether the part of a token or key that should be random is words and filler. */
export function isPlaceholderBody(body: string): boolean {
  // AWS ends the keys in its manuals in this way.
  if (body.endsWith('EXAMPLE')) return true
  const start = body.slice(0, 1000)
  // A few random strings in mixed case can be pronounced, so those need to show some filler too.
  const isMixed = /[a-z]/.test(start) && /[A-Z]/.test(start) && !/\s/.test(start)
  if (isMixed && start.search(FILLER_WORDS) < 0 && withoutRuns(start) === start) return false
  const rest = start
    .split(/[^A-Za-z\d]+/)
    .filter((piece) => !isWords(piece))
    .map(withoutRuns)
    // Words that are padded to a token's length.
    .filter((piece) => !(/[a-z]{3}/.test(piece) && isWords(piece)))
    .map((piece) => piece.replace(FILLER_WORDS, ''))
  return rest.join('').length < MIN_RANDOM_LENGTH
}

const TEMPLATE = /^(?:<[\w -]+>|\$\{[\w:-]+\}|\$?\{\{[\w .-]+\}\}|\$[A-Z_]+|\*+)$/

const isAllWords = (text: string): boolean => text.split(/[^A-Za-z\d]+/).every(isWords)

/** No query, and no user but a local server's, as in `postgres://test:test@localhost/app`. */
const ADDRESS =
  /^[a-z+]+:\/\/(?:[a-z]+(?::[a-z]{1,10})?@(?:localhost|127\.0\.0\.1)|[\w.-]+)(?::\d+)?(\/[\w./-]*)?$/

/** Such a variable says something about a secret, as `SECRET_NAME` and `AUTH_PROVIDER` do. */
const ABOUT_A_SECRET =
  /_(?:NAME|USER|USERNAME|EMAIL|HOST|DOMAIN|REGION|FILE|PATH|DIR|TYPE|MODE|METHOD|PROVIDER|ISSUER|AUDIENCE|SCOPES?|ALGORITHM)$/i

/**
 * Whether a value is a stand-in, an address or a setting. `name` is that of the variable whose whole value
 * it is. A value is not cleared for being made of words, as a password may be.
 */
export function isPlaceholderValue(value: string, name?: string): boolean {
  if (TEMPLATE.test(value)) return true
  if (name !== undefined) {
    const address = ADDRESS.exec(value)
    // To know a webhook's address is to be able to use it.
    if (address) return isAllWords(address[1] ?? '') && !/HOOK|SECRET/i.test(name)
    if (ABOUT_A_SECRET.test(name) && isAllWords(value)) return true
  }
  const words = value.replaceAll('-', '_')
  return MARKER.test(words) && /^[_ .]*$/.test(withoutRuns(words.replace(FILLER_WORDS, '')))
}
