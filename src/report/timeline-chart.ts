// A Mermaid Gantt chart of tasks, their attempts and the waits between them.
import type { Manifest } from '../task/manifest.js'
import { oneLine } from '../task/text.js'
import { fenced } from './escape-markdown.js'

/** Mermaid draws no more than 50,000 characters, and a longer chart is of no use to a reader. */
const MAX_BARS = 150
const MAX_CHARACTERS = 45_000
const NAME_LENGTH = 24

/** A gap that is shorter than this, or than a hundredth of the chart, is not drawn as a wait. */
const MIN_WAIT_MS = 1000
const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000]

interface Bar {
  readonly label: string
  /** Mermaid's tags, which it draws as red, light blue and grey. */
  readonly tag: 'crit' | 'active' | 'done'
  readonly fromMs: number
  readonly toMs: number
}

/** Every sign that could be syntax becomes an entity, which Mermaid shows as that sign. */
const asText = (name: string): string =>
  oneLine(name, NAME_LENGTH).replace(/[^\p{L}\p{N} _.-]/gu, (sign) =>
    // Mermaid would take the entity for `<` in `<br>` for markup.
    sign === '<' ? '‹' : `#${sign.codePointAt(0) ?? 0};`,
  ) || 'task'

function barsOf(task: Manifest, minWaitMs: number): Bar[] {
  const { attempts, checks, status } = task
  const endMs = task.finished_at === null ? Date.now() : Date.parse(task.finished_at)
  const setup = { label: 'setup', fromMs: Date.parse(task.started_at) }
  const bars: Bar[] = []
  const wait = (gap: { label: string; fromMs: number }, toMs: number): void => {
    if (toMs - gap.fromMs >= minWaitMs) bars.push({ ...gap, tag: 'done', toMs })
  }
  let gap = setup
  for (const { number, ended, started_at: start, finished_at: end } of attempts) {
    const [fromMs, toMs] = [Date.parse(start), end === null ? endMs : Date.parse(end)]
    wait(gap, fromMs)
    const isLast = number === attempts.at(-1)?.number
    const isGood =
      ended === 'finished' && (!isLast || status === 'completed' || status === 'running')
    const ending = isLast && ended !== null ? status : (ended ?? 'running')
    const tag = ended === null || isGood ? 'active' : 'crit'
    bars.push({ label: `attempt ${number} ${ending}`, tag, fromMs, toMs })
    const isChecked = checks.some(({ attempt }) => attempt === number)
    gap = {
      label: ended === 'limited' ? 'wait for a limit' : isChecked ? 'verify' : 'wait',
      fromMs: toMs,
    }
  }
  wait(gap, endMs)
  return bars
}

/** Without a zone, Mermaid shows a time as it is written, wherever the reader is. */
const stamp = (ms: number): string => new Date(ms).toISOString().slice(0, -1)

export function timelineChart(tasks: readonly Manifest[]): string[] {
  const started = tasks
    .filter(({ attempts }) => attempts.length > 0)
    .sort((a, b) => a.started_at.localeCompare(b.started_at))
  const [first] = started
  if (!first) return []
  const ends = started.map(({ finished_at: end }) => (end === null ? Date.now() : Date.parse(end)))
  const spanMs = Math.max(...ends) - Date.parse(first.started_at)
  const sections: string[] = []
  let [bars, characters] = [0, 0]
  for (const task of started) {
    const own = barsOf(task, Math.max(MIN_WAIT_MS, spanMs / 100)).slice(-MAX_BARS)
    const rows = own.map(
      ({ label, tag, fromMs, toMs }) =>
        `  ${label} :${tag}, ${stamp(fromMs)}, ${stamp(Math.max(toMs, fromMs + 1))}`,
    )
    const section = [`  section ${asText(task.task_name)}`, ...rows].join('\n')
    if ((bars += rows.length) > MAX_BARS || (characters += section.length) > MAX_CHARACTERS) break
    sections.push(section)
  }
  const axis = spanMs > DAY_MS ? '%d %b %H:%M' : spanMs > 15 * MINUTE_MS ? '%H:%M' : '%H:%M:%S'
  const chart = [
    '%%{init: {"gantt": {"leftPadding": 170}}}%%',
    'gantt',
    `  title From ${first.started_at.slice(0, 10)}, in UTC`,
    '  dateFormat YYYY-MM-DDTHH:mm:ss.SSS',
    `  axisFormat ${axis}`,
    '  todayMarker off',
    ...sections,
  ]
  const cut = `The timeline shows the first ${sections.length} of ${started.length} tasks.`
  return [fenced(chart.join('\n'), 'mermaid'), ...(sections.length < started.length ? [cut] : [])]
}
