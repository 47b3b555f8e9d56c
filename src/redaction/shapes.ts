export type Span = readonly [start: number, end: number]

// A token may follow an escaped line break, as in JSON, but not a letter: `disk-ant-…` is no key.
const TOKEN = new RegExp(
  String.raw`(?<=^|[^A-Za-z\d]|\\[nrt])(?:${[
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
    /eyJ[\w-]{10,2000}\.eyJ[\w-]{10,}\.[\w-]{10,}/,
  ]
    .map(({ source }) => source)
    .join('|')})`,
  'g',
)

// Without its last line, a key reaches as far as base64 does: the output may have been cut.
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[\s\w+/=\\:,.]|-(?!----)){40,16384}?-----END [A-Z ]{1,40}-----|(?:(?:\s|\\n){1,40}[A-Za-z\d+/=]{20,})+)/g

export const spansOf = (text: string, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map((match) => [match.index, match.index + match[0].length])

/** Where a text holds a token of a well-known shape, or a private key. */
export const findShapes = (text: string): Span[] => [
  ...spansOf(text, TOKEN),
  ...(text.includes('PRIVATE KEY') ? spansOf(text, PRIVATE_KEY) : []),
]

// The lookbehind keeps the search linear: a run is tried only from its first character.
const BASE64_RUN = /(?<![\w+/-])[\w+/-]{24}[\w+/-]*/g

/** Where a text holds such a token in base64, at any of the four alignments. */
export function findEncodedShapes(text: string): Span[] {
  return spansOf(text, BASE64_RUN).flatMap(([start, end]) =>
    [0, 1, 2, 3].flatMap((shift) => {
      const from = start + shift
      const decoded = Buffer.from(text.slice(from, end), 'base64').toString('latin1')
      return findShapes(decoded).map(([first, last]): Span => [
        from + Math.floor(first / 3) * 4,
        Math.min(end, from + Math.ceil(last / 3) * 4),
      ])
    }),
  )
}
