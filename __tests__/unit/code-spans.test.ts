import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { blockQuote } from '../../src/report/block-quote.js'

test.each([
  'Run `npm i @types/node`.',
  'It takes `Array<string>`, `a && b | c` and ``a `@b` c``.',
  '- See [the docs](https://example.com/a), then `@Input()`.\n- And `![a](b)`.',
  'A stray ` mark.\n\nThen `@scope/name`.',
  '| Package |\n| --- |\n| `@types/node` |',
])('the code in %j can be pasted', (message) => {
  expect(blockQuote(message)).toBe(message.replace(/^/gm, '> '))
})

test.each([
  ['a bare URL takes in the backtick', 'https://example.com/`a @someone`'],
  ['so does a link without a scheme', 'www.example.com/`a @someone`'],
  ["so does a link's target", '[a](b`) @someone`'],
  ["so does a link's title", '[a](b "`") @someone`'],
  ['a footnote is shown as it was typed', '[^` @someone`]'],
  ['a table cuts the span', 'a | b\n- | -\n`a | @someone`'],
  ['the backtick is escaped', '\\` @someone`'],
  ['a list item ends the paragraph', '`a\n- @someone`'],
  ['an earlier backtick pairs with it', '`a\nb` @someone `c`'],
])('a mention is broken where %s', (_why, message) => {
  expect(blockQuote(message)).not.toContain('@someone')
})

test('whatever is left whole is code', () => {
  const pieces = [
    ...['`', '`', '``', '` @someone <img src=x> `', '`|@someone`', ' ', '\n', '\n\n', '\\', '|'],
    ...['\n-|-\n', '- ', '[', ']', '](', ']: ', ')', '"', '<1', '>', 'http://a.bc/', '*', 'a'],
  ]
  const parser = new MarkdownIt({ html: true, linkify: true })
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12, size: 'max' })
  const property = fc.property(text, (message) => {
    const prose = parser.render(blockQuote(message)).replace(/<code[^]*?<\/code>|<a [^>]*>/g, '')
    expect(prose).not.toMatch(/<img|@someone/)
  })
  fc.assert(property, { seed: 7, numRuns: 3000 })
})
