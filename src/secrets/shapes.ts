import { inSourceOf, type Match } from './match.js'
import { isPlaceholderBody } from './placeholders.js'
import { findPrivateKeys } from './private-keys.js'
import { plainView, type Span, spansOf, type View } from './view.js'

/** The prefix is what comes before a token's random part. */
const SHAPES: readonly (readonly [label: string, prefix: RegExp, body: RegExp])[] = [
  ['an Anthropic key', /sk-ant-/, /[\w-]{16,2000}/],
  ['an OpenAI key', /sk-(?:proj|svcacct|admin)-/, /[\w-]{32,2000}/],
  ['an OpenAI key', /sk-/, /[A-Za-z\d]{40,2000}/],
  ['a GitHub token', /gh[pousr]_/, /\w{30,2000}(?:\.[\w-]{10,2000}){0,2}/],
  ['a GitHub token', /github_pat_/, /\w{40,2000}/],
  ['a GitLab token', /glpat-/, /[\w-]{20,2000}/],
  ['an npm token', /npm_/, /[A-Za-z\d]{36,2000}/],
  ['a PyPI token', /pypi-AgE/, /[\w-]{50,4000}/],
  ['a Hugging Face token', /hf_/, /[A-Za-z]{34,2000}/],
  ['an AWS key', /(?:AKIA|ASIA)/, /[A-Z\d]{16}(?![A-Za-z\d])/],
  ['a Google key', /AIza/, /[\w-]{35}/],
  ['a Google token', /ya29\./, /[\w-]{30,4000}/],
  ['a Slack token', /xox[abeprs]-/, /[A-Za-z\d-]{20,2000}/],
  ['a Slack webhook', /hooks\.slack\.com\/services\//, /[\w/]{30,2000}/],
  ['a Stripe key', /[rs]k_live_/, /[A-Za-z\d]{16,2000}/],
  ['a JWT', /eyJ[\w-]{10,500}?\.eyJ[\w-]{10,}\./, /[\w-]{10,8000}/],
]

const ANY_SHAPE = SHAPES.map(([, prefix, body]) => prefix.source + body.source).join('|')
const TOKEN = new RegExp(ANY_SHAPE, 'g')
const STARTS_WITH_TOKEN = new RegExp(`^(?:${ANY_SHAPE})`)
const PREFIXES = SHAPES.map(([label, { source }]) => ({ label, prefix: new RegExp(`^${source}`) }))

/** The subject and name in the sample at jwt.io, which many manuals copy. */
const SAMPLE_CLAIMS = `.${Buffer.from('{"sub":"1234567890","name":"John Doe"').toString('base64url').slice(0, -1)}`

/** `lines` are the token's parts, if it is wrapped. */
function tokenMatch(span: Span, lines: readonly string[]): Match {
  const value = lines.join('')
  const { label = 'a token', prefix } = PREFIXES.find((shape) => shape.prefix.test(value)) ?? {}
  let toSkip = prefix?.exec(value)?.[0].length ?? 0
  const body = lines.map((line) => line.slice(Math.max(0, (toSkip -= line.length) + line.length)))
  const isPlaceholder = value.includes(SAMPLE_CLAIMS) || isPlaceholderBody(body.join('\n'))
  return { span, value, label, isCertain: false, isPlaceholder }
}

/** A token may follow an escaped line break, as in JSON, but not a letter: `disk-ant-…` is no key. */
const canStartAt = (text: string, at: number): boolean =>
  /(?:^|[^A-Za-z\d]|\\[nrt])$/.test(text.slice(Math.max(0, at - 2), at))

/** Unlike a word of prose or code. */
const looksRandom = (piece: string): boolean =>
  /\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z](?![a-z])|[A-Z]{2}[a-z]/.test(piece)

/** Where `text` holds a token of a well-known shape. `joined` is that text without its line breaks. */
export function findTokens(text: string, joined: View): Match[] {
  const matches: Match[] = []
  for (const view of joined.text === text ? [joined] : [plainView(text), joined]) {
    TOKEN.lastIndex = 0
    for (let found; (found = TOKEN.exec(view.text));) {
      const span = view.toSource([found.index, TOKEN.lastIndex])
      const match = canStartAt(text, span[0]) ? withoutNextLines(text, span) : undefined
      if (match) matches.push(match)
      // The lines that a match runs on into may start a token of their own.
      TOKEN.lastIndex = found.index + (match?.value.length ?? 1)
    }
  }
  return matches
}

/**
 * Most shapes have no end, so a match in joined lines runs on into whatever word comes next. The span
 * takes in what looks random. The value takes only the lines that the shape needs, so that a token
 * keeps its value when it is moved.
 */
function withoutNextLines(text: string, [start, end]: Span): Match {
  const lines: string[] = []
  let [isWhole, length] = [false, 0]
  for (const { 0: piece, index } of text.slice(start, end).matchAll(/\S+/g)) {
    if (isWhole && (!looksRandom(piece) || STARTS_WITH_TOKEN.test(piece))) break
    if (!isWhole) lines.push(piece)
    isWhole ||= STARTS_WITH_TOKEN.test(lines.join(''))
    length = index + piece.length
  }
  return tokenMatch([start, start + length], lines)
}

// The lookbehind keeps the search linear: a run is tried only from its first character.
const BASE64_RUN = /(?<![\w+/-])[\w+/-]{24}[\w+/-]*/g

/** Where a text holds a token or a key in base64, at any of the four alignments. */
export function findEncodedShapes(text: string): Match[] {
  return spansOf(text, BASE64_RUN).flatMap(([start, end]) =>
    [0, 1, 2, 3].flatMap((shift) => {
      const from = start + shift
      const decoded = Buffer.from(text.slice(from, end), 'base64').toString('latin1')
      const toSource = ([first, last]: Span): Span => [
        from + Math.floor(first / 3) * 4,
        Math.min(end, from + Math.ceil(last / 3) * 4),
      ]
      const tokens = spansOf(decoded, TOKEN).map((span) =>
        tokenMatch(span, [decoded.slice(...span)]),
      )
      return [...tokens, ...findPrivateKeys(decoded)].map(inSourceOf({ text: decoded, toSource }))
    }),
  )
}
