// Tasks, for a person at a terminal.
import { hasPassed, type Manifest } from '../task/manifest.js'
import { isParked, statusLabel } from '../task/outcome.js'
import { PLAN } from '../task/plan.js'
import { testFindings } from '../task/test-check.js'
import { counted, oneLine } from '../task/text.js'
import type { Acceptance } from '../task/verdict.js'
import { figuresOf, isQueued, timeOf, totals, troubleOf } from './batch.js'
import { clashesAmong, describeClash } from './clashes.js'
import { planAsText } from './plan.js'
import { type Cell, type Colour, columns, hanging, paint, PLAIN, type Screen } from './screen.js'
import { costOf, durationOf } from './sections.js'

function colourOf(task: Manifest): Colour {
  if (task.status === 'running') return 'cyan'
  if (task.status === 'skipped') return 'dim'
  if (isParked(task.status) || task.status === 'cancelled') return 'yellow'
  return hasPassed(task) ? 'green' : 'red'
}

/** What a running task is doing, going by the last entry of its log. */
function activityOf(task: Manifest): string {
  if (isQueued(task)) return 'queued'
  const entries = [...task.output_tail.matchAll(/^[\d:]{8} (\w+) +(.*)/gm)]
  const [, , text = 'starting'] = entries.findLast(([, voice]) => voice !== 'output') ?? []
  return oneLine(text.replace(/^still running after \w+: /, ''), 200)
}

export function describeTask(manifest: Manifest, directory: string, screen = PLAIN): string {
  const { status, reason, attempts, changes, checks } = manifest
  const verified = checks.at(-1)
  const history = attempts.map(({ number, summary }) => `${number} ${summary ?? 'is running'}`)
  const rows: [string, string | null | undefined][] = [
    ['task', manifest.task_name],
    ['status', paint(screen, colourOf(manifest), statusLabel(status, reason))],
    ['now', status === 'running' ? activityOf(manifest) : undefined],
    ['message', manifest.message],
    ['plan', reason === PLAN && manifest.plan ? planAsText(manifest.plan) : undefined],
    ['resume at', manifest.resume_at],
    ['duration', durationOf(manifest)],
    ['attempts', history.join('\n')],
    [
      'verify',
      verified && `${verified.passed ? 'passed' : 'failed'} after attempt ${verified.attempt}`,
    ],
    ['tests', manifest.test_check && testFindings(manifest.test_check).join('\n')],
    ['reviewer', manifest.acceptance && describeAcceptance(manifest.acceptance)],
    ['cost', `${costOf(manifest)} for ${counted(manifest.turns, 'turn')}`],
    ['changes', changes && counted(changes.files_changed, 'file')],
    ['builds on', manifest.stacked_on?.tasks.join(', ')],
    ['branch', manifest.delivery?.branch],
    ['warnings', manifest.warnings?.join('\n')],
    ['session', manifest.session_id],
    ['directory', directory],
    ['result', manifest.result],
  ]
  const width = 11
  return rows
    .flatMap(([label, value]) =>
      value ? `${paint(screen, 'dim', label.padEnd(width))}${hanging(screen, width, value)}\n` : [],
    )
    .join('')
}

const BATCH_HEADER = ['Task', 'Status', 'Reason', 'Time', 'Restarts', 'Rounds', 'Cost', 'Branch']

/** A narrow screen has no room for the counts. */
const WIDE_COLUMNS = 110

/** A batch's table, where work goes to branches. */
export function describeBatch(tasks: readonly Manifest[], screen = PLAIN): string {
  const rowOf = (task: Manifest): Cell[] => {
    const shown = screen.columns < WIDE_COLUMNS ? { ...task, never_started: false } : task
    const rest = [...figuresOf(shown), task.delivery?.branch ?? '']
    return [
      { text: task.task_name },
      { text: task.status, colour: colourOf(task) },
      ...rest.map((text) => ({ text })),
    ]
  }
  const fit = <T>(row: T[]): T[] => (screen.columns < WIDE_COLUMNS ? row.toSpliced(4, 2) : row)
  const notes = tasks.flatMap((task) => {
    const { task_name: name, status, reason } = task
    const trouble = troubleOf(task)
    if (trouble) return `${name}: ${statusLabel(status, reason)}. ${oneLine(trouble, 800)}`
    if (status === 'running') return isQueued(task) ? [] : `${name}: ${activityOf(task)}`
    const isReport = status === 'completed' && !task.changes?.files_changed
    return isReport && task.result ? `${name}: ${oneLine(task.result, 800)}` : []
  })
  const clashes = clashesAmong(tasks).map((clash) =>
    describeClash(clash, (task) => task.task_name, String),
  )
  return [
    ...columns(screen, fit(BATCH_HEADER), tasks.map(rowOf).map(fit)),
    '',
    ...[...notes, ...clashes.slice(0, 50), totals(tasks)].map((line) => hanging(screen, 2, line)),
    '',
  ].join('\n')
}

export interface ListedRow {
  /** What the commands take for this task. */
  readonly handle: string
  readonly manifest: Manifest
  readonly isMonitorGone: boolean
}

function gistOf({ manifest, isMonitorGone }: ListedRow): string {
  const { status, reason, message, result, delivery } = manifest
  if (isMonitorGone) return 'no monitor: resume or stop it'
  if (status === 'running') return activityOf(manifest)
  return oneLine(
    (hasPassed(manifest) ? (delivery?.branch ?? result) : null) ?? message ?? reason ?? '',
    200,
  )
}

export function describeList(rows: readonly ListedRow[], screen: Screen): string {
  const cells = rows.map((row): Cell[] => [
    { text: row.handle },
    { text: row.manifest.status, colour: row.isMonitorGone ? 'red' : colourOf(row.manifest) },
    { text: row.isMonitorGone ? '' : timeOf(row.manifest) },
    { text: costOf(row.manifest).replace('about ', '~') },
    { text: gistOf(row) },
  ])
  const lines = columns(screen, ['Task', 'Status', 'Time', 'Cost', 'Now'], cells)
  return [...lines, '', hanging(screen, 2, totals(rows.map(({ manifest }) => manifest))), ''].join(
    '\n',
  )
}

const describeAcceptance = ({ reviewed, problem, criteria }: Acceptance): string =>
  reviewed
    ? criteria.map(({ verdict, criterion }) => `${verdict}: ${oneLine(criterion, 200)}`).join('\n')
    : `gave no answer, and has approved nothing: ${problem ?? ''}`
