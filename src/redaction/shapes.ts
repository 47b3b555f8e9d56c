import { findPrivateKeys } from './private-keys.js'
import { plainView, spansOf, type Span, type View } from './view.js'

const SHAPES = [
  /sk-ant-[\w-]{16,}/,
  /sk-(?:proj|svcacct|admin)-[\w-]{32,}|sk-[A-Za-z\d]{40,}/,
  /gh[pousr]_\w{30,}(?:\.[\w-]{10,}){0,2}|github_pat_\w{40,}/,
  /glpat-[\w-]{20,}/,
  /npm_[A-Za-z\d]{36,}/,
  /pypi-AgE[\w-]{50,}/,
  /hf_[A-Za-z]{34,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}(?![A-Za-z\d])/,
  /AIza[\w-]{35}|ya29\.[\w-]{30,}/,
  /xox[abeprs]-[A-Za-z\d-]{20,}|hooks\.slack\.com\/services\/[\w/]{30,}/,
  /[rs]k_live_[A-Za-z\d]{16,}/,
  /eyJ[\w-]{10,500}\.eyJ[\w-]{10,}\.[\w-]{10,}/,
]
  .map(({ source }) => source)
  .join('|')

const TOKEN = new RegExp(SHAPES, 'g')
const STARTS_WITH_TOKEN = new RegExp(`^(?:${SHAPES})`)

/** A token may follow an escaped line break, as in JSON, but not a letter: `disk-ant-…` is no key. */
const canStartAt = (text: string, at: number): boolean =>
  /(?:^|[^A-Za-z\d]|\\[nrt])$/.test(text.slice(Math.max(0, at - 2), at))

/** Unlike a word of prose or code. */
const looksRandom = (piece: string): boolean =>
  /\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z](?![a-z])|[A-Z]{2}[a-z]/.test(piece)

/** Where `text` holds a token of a well-known shape. `joined` is that text without its line breaks. */
export function findTokens(text: string, joined: View): Span[] {
  const spans: Span[] = []
  for (const view of joined.text === text ? [joined] : [plainView(text), joined]) {
    TOKEN.lastIndex = 0
    for (let match; (match = TOKEN.exec(view.text));) {
      const span = view.toSource([match.index, TOKEN.lastIndex])
      if (canStartAt(text, span[0])) spans.push(withoutNextLines(text, span))
      else TOKEN.lastIndex = match.index + 1
    }
  }
  return spans
}

/** Most shapes have no end, so a match in joined lines runs on into whatever word comes next. */
function withoutNextLines(text: string, [start, end]: Span): Span {
  let [token, length] = ['', 0]
  for (const piece of text.slice(start, end).matchAll(/\S+/g)) {
    if (!looksRandom(piece[0]) && STARTS_WITH_TOKEN.test(token)) break
    token += piece[0]
    length = piece.index + piece[0].length
  }
  return [start, start + length]
}

// The lookbehind keeps the search linear: a run is tried only from its first character.
const BASE64_RUN = /(?<![\w+/-])[\w+/-]{24}[\w+/-]*/g

/** Where a text holds a token or a key in base64, at any of the four alignments. */
export function findEncodedShapes(text: string): Span[] {
  return spansOf(text, BASE64_RUN).flatMap(([start, end]) =>
    [0, 1, 2, 3].flatMap((shift) => {
      const from = start + shift
      const decoded = Buffer.from(text.slice(from, end), 'base64').toString('latin1')
      return [...spansOf(decoded, TOKEN), ...findPrivateKeys(decoded)].map(
        ([first, last]): Span => [
          from + Math.floor(first / 3) * 4,
          Math.min(end, from + Math.ceil(last / 3) * 4),
        ],
      )
    }),
  )
}
