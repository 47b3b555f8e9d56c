import { allowedToolsLine, checkEnding } from '../task/after-checks.js'
import { furtherProblem, type Manifest } from '../task/manifest.js'
import { isUndelivered, NO_CHANGE, type Status, statusLabel } from '../task/outcome.js'
import { PLAN } from '../task/plan.js'
import {
  counted,
  formatDuration,
  formatUsd,
  lastLines,
  oneLine,
  truncateMiddle,
} from '../task/text.js'
import { blockQuote } from './block-quote.js'
import { cell, code, fenced, inertProse } from './escape-markdown.js'

// Each section is a list of Markdown blocks, and empty where there is nothing to say. `room`, up
// to 1, scales every limit, so that a report can be made to fit.

export const durationOf = ({
  started_at: start,
  finished_at: end,
}: Pick<Manifest, 'started_at' | 'finished_at'>): string =>
  formatDuration((end === null ? Date.now() : Date.parse(end)) - Date.parse(start))

export const costOf = ({ cost_usd: usd, cost_is_estimate: isEstimate }: Manifest): string =>
  formatUsd(usd, isEstimate)

export const folded = (title: string, content: string): string =>
  `<details><summary>${title}</summary>\n\n${content}\n\n</details>`

export const table = (header: string[], rows: string[][]): string =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')

/** The first items as a list, and how many more there are. */
export function bullets(items: readonly string[], limit: number, total = items.length): string {
  const shown = items.slice(0, Math.ceil(limit))
  const more = total > shown.length ? [`and ${total - shown.length} more`] : []
  return [...shown, ...more].map((item) => `- ${item}`).join('\n')
}

/** The question or the cause first, since that is what a reader has to act on. */
export function verdict({ status, reason, message, result }: Manifest, room: number): string[] {
  const cause = truncateMiddle(message ?? '', 4000 * room)
  const lead =
    status === 'needs-input'
      ? ['**The agent needs an answer:**', blockQuote(cause)]
      : [inertProse(oneLine(cause, Infinity))]
  const label = status === 'completed' ? [] : ["The agent's last message:"]
  return [
    ...(message && reason !== PLAN ? lead : []),
    ...(result ? [...label, blockQuote(truncateMiddle(result, 20_000 * room))] : []),
  ]
}

export function delivery(manifest: Manifest): string[] {
  const { delivery: result } = manifest
  if (!result) return []
  const { state, branch, pull_request: number, pull_request_url: url, is_draft: isDraft } = result
  const pull = url && `${isDraft ? 'draft ' : ''}pull request [#${number ?? ''}](${url})`
  if (state === 'failed') return furtherProblem(manifest).map((text) => `⚠️ ${inertProse(text)}`)
  if (state === 'delivered') {
    return [`The work is on ${code(branch ?? '')}${pull ? `, in ${pull}` : ''}.`]
  }
  return [
    `No change was made, so ${pull ? `nothing was pushed to ${pull}` : 'no branch was pushed and no pull request was opened'}.`,
  ]
}

/** `hasArtifact` is undefined in a text that goes out before the artifact does. */
export function leftovers(
  { changes }: Manifest,
  hasArtifact: boolean | undefined,
  room: number,
): string[] {
  const items = (changes?.leftovers ?? []).map(
    ({ file, description }) => `${code(file)}: ${inertProse(description)}`,
  )
  if (items.length === 0) return []
  const place =
    hasArtifact === undefined
      ? 'on no branch'
      : `only ${hasArtifact ? 'in the artifact' : 'on the runner'}`
  return [`**Work that is ${place}**, apart from \`changes.patch\`:`, bullets(items, 10 * room)]
}

export function outputTail(log: string, room: number): string[] {
  const tail = lastLines(log, Infinity, 32 * 1024 * room)
  return tail === ''
    ? []
    : [folded(`Last ${counted(tail.split('\n').length, 'line')} of output`, fenced(tail))]
}

export const warnings = (texts: readonly string[], room: number): string[] =>
  texts.slice(0, Math.ceil(50 * room)).map((text) => `⚠️ ${inertProse(text)}`)

export function facts(manifest: Manifest): string[] {
  const { attempts, retry_count: restarts, turns, changes } = manifest
  const row = [
    durationOf(manifest),
    `${attempts.length}${restarts > 0 ? ` (${counted(restarts, 'restart')})` : ''}`,
    String(turns),
    costOf(manifest),
    changes ? String(changes.files_changed) : 'not tracked',
  ]
  const titles = ['Duration', 'Attempts', 'Turns', 'Cost', 'Files changed']
  const { isolation = 'off' } = manifest
  if (isolation === 'off') return [table(titles, [row])]
  return [table([...titles, 'Isolation'], [[...row, isolation]])]
}

