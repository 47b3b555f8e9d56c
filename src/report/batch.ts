// The morning report: what needs a person, then every task, what each has found, and the timeline.
import { furtherProblem, hasPassed, type Manifest } from '../task/manifest.js'
import { isUndelivered, NO_CHANGE, NOT_SAVED, statusLabel, worstOf } from '../task/outcome.js'
import { counted, oneLine, truncateMiddle } from '../task/text.js'
import { blockQuote } from './block-quote.js'
import { campaignLine } from './campaign.js'
import { clashesAmong, describeClash } from './clashes.js'
import { fitted, SUMMARY_BYTES } from './comment.js'
import { cell, code, fenced, inertProse } from './escape-markdown.js'
import { planSections } from './plan.js'
import { bullets, costOf, durationOf, folded, iconOf, table } from './sections.js'
import { totalCost } from './spend.js'
import { timelineChart } from './timeline-chart.js'

const HEADER = ['Task', 'Status', 'Reason', 'Time', 'Restarts', 'Rounds', 'Cost', 'PR']

/** A manifest without `queued` is that of a task whose log was empty until it started. */
export const isQueued = ({ status, queued, output_tail: tail }: Manifest): boolean =>
  status === 'running' && (queued ?? tail === '')

/** The cells from the reason to the cost, which the terminal's table has too. */
export function figuresOf(task: Manifest): string[] {
  const notes = [task.reason, task.never_started && 'never started', isQueued(task) && 'queued']
  const counts = [task.retry_count, task.rounds].map(String)
  return [notes.filter(Boolean).join(', '), timeOf(task), ...counts, costCell(task)]
}

const costCell = (task: Manifest): string =>
  task.earlier_cost_usd ? `${totalCost([task])} (${costOf(task)} in all)` : costOf(task)

export const timeOf = (task: Manifest): string =>
  isQueued(task) || (task.status !== 'running' && task.attempts.length === 0)
    ? ''
    : durationOf(task)

const rowOf = (task: Manifest): string[] => [
  cell(task.task_name),
  `${iconOf(task.status, task.reason)} ${task.status}`,
  ...figuresOf(task),
  pullLink(task) ?? cell(task.delivery?.branch ?? ''),
]

export function totals(tasks: readonly Manifest[]): string {
  const counts = new Map<string, number>()
  for (const { status, reason } of tasks) {
    const label = isUndelivered(reason) ? reason.replace('-', ' ') : status
    counts.set(label, (counts.get(label) ?? 0) + 1)
  }
  const parts = [...counts].map(([status, count]) => `${count} ${status}`)
  return `${counted(tasks.length, 'task')}${parts.length > 0 ? ` (${parts.join(', ')})` : ''}, ${totalCost(tasks)}`
}

/** Why a task has not brought what was asked. */
export const troubleOf = (task: Manifest): string | undefined =>
  [task.status !== 'completed' || !hasPassed(task) ? task.message : null, ...furtherProblem(task)]
    .filter(Boolean)
    .join(' ') || undefined

/** The skipped tasks that stay so until someone acts. */
const STUCK = ['set-aside', 'edited', 'untrusted-sender']

const needsPerson = (task: Manifest): boolean =>
  task.status === 'skipped'
    ? STUCK.includes(task.reason ?? '')
    : task.delivery?.state === 'failed' ||
      (task.status !== 'suspended' && task.status !== 'running' && !hasPassed(task))

function pullLink({ delivery }: Manifest): string | undefined {
  if (!delivery?.pull_request_url) return undefined
  const { pull_request: number, pull_request_url: url, is_draft: isDraft } = delivery
  return `[#${number ?? ''}](${url})${isDraft ? ' (draft)' : ''}`
}

const nameWithPull = (task: Manifest): string =>
  [code(task.task_name), pullLink(task)].filter(Boolean).join(' ')

const troubleLines = (tasks: readonly Manifest[], room: number): string[] =>
  tasks.map((task) => {
    const trouble = troubleOf(task) ?? statusLabel(task.status, task.reason)
    return `${cell(task.task_name)}: ${inertProse(oneLine(trouble, 800 * room))}`
  })

