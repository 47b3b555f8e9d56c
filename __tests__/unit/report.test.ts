import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { finalComment, jobSummary } from '../../src/report/comment.js'
import { readMarker } from '../../src/github/marker.js'

const MARKER = { key: 'abc', runId: '1', startedAtMs: 1, dueAtMs: 2 }
const TIME = '2026-01-01T00:00:00.000Z'

/** A report in which every text that the agent or a tool can reach is `text`. */
function reportOf(text, count = 1, status = 'failed') {
  const many = (item) => Array(count).fill(item)
  const manifest = {
    task_name: text.slice(0, 100),
    status,
    message: text,
    result: text,
    started_at: TIME,
    finished_at: TIME,
    turns: 1,
    retry_count: 0,
    cost_usd: 0,
    attempts: many({
      number: 1,
      started_at: TIME,
      finished_at: TIME,
      ended: 'crashed',
      summary: text.slice(0, 400),
    }),
    permission_denials: many({
      tool_name: 'Bash',
      detail: text.slice(0, 200),
      allowed_tools: [text.slice(0, 200)],
    }),
    checks: many({ attempt: 1, passed: false, exit_code: 1, duration_ms: 1, excerpt: text }),
    supervisor: {
      reviewed: true,
      verdicts: many({ attempt: 1, occasion: 'mid-run', action: 'continue', reason: text }),
    },
    changes: {
      files_changed: count,
      files: many({ path: text, added: 1, deleted: 0 }),
      redacted: many(text),
      left_out: many({ path: text, why: 'it holds a secret' }),
      problem: text.slice(0, 1000),
    },
  }
  return {
    manifest,
    tail: `${text}x`,
    runUrl: 'https://github.com/run',
    warnings: [text.slice(0, 500)],
  }
}

const render = (markdown) => new MarkdownIt({ html: true }).render(markdown)

const PIECES = [
  '```',
  '````',
  '~~~',
  '`',
  '\n',
  '\n\n',
  ' ',
  '    ',
  '> ',
  '- ',
  '\\',
  '|',
  '[',
  '](',
  ')',
  '"',
  'a',
  '</details>',
  '<details>',
  '<!--',
  '<img src=//x>',
  '![a](//x)',
  '@someone',
  '&#64;someone',
  '&commat;someone',
  '<!-- longhaul {"v":1} -->',
  '```mermaid\n',
]

test('no text can load an image, ping, break out of its place or forge the marker', () => {
  const text = fc.string({
    unit: fc.constantFrom(...PIECES),
    minLength: 1,
    maxLength: 14,
    size: 'max',
  })
  const property = fc.property(text, fc.constantFrom('failed', 'needs-input'), (value, status) => {
    const report = reportOf(value, 1, status)
    const comment = finalComment(report, MARKER)
    expect([readMarker(comment), comment.split('<!-- longhaul').length]).toEqual([
      { ...MARKER, status },
      2,
    ])

    for (const html of [comment, jobSummary(report)].map(render)) {
      const prose = html.replace(/<code[^]*?<\/code>/g, '')
      expect(prose).not.toMatch(/<img|@someone/)
      expect(html).not.toContain('language-mermaid')
      expect(html.match(/<\/?details>/g).join('')).toBe('<details></details>'.repeat(3))
      expect(html).toMatch(/<\/details>\n<p><a href="https:\/\/github.com\/run">Run<\/a><\/p>\n$/)
    }
  })
  fc.assert(property, { seed: 7, numRuns: 1000 })
})

test('ordinary Markdown is still rendered, and code blocks keep their text', () => {
  const report = reportOf('x')
  report.manifest.result = '**Done.**\n\n```ts\n@Input() items: Array<string>\n```\n\n- one'
  expect(render(finalComment(report, MARKER))).toContain(
    '<p><strong>Done.</strong></p>\n<pre><code class="language-ts">@Input() items: Array&lt;string&gt;\n</code></pre>\n<ul>',
  )
})

test.each(['a', '\n', '`', '日本語\n', '🚚', '<a@b', '```\n'])(
  "stays within GitHub's limits, and whole, when everything is full of %j",
  (unit) => {
    const report = reportOf(unit.repeat(60_000 / unit.length), 200)
    const comment = finalComment(report, MARKER)

    expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(65_536)
    expect(Buffer.byteLength(jobSummary(report))).toBeLessThanOrEqual(1024 * 1024)
    expect(render(comment)).toMatch(/>Run<\/a><\/p>\n$/)
  },
)