function onTreeLines(
  onTree: Manifest['verdict'],
  last: Manifest['checks'][number] | undefined,
): string[] {
  const { clean_checkout: clean, failed_before: before = null } = onTree ?? {}
  return [
    ...(clean
      ? [
          `${clean === 'passed' ? '✅' : '❌'} \`verify\` ${clean} on a clean checkout of the change`,
        ]
      : []),
    ...(before !== null && !last?.passed
      ? [`\`verify\` ${before ? 'failed before the change too' : 'passed before the change'}`]
      : []),
  ]
}

export function verification(
  { checks, supervisor, verdict: onTree }: Manifest,
  room: number,
): string[] {
  const lines = [
    ...checks.map(({ attempt, exit_code: exitCode, duration_ms: durationMs, passed }) => ({
      attempt: attempt + 0.1,
      text: `${passed ? '✅' : '❌'} Attempt ${attempt}: \`verify\` ${checkEnding({ exitCode: exitCode ?? undefined, durationMs })}`,
    })),
    ...onTreeLines(onTree, checks.at(-1)).map((text) => ({
      attempt: (checks.at(-1)?.attempt ?? 0) + 0.15,
      text,
    })),
    ...(supervisor?.verdicts ?? []).map(({ attempt, occasion, action, outcome, reason }) => ({
      attempt: attempt + (occasion === 'mid-run' ? 0 : 0.2),
      text: `Supervisor${occasion === 'mid-run' ? ', in mid-run' : ''}: **${outcome ?? action ?? 'no verdict'}**. ${inertProse(oneLine(reason, 500))}`,
    })),
  ].sort((a, b) => a.attempt - b.attempt)
  const last = checks.at(-1)
  return [
    ...(lines.length > 0
      ? [
          bullets(
            lines.map(({ text }) => text),
            40 * room,
          ),
        ]
      : []),
    ...(last?.excerpt
      ? [folded('Output of the failed check', fenced(truncateMiddle(last.excerpt, 8000 * room)))]
      : []),
  ]
}

export function denials({ permission_denials: denied }: Manifest, room: number): string[] {
  if (denied.length === 0) return []
  const calls = denied.map(({ tool_name: tool, detail }) => code(`${tool}: ${detail}`))
  const line = allowedToolsLine(denied.map(({ allowed_tools: rules }) => ({ rules })))
  return [
    '**Denied tools**',
    bullets(calls, 10 * room),
    'This would permit them:',
    fenced(truncateMiddle(line, 4000 * room), 'yaml'),
  ]
}

export function changedFiles(
  { changes, delivery: result }: Manifest,
  hasArtifact: boolean,
  room: number,
): string[] {
  if (!changes) return []
  const path = (name: string): string => code(oneLine(name, 300))
  const files = changes.files.map(
    ({ path: name, added, deleted }) =>
      `${path(name)} ${added === null ? 'binary' : `+${added} −${deleted ?? 0}`}`,
  )
  const caveats = [
    ...changes.redacted.map((name) => `⚠️ A secret was redacted from ${path(name)} in the patch.`),
    ...changes.left_out.map(
      ({ path: name, why }) => `⚠️ ${path(name)} is not in the patch, as ${why}.`,
    ),
    ...(changes.problem ? [`⚠️ ${inertProse(changes.problem)}`] : []),
  ]
  const howTo = 'To take them over, download the artifact and run `git apply changes.patch`.'
  const list = `${bullets(files, 100 * room, changes.files_changed)}${result?.state === 'delivered' || !hasArtifact ? '' : `\n\n${howTo}`}`
  return [
    ...(caveats.length > 0 ? [bullets(caveats, 20 * room)] : []),
    ...(files.length > 0
      ? [folded(`${counted(changes.files_changed, 'file')} changed`, list)]
      : []),
  ]
}

export function timeline({ attempts }: Manifest, room: number): string[] {
  const rows = attempts
    .slice(-Math.ceil(200 * room))
    .map((attempt) => [
      `${attempt.number}${attempt.number > 1 && !attempt.resumed ? ' (fresh start)' : ''}`,
      attempt.started_at.slice(11, 19),
      durationOf(attempt),
      attempt.ended ?? 'running',
      cell(attempt.summary === attempt.ended ? '' : (attempt.summary ?? '')),
    ])
  return rows.length > 0
    ? [table(['Attempt', 'Started (UTC)', 'Duration', 'Ended', 'Detail'], rows)]
    : []
}

const ICONS: Readonly<Record<Status, string>> = {
  running: '⏳',
  completed: '✅',
  failed: '❌',
  abandoned: '🛑',
  suspended: '⏸️',
  'needs-input': '❓',
  cancelled: '🚫',
  skipped: '⏭️',
}

export const iconOf = (status: Status, reason?: string | null): string =>
  reason === NO_CHANGE ? '➖' : ICONS[isUndelivered(reason) ? 'failed' : status]

export const heading = (name: string, status: Status, reason?: string | null): string =>
  `### ${iconOf(status, reason)} Longhaul ${code(name)}: ${statusLabel(status, reason)}`
