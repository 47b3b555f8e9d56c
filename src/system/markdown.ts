import MarkdownIt from 'markdown-it'

/** A fenced code block or a block quote. Its lines are those from `start` up to, but not with, `end`. */
export interface MarkdownBlock {
  readonly kind: 'fence' | 'quote'
  readonly start: number
  readonly end: number
  /** For a fence: whether it has a closing line, its language, and the code in it. */
  readonly isClosed: boolean
  readonly language: string
  readonly code: string
}

let parser: InstanceType<typeof MarkdownIt> | undefined

/** The fences and block quotes of a text, in order. What a quote holds is not listed by itself. */
export function fencesAndQuotes(text: string): MarkdownBlock[] {
  parser ??= new MarkdownIt().disable('inline')
  let quoteEnd = 0
  return parser.parse(text, {}).flatMap(({ type, map, info, content: code }) => {
    const [start = 0, end = 0] = map ?? []
    if ((type !== 'fence' && type !== 'blockquote_open') || start < quoteEnd) return []
    if (type !== 'fence') quoteEnd = end
    const codeLines = code === '' ? 0 : code.replace(/\n$/, '').split('\n').length
    const language = /^[\w+#-]*/.exec(info.trim())?.[0] ?? ''
    const kind = type === 'fence' ? 'fence' : 'quote'
    return { kind, start, end, isClosed: end - start === codeLines + 2, language, code } as const
  })
}
