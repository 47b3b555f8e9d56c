import { hasPassed, type Manifest } from '../task/manifest.js'
import { NOT_SAVED, statusLabel, worstOf } from '../task/outcome.js'
import { counted, formatUsd, oneLine } from '../task/text.js'
import { fitted, SUMMARY_BYTES } from './comment.js'
import { cell, inertProse } from './escape-markdown.js'
import { iconOf } from './heading.js'
import { costOf, durationOf, table } from './sections.js'

const HEADER = ['Task', 'Status', 'Reason', 'Time', 'Restarts', 'Rounds', 'Cost', 'PR']

function rowOf(task: Manifest, last: string): string[] {
  const { task_name: name, status, reason, retry_count: restarts, rounds, attempts } = task
  const isQueued = status === 'running' && task.output_tail === ''
  const notes = [reason, task.never_started && 'never started', isQueued && 'queued']
  const why = notes.filter(Boolean).join(', ')
  const time = attempts.length > 0 ? durationOf(task) : ''
  return [name, status, why, time, String(restarts), String(rounds), costOf(task), last]
}

function totals(tasks: readonly Manifest[]): string {
  const counts = new Map<string, number>()
  for (const { status } of tasks) counts.set(status, (counts.get(status) ?? 0) + 1)
  const usd = tasks.reduce((sum, task) => sum + task.cost_usd, 0)
  const isEstimate = tasks.some((task) => task.cost_is_estimate)
  const cost = formatUsd(usd, isEstimate)
  const parts = [...counts].map(([status, count]) => `${count} ${status}`)
  return `${counted(tasks.length, 'task')}${parts.length > 0 ? ` (${parts.join(', ')})` : ''}, ${cost}`
}

/** The tasks that a reader has to act on, each with what went wrong. */
const troubled = (tasks: readonly Manifest[]): { task: Manifest; trouble: string }[] =>
  tasks.flatMap((task) => {
    const trouble =
      task.delivery?.problem ?? ((task.status !== 'completed' || !hasPassed(task)) && task.message)
    return trouble ? { task, trouble } : []
  })

function deliveryCell({ delivery }: Manifest): string {
  if (!delivery?.pull_request_url) return cell(delivery?.branch ?? '')
  const { pull_request: number, pull_request_url: url, is_draft: isDraft } = delivery
  return `[#${number ?? ''}](${url})${isDraft ? ' (draft)' : ''}`
}

/** A batch's table for the job summary and `longhaul report`. `footer` is Markdown of our own. */
export function batchSummary(
  tasks: readonly Manifest[],
  warnings: readonly string[],
  footer: readonly string[],
): string {
  const rows = tasks.map((task) =>
    rowOf(task, deliveryCell(task))
      .with(0, cell(task.task_name))
      .with(1, `${iconOf(task.status, task.reason)} ${task.status}`),
  )
  const worst = worstOf(tasks)?.status ?? 'skipped'
  const isUndelivered = tasks.some(
    ({ delivery, reason }) => delivery?.state === 'failed' || reason === NOT_SAVED,
  )
  return fitted(SUMMARY_BYTES, (room) => {
    const troubles = troubled(tasks).map(
      ({ task, trouble }) =>
        `- ${cell(task.task_name)}: ${inertProse(oneLine(trouble, 800 * room))}`,
    )
    const blocks = [
      `### ${iconOf(isUndelivered ? 'failed' : worst)} Longhaul: ${totals(tasks)}`,
      ...(rows.length > 0 ? [table(HEADER, rows)] : []),
      ...(troubles.length > 0 ? [troubles.join('\n')] : []),
      ...warnings.slice(0, 100 * room).map((warning) => `⚠️ ${inertProse(warning)}`),
      ...footer,
    ]
    return `${blocks.join('\n\n')}\n`
  })
}

/** A batch's table for a terminal, where work goes to branches. */
export function describeBatch(tasks: readonly Manifest[]): string {
  const rows = [
    HEADER.with(-1, 'Branch'),
    ...tasks.map((task) => rowOf(task, task.delivery?.branch ?? '')),
  ]
  const widths = HEADER.map((_name, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)))
  const lines = rows.map((row) => row.map((text, at) => text.padEnd(widths[at] ?? 0)).join('  '))
  const troubles = troubled(tasks).map(
    ({ task, trouble }) =>
      `${task.task_name}: ${statusLabel(task.status, task.reason)}. ${oneLine(trouble, 800)}`,
  )
  return [...lines, '', ...troubles, totals(tasks), ''].map((line) => line.trimEnd()).join('\n')
}
