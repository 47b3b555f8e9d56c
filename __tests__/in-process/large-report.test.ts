import { finalComment, jobSummary } from '../../src/report/comment.js'
import { MARKER, render, reportOf } from '../reports.js'

test.each(['a', '\n', '`', '日本語\n', '🚚', '<a@b', '```\n'])(
  "a report stays within GitHub's limits, and whole, when everything is full of %j",
  (unit) => {
    const report = reportOf(unit.repeat(60_000 / unit.length), 200)
    const comment = finalComment(report, { ...MARKER, status: report.manifest.status })

    expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(65_536)
    expect(Buffer.byteLength(jobSummary(report))).toBeLessThanOrEqual(1024 * 1024)
    expect(render(comment)).toMatch(/>Run<\/a><\/p>\n$/)
  },
)
