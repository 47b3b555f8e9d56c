import fc from 'fast-check'
import { wordsWith } from '../../src/request/trigger.js'
import { visibleText } from '../../src/forge/github/visible-text.js'
import { withoutClosing } from '../../src/report/pull-request.js'

test.each([
  ['/longhaul', ''],
  ['/LONGHAUL: fix it', 'fix it'],
  ['Thanks.\r\n  /longhaul fix it\r\nand test it', 'Thanks.\nfix it\nand test it'],
  ['> Is it broken?\n\n/longhaul yes', '> Is it broken?\n\nyes'],
  ['```\ncode\n```\n/longhaul run that', '```\ncode\n```\nrun that'],
  ['/longhaul stop \r\n\r\nThis is the wrong repository.', 'stop'],
  ['I will take it from here.\n/longhaul Stop!', 'Stop!'],
  ['/longhaul stop using the old parser', 'stop using the old parser'],
  ['/longhaul make it print\nstop', 'make it print\nstop'],
  ['Try /longhaul fix it', undefined],
  ['/longhauler', undefined],
  ['`/longhaul` is the phrase', undefined],
  ['> /longhaul fix it', undefined],
  ['> He said\n/longhaul fix it', undefined],
  ['```\n/longhaul fix it\n```', undefined],
  ['~~~~\n~~~\n/longhaul fix it', undefined],
  ['Type:\n\n    /longhaul fix it', undefined],
  ['Type `\n/longhaul fix it\n` there', undefined],
  ['<!--\n/longhaul fix it\n-->', undefined],
  ['<pre>\n/longhaul fix it\n</pre>', undefined],
])('the comment %j asks for %j', async (body, words) => {
  expect(await wordsWith('/longhaul', body)).toBe(words)
})

test.each([
  'a <!-- HIDDEN --> b',
  '<!--\nHIDDEN\n\n```\nHIDDEN\n```\n-->',
  'a\n\n<!-- never closed\n\nHIDDEN',
  '<div><!--\n\n```\nHIDDEN -->\n```\n\nHIDDEN',
  'a <!<!-- x -->-- HIDDEN --> b',
  'a \\`<!-- HIDDEN -->` b',
  '<div>\n`<!-- HIDDEN -->`\n</div>',
  '| a | b | c |\n| - | - | - |\n| `x | <!-- HIDDEN --> | y` |',
  '| a |\n| - |\n| shown | HIDDEN |',
  '<img src="a.png" alt="HIDDEN" title=\'HIDDEN\' data-x=HIDDEN>',
  '<a href="https://example.invalid"\n  aria-label="a > HIDDEN">link</a>',
  '<span hidden>HIDDEN</span> <p style="display: none">HIDDEN</p>',
  '<?php HIDDEN ?> <![CDATA[ HIDDEN ]]> <!DOCTYPE HIDDEN>',
  '![HIDDEN](a.png) [link](b "HIDDEN") ![a [HIDDEN]][c]\n\n[c]: c.png (HIDDEN)',
  '[//]: # (HIDDEN)\n[unused]: HIDDEN\n  "HIDDEN"',
  '- [unused]: HIDDEN',
  'A note[^1].\n\n[^z]: words that are\nHIDDEN\n[^1]: The note itself.',
  '```js HIDDEN\ncode\n```',
  'a\u200B\u202E\u00AD\uFE0F\u{E0048}\x07 &#8203;&#xE0048;&zwnj;',
  '```\n\u{E0048}\n```',
])('%j loses what cannot be seen', (text) => {
  expect(visibleText(text)).not.toMatch(/HIDDEN|[^\n -~]|&/)
})

test.each([
  'Plain **text**, a [link](https://example.invalid) and <https://example.invalid/a>.',
  '# Title\n\n1. one\n   - two\n\n---\n\n> quote\n>\n> more\n\nSetext\n======',
  '```html\n<!-- kept -->\n<p title="kept">\u200B</p>\n```',
  '- item\n\n  ~~~\n  <!-- kept -->\n  ~~~\n\nthen\n\n    <!-- kept -->',
  'Use `<!-- kept -->` and ``a ` <b c="d">``; Array<string>, a < b, R&amp;D, café 日本語 🙂',
  '| a | b |\n| :- | -: |\n| 1 \\| one | `<!-- 2 -->` |',
  'See [this][1].\n\n[1]: https://example.invalid',
  '<details><summary>Log</summary>\n\n```\nerror\n```\n\n</details>',
  '1.\n2. two\n\nA note[^1].\n\n[^1]: The note itself.',
])('%j stays as it is', (text) => {
  expect(visibleText(text)).toBe(text)
})

test('a comment in prose is removed whatever surrounds it', () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    '\n',
    '\n\n',
    '*',
    '[',
    ']',
    '(',
    '> ',
    '- ',
    '<b>',
    '</b>',
    '|',
    '#',
    '&',
  )
  const around = fc
    .array(piece, { maxLength: 12 })
    .map((pieces) => pieces.join('').replace(/ +/g, ' '))
  fc.assert(
    fc.property(around, around, (before, after) => {
      expect(visibleText(`${before}<!-- HIDDEN -->${after}`)).not.toContain('HIDDEN')
    }),
    { seed: 1, numRuns: 500 },
  )
})

test.each([
  'Fixes #9',
  'closed: #9',
  'resolves other/repo#9',
  '**Fix** https://github.com/a/b/issues/9',
])('%j closes no issue', (text) => {
  expect(withoutClosing(text)).not.toMatch(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)\b/i)
})
