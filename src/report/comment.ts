import { formatMarker } from '../github/marker.js'
import type { RunMarker } from '../task/comment.js'
import type { Manifest } from '../task/manifest.js'
import { WORK_IS_KEPT } from '../task/outcome.js'
import { counted, lastLines } from '../task/text.js'
import { fenced } from './escape-markdown.js'
import { heading } from './heading.js'
import * as sections from './sections.js'
import { testCheckSection } from './test-check.js'

/** GitHub takes 65,536 characters in a comment and 1 MiB in a summary. Bytes are the stricter count. */
const COMMENT_BYTES = 65_000
export const SUMMARY_BYTES = 500_000

export interface TaskReport {
  readonly manifest: Manifest
  /** The end of output.log. */
  readonly tail: string
  readonly runUrl: string
  readonly artifactUrl: string | undefined
  /** What happens next, in Markdown of our own. */
  readonly notes?: readonly string[]
  /** What went wrong with reporting itself. */
  readonly warnings: readonly string[]
}

export function finalComment(report: TaskReport, runMarker: RunMarker): string {
  const marker = formatMarker({ ...runMarker, status: report.manifest.status })
  return fitted(COMMENT_BYTES, (room) => `${marker}\n${render(report, room, [])}`)
}

export const jobSummary = (report: TaskReport): string =>
  fitted(
    SUMMARY_BYTES,
    (room) => `${render(report, room, sections.timeline(report.manifest, room))}\n`,
  )

/** Shrinks every part alike, so that no cut falls across a fence or a tag. */
export function fitted(limitBytes: number, renderIn: (room: number) => string): string {
  for (let room = 1; ; room /= 2) {
    const text = renderIn(room)
    if (Buffer.byteLength(text) <= limitBytes || room < 0.01) return text
  }
}

function render(report: TaskReport, room: number, timeline: string[]): string {
  const { manifest, warnings } = report
  const tail = lastLines(report.tail, Infinity, 32 * 1024 * room)
  const isStored = report.artifactUrl !== undefined || Boolean(manifest.delivery?.commit)
  const unkept = manifest.message?.replace(WORK_IS_KEPT, '') ?? null
  const tailTitle = `Last ${counted(tail.split('\n').length, 'line')} of output`
  return [
    heading(manifest.task_name, manifest.status, manifest.reason),
    ...testCheckSection(manifest, room),
    ...sections.verdict(isStored ? manifest : { ...manifest, message: unkept }, room),
    ...sections.delivery(manifest),
    ...sections.leftovers(manifest, room),
    ...(report.notes ?? []),
    ...sections.facts(manifest),
    ...timeline,
    ...sections.review(manifest, room),
    ...sections.denials(manifest, room),
    ...sections.warnings(warnings, room),
    ...sections.changedFiles(manifest, room),
    ...(tail === '' ? [] : [sections.folded(tailTitle, fenced(tail))]),
    links(report),
  ].join('\n\n')
}

export const links = ({
  runUrl,
  artifactUrl,
}: Pick<TaskReport, 'runUrl' | 'artifactUrl'>): string =>
  [`[Run](${runUrl})`, ...(artifactUrl ? [`[Artifact](${artifactUrl})`] : [])].join(' · ')
