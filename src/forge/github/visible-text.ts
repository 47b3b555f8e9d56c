// A maintainer approves the text that GitHub shows, so the agent gets no more than that.
import MarkdownIt from 'markdown-it'

const markdown = new MarkdownIt({ html: true })

// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\0-\x08\x0b-\x1f\x7f-\x9f]/gu

/** Unicode's tag characters and extra variation selectors can spell out a whole text unseen, and have no use in code. */
const SMUGGLERS = /[\u{E0000}-\u{E0FFF}]/gu

const ATTRIBUTES = String.raw`(?:"[^"]*"|'[^']*'|[^'"<>])*`
const TITLE = String.raw`(?:"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|\((?:\\[^]|[^()\\])*\))`

const HIDDEN = new RegExp(
  [
    String.raw`(?<escape>\\[\\\x60])`,
    String.raw`(?<span>(?<!\x60)(?<ticks>\x60+)(?!\x60)(?<code>[^]*?[^\x60])\k<ticks>(?!\x60))`,
    String.raw`<!--[^]*?-->|<\?[^>]*>|<!\[CDATA\[[^]*?\]\]>|<![A-Za-z][^>]*>`,
    String.raw`<(?<unseen>[a-z][\w-]*)\s(?=[^<>]*(?:\bhidden\b|display\s*:\s*none))${ATTRIBUTES}>[^]*?<\/\k<unseen>\s*>`,
    String.raw`<(?<tag>\/?[a-z][\w-]*)(?<attributes>(?:\s|\/(?!\/))${ATTRIBUTES})>`,
    String.raw`(?<image>!\[)(?:\\[^]|\[[^\]]*\]|[^[\]\\])+\](?=[([])`,
    String.raw`(?<link>\]\(\s*\S+?)\s+${TITLE}\s*\)`,
    String.raw`(?<entity>&#?\w+;)`,
  ].join('|'),
  'gi',
)

/** `spans` are the pieces of inline code that are really shown as code. */
function withoutHidden(text: string, spans: ReadonlySet<string>): string {
  const stripped = text.replace(HIDDEN, (match, ...rest: unknown[]) => {
    const found = rest.at(-1) as Partial<Record<string, string>>
    const { escape, ticks = '', code, tag, attributes = '', image, link, entity } = found
    if (escape) return match
    if (code) return spans.has(squeezed(code)) ? match : ticks + withoutHidden(code, spans) + ticks
    if (tag) return `<${tag}${/\s(?:href|src)=(["']?)[^\s"']+\1/i.exec(attributes)?.[0] ?? ''}>`
    if (entity) return markdown.utils.unescapeAll(entity).replace(INVISIBLE, '') === '' ? '' : match
    return image ? '![]' : link ? `${link})` : ''
  })
  // Taking one thing out can put the halves of another together.
  return stripped === text ? text : withoutHidden(stripped, spans)
}

const squeezed = (code: string): string => code.replace(/\s+/g, ' ').trim()

/** Cleans a title. GitHub shows a title as it is typed, but an HTML comment is taken out all the same. */
export const visibleLine = (text: string): string =>
  text.replace(INVISIBLE, '').replace(/<!--.*?-->/g, '')

/** Markdown without what its readers cannot see. Code stays as it is. */
export function visibleText(source: string): string {
  const lines = source.replace(SMUGGLERS, '').split(/\r\n?|\n/)
  const tokens = markdown.parse(lines.join('\n'), {})
  const inline = tokens.flatMap(({ children }) => children ?? [])
  const spans = new Set(
    inline.filter(({ type }) => type === 'code_inline').map(({ content }) => squeezed(content)),
  )
  const targets = inline.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])

  const parts: string[] = []
  let next = 0
  let isInComment = false
  let columns = 0
  const take = (end: number): string[] => lines.slice(next, (next = Math.max(next, end)))
  for (const { type, map } of [...tokens, { type: 'end', map: [lines.length, lines.length] }]) {
    const [start = 0, end = 0] = map ?? []
    if (type === 'table_open' || type === 'th_open') columns = type === 'th_open' ? columns + 1 : 0
    if (!map || !/^(?:fence|code_block|html_block|inline|tr_open|end)$/.test(type)) continue
    parts.push(...betweenBlocks(take(start), targets))
    const block = take(end)
    let text = block.join('\n')
    if (isInComment) {
      // Only HTML can close it: in prose and code, the closing mark is escaped.
      isInComment = type !== 'html_block' || !text.includes('-->')
      if (isInComment) continue
      text = text.slice(text.indexOf('-->') + '-->'.length)
    }
    if (type === 'tr_open' && columns > 0) text = firstCells(text, columns)
    if (type === 'fence') text = text.replace(/^([^\n]*?(?:`{3,}|~{3,}) *[\w+#.-]*)[^\n]*/, '$1')
    else if (type !== 'code_block') {
      text = withoutHidden(text.replace(INVISIBLE, ''), type === 'html_block' ? new Set() : spans)
      isInComment = type === 'html_block' && text.includes('<!--')
      if (isInComment) text = text.slice(0, text.indexOf('<!--'))
    }
    if (type === 'inline') text = withoutUnusedNotes(text, source)
    if (block.length > 0) parts.push(text)
  }
  return parts.join('\n').replace(/^\n+/, '').trimEnd()
}

/** GitHub shows only the footnotes that the text refers to. */
const withoutUnusedNotes = (paragraph: string, source: string): string =>
  paragraph.replace(
    /^[ >]*(\[\^[^\]\s]+\]):[^]*?(?=^[ >]*\[\^|$(?![^]))/gm,
    (note, mark: string) =>
      source
        .split(mark)
        .slice(1)
        .some((rest) => !rest.startsWith(':'))
        ? note
        : '',
  )

/** A table shows no more cells in a row than its header has. */
const firstCells = (row: string, count: number): string =>
  new RegExp(String.raw`^[\s>]*\|?(?:(?:\\\||[^|])*(?:\||$)){${count}}`).exec(row)?.[0] ?? row

/** Blank lines, rules, and the definitions of links, of which only a used address is ever shown. */
const betweenBlocks = (lines: readonly string[], targets: readonly (string | number)[]): string[] =>
  lines.flatMap((line) => {
    if (/^(?:[\s>|:*_=+-]|\d{1,9}[.)])*$/.test(line)) return line
    const [definition, address = ''] = /^[\s>]*\[[^\]]{1,100}\]:\s*<?([^\s>]+)>?/.exec(line) ?? []
    return definition && targets.includes(markdown.normalizeLink(address))
      ? definition.replace(INVISIBLE, '')
      : []
  })

/** The numbers of the lines that are plain prose: not quoted, not code and not HTML. */
export function proseLines(text: string): number[] {
  let quotes = 0
  return markdown.parse(text, {}).flatMap(({ type, map, nesting, children }) => {
    if (type.startsWith('blockquote')) quotes += nesting
    if (type !== 'inline' || !map || quotes > 0) return []
    const breaks = (children ?? []).filter((child) => child.type.endsWith('break')).length
    // Fewer breaks than lines mean that inline code runs over some, so only the first is sure.
    const count = breaks === map[1] - map[0] - 1 ? breaks + 1 : 1
    return Array.from({ length: count }, (_unused, index) => map[0] + index)
  })
}
