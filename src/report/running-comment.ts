// A task's comment before the task has reported an ending.
import type { ChecklistItem } from '../claude/checklist.js'
import type { Comments, MarkedComment } from '../forge/github/comments.js'
import { formatMarker, type Marker } from '../forge/github/marker.js'
import type { FileChange } from '../git/snapshots.js'
import {
  counted,
  formatDuration,
  formatMinute,
  formatUsd,
  oneLine,
  truncateMiddle,
} from '../task/text.js'
import { blockQuote } from './block-quote.js'
import { COMMENT_BYTES, fitted } from './comment.js'
import { code, inertProse } from './escape-markdown.js'
import { bullets, folded, heading, outputTail, table } from './sections.js'

const MAX_CHECKLIST_ITEMS = 30

/** Where a live task stands. All its text is sanitized. */
export interface RunningStatus {
  readonly activity: string
  readonly lastMessage: string | undefined
  readonly checklist: readonly ChecklistItem[]
  readonly costUsd: number
  readonly costIsEstimate: boolean
  readonly turns: number
  readonly files: readonly FileChange[] | undefined
  /** `off` for a task without `checkpoint-key`. */
  readonly checkpointAtMs: number | 'off' | undefined
}

export interface RunningReport {
  readonly name: string
  readonly marker: Marker
  readonly jobLogUrl: string
  readonly triggerPhrase: string
  readonly isAfterLostRun?: boolean
  readonly status?: RunningStatus
  readonly tail?: string
}

export function runningComment(report: RunningReport): string {
  const { name, marker, jobLogUrl, triggerPhrase, isAfterLostRun, status, tail = '' } = report
  const control = marker.isLive
    ? `To steer it, write a comment that starts with ${code(triggerPhrase)}. To stop it, write ${code(`${triggerPhrase} stop`)}.`
    : 'To stop it, cancel the run.'
  return fitted(COMMENT_BYTES, (room) =>
    [
      `${formatMarker(marker)}\n${heading(name, 'running')}`,
      `Started at ${formatMinute(marker.startedAtMs)} UTC. [Follow the job log](${jobLogUrl}). This comment will show the result.`,
      ...(isAfterLostRun ? ['The run before this one had not reported an ending.'] : []),
      ...(status ? statusSections(status, marker.startedAtMs, room) : []),
      ...outputTail(tail, room),
      control,
    ].join('\n\n'),
  )
}

function statusSections(status: RunningStatus, startedAtMs: number, room: number): string[] {
  const { activity, lastMessage, checklist, files, checkpointAtMs } = status
  const items = checklist.slice(0, MAX_CHECKLIST_ITEMS).map(({ text, state }) => {
    const words = inertProse(oneLine(text, 200))
    return `- [${state === 'completed' ? 'x' : ' '}] ${words}${state === 'in_progress' ? ' (now)' : ''}`
  })
  const saved =
    typeof checkpointAtMs === 'number'
      ? `${formatMinute(checkpointAtMs)} UTC`
      : (checkpointAtMs ?? 'none yet')
  const row = [
    formatDuration(Date.now() - startedAtMs),
    String(status.turns),
    formatUsd(status.costUsd, status.costIsEstimate),
    files ? String(files.length) : 'not tracked',
    saved,
  ]
  const paths = (files ?? []).map(({ path }) => code(oneLine(path, 300)))
  return [
    `As of ${formatMinute(Date.now())} UTC: ${code(oneLine(activity, 300))}`,
    ...(lastMessage ? [blockQuote(truncateMiddle(lastMessage, 2000 * room))] : []),
    ...(items.length > 0 ? [items.join('\n')] : []),
    table(['Duration', 'Turns', 'Cost', 'Files changed', 'Last checkpoint'], [row]),
    ...(paths.length > 0
      ? [folded(`${counted(paths.length, 'file')} changed`, bullets(paths, 50 * room))]
      : []),
  ]
}

/** Takes the place of a running comment whose run never came back. */
export function lostComment(body: string, marker: Marker, runUrl: string): string {
  const name = /^### \S+ Longhaul `([^`]*)`/m.exec(body)?.[1] ?? 'task'
  const resumes =
    marker.isLive && marker.checkpointId ? ' It then goes on from its last checkpoint.' : ''
  return [
    `${formatMarker({ ...marker, status: 'failed', isLive: false })}\n${heading(name, 'failed', 'monitor-lost')}`,
    `[The run](${runUrl}) ended without a report: its runner was lost, or the job was killed. Run it again, and keep the job's \`timeout-minutes\` above \`deadline\`.${resumes}`,
  ].join('\n\n')
}

/** The comment of a task that is not to be woken again. */
export function stoppedComment(body: string, marker: Marker, login: string): string {
  const rest = body.slice(body.indexOf('\n'))
  const note = `**Stopped by ${code(login)}.** No later run goes on with it until someone asks again.`
  return `${formatMarker({ ...marker, isStopped: true })}${rest}${Buffer.byteLength(body) < COMMENT_BYTES ? `\n\n${note}` : ''}`
}

/** A comment would say "running" for good once its runner is lost. */
export async function correctIfLost(comments: Comments, comment: MarkedComment): Promise<void> {
  const { body, marker } = comment
  if (marker.status !== 'running' || !(await comments.isLost(marker))) return
  await comments.editIfUnchanged(comment, lostComment(body, marker, comments.runUrl(marker.runId)))
}