/** Questions first, as an answer costs least. Then what went wrong, what clashes and what awaits a review. */
function forPerson(tasks: readonly Manifest[], room: number): string[] {
  const troubled = tasks.filter(needsPerson)
  const questions = troubled.filter(({ status }) => status === 'needs-input')
  const faults = troubled.filter(({ status }) => status !== 'needs-input')
  const clashes = clashesAmong(tasks)
  const ready = tasks.filter(
    ({ status, delivery }) => status === 'completed' && delivery?.state === 'delivered',
  )
  const weakened = tasks.filter((task) => task.test_check?.original_tests.result === 'failed')
  const drafts = tasks.filter(
    ({ reason, delivery }) => reason === 'open-pull-request' && delivery?.is_draft,
  )
  const review = (task: Manifest): string =>
    nameWithPull(task) +
    (task.stacked_on ? `, after ${task.stacked_on.tasks.map(code).join(', ')}` : '')
  const group = (title: string, items: readonly string[], total = items.length): string[] =>
    items.length > 0 ? [`**${title}**`, bullets(items, 200 * room, total)] : []
  const blocks = [
    ...group('Questions to answer', troubleLines(questions, room)),
    ...group('Went wrong', troubleLines(faults, room)),
    ...group(
      'Clashes, to resolve after the first of the two is merged',
      clashes.slice(0, 50).map((clash) => describeClash(clash, nameWithPull, code)),
      clashes.length,
    ),
    ...group('The original tests do not pass on the new code', weakened.map(nameWithPull)),
    ...group('Drafts of earlier runs, to finish or close', drafts.map(nameWithPull)),
    ...group('Ready for review', ready.map(review)),
  ]
  return blocks.length > 0 ? ['#### Needs you', ...blocks] : []
}

/** What each agent has said at its end. For a task that only reports, that is all of its work. */
function accounts(tasks: readonly Manifest[], room: number): string[] {
  const blocks = tasks.flatMap((task) => {
    const { status, reason, result, structured_output: data, changes } = task
    const limit = Math.max(100, (changes?.files_changed ? 2000 : 20_000) * room)
    const said = result ? [blockQuote(truncateMiddle(result, limit))] : []
    const json = data === null || data === undefined ? undefined : JSON.stringify(data, null, 2)
    const found = json
      ? [folded('Structured output', fenced(truncateMiddle(json, limit), 'json'))]
      : []
    found.push(...(room < 0.2 ? [] : planSections(task)))
    if (said.length + found.length === 0) return []
    return [`${iconOf(status, reason)} ${nameWithPull(task)}`, ...said, ...found]
  })
  return blocks.length > 0 ? ['#### Summaries and findings', ...blocks] : []
}

/** A batch's report for the job summary and `longhaul report`. `footer` is Markdown of our own. */
export function batchSummary(
  tasks: readonly Manifest[],
  warnings: readonly string[],
  footer: readonly string[],
): string {
  const worst = worstOf(tasks)?.status ?? 'skipped'
  const isUndelivered = tasks.some(
    ({ delivery, reason }) => delivery?.state === 'failed' || reason === NOT_SAVED,
  )
  const isIdle =
    worst === 'completed' &&
    tasks.every(({ status, reason }) => status !== worst || reason === NO_CHANGE)
  const waiting = tasks.filter((task) => !needsPerson(task) && troubleOf(task))
  const chart = timelineChart(tasks)
  return fitted(SUMMARY_BYTES, (room) => {
    const blocks = [
      `### ${iconOf(isUndelivered ? 'failed' : worst, isIdle ? NO_CHANGE : undefined)} Longhaul: ${totals(tasks)}`,
      ...campaignLine(tasks),
      ...forPerson(tasks, room),
      ...warnings.slice(0, 100 * room).map((warning) => `⚠️ ${inertProse(warning)}`),
      ...(tasks.length > 0 ? ['#### Tasks', table(HEADER, tasks.map(rowOf))] : []),
      ...(waiting.length > 0 ? [bullets(troubleLines(waiting, room), Infinity)] : []),
      ...accounts(tasks, room),
      ...(chart.length > 0 ? ['#### Timeline', ...chart] : []),
      ...footer,
    ]
    return `${blocks.join('\n\n')}\n`
  })
}
