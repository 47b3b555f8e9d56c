import fc from 'fast-check'
import { readMarker } from '../../src/forge/github/marker.js'
import { batchSummary } from '../../src/report/batch.js'
import { finalComment, jobSummary } from '../../src/report/comment.js'
import { MARKER, render, reportOf } from '../reports.js'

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
    const comment = finalComment(report, { ...MARKER, status })
    expect(readMarker(comment)).toEqual({ ...MARKER, status })
    expect(comment.split('<!-- longhaul')).toHaveLength(2)

    for (const html of [comment, jobSummary(report)].map(render)) {
      const prose = html.replace(/<code[^]*?<\/code>/g, '')
      expect(prose).not.toMatch(/<img|@someone/)
      // The summary's own timeline is the only diagram.
      expect(html.replace(/language-mermaid">%%\{init.*\ngantt\n/, '')).not.toContain(
        'language-mermaid',
      )
      expect(html.match(/<\/?details>/g).join('')).toBe('<details></details>'.repeat(3))
      expect(html).toMatch(/<\/details>\n<p><a href="https:\/\/github.com\/run">Run<\/a><\/p>\n$/)
    }
  })
  fc.assert(property, { seed: 7, numRuns: 1000 })
})

test('ordinary Markdown is still rendered, and code blocks keep their text', () => {
  const report = reportOf('x')
  report.manifest.result = '**Done.**\n\n```ts\n@Input() items: Array<string>\n```\n\n- one'
  expect(render(finalComment(report, { ...MARKER, status: report.manifest.status }))).toContain(
    '<p><strong>Done.</strong></p>\n<pre><code class="language-ts">@Input() items: Array&lt;string&gt;\n</code></pre>\n<ul>',
  )
})

test("a batch's report counts undelivered work apart, and lists old drafts and broken tests", () => {
  const task = (name, status, more) => ({
    ...reportOf(name, 0, status).manifest,
    rounds: 0,
    ...more,
  })
  const draft = { pull_request: 7, pull_request_url: 'https://github.com/7', is_draft: true }
  const tasks = [
    task('refused', 'completed', { reason: 'not-delivered', delivery: { state: 'failed' } }),
    task('old', 'skipped', { reason: 'open-pull-request', delivery: draft }),
    task('weak', 'completed', { test_check: { original_tests: { result: 'failed' } } }),
  ]
  const [needsYou] = batchSummary(tasks, [], []).split('#### Tasks')
  expect(needsYou).toContain('3 tasks (1 not delivered, 1 skipped, 1 completed)')
  expect(needsYou).toContain('do not pass on the new code**\n\n- `weak`')
  expect(needsYou).toContain('to finish or close**\n\n- `old` [#7]')
})
