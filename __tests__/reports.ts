// What the tests of comments and summaries share.
import MarkdownIt from 'markdown-it'

export const MARKER = { key: 'abc', runId: '1', startedAtMs: 1, dueAtMs: 2 }
const TIME = '2026-01-01T00:00:00.000Z'

/** A report in which every text that the agent or a tool can reach is `text`. */
export function reportOf(text, count = 1, status = 'failed') {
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

export const render = (markdown) => new MarkdownIt({ html: true }).render(markdown)
