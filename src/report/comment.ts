import { formatMarker, type Marker } from '../forge/github/marker.js'
import type { Manifest } from '../task/manifest.js'
import { statusLabel } from '../task/outcome.js'
import { code } from './escape-markdown.js'
import { planSections } from './plan.js'
import { proposalSections } from './proposals.js'
import * as sections from './sections.js'
import { heading, iconOf } from './sections.js'
import { timelineChart } from './timeline-chart.js'
import { verdictSections } from './verdict.js'

/** GitHub takes 65,536 characters in a comment and 1 MiB in a summary. Bytes are the stricter count. */
export const COMMENT_BYTES = 65_000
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

export const finalComment = (report: TaskReport, marker: Marker): string =>
  fitted(COMMENT_BYTES, (room) => `${formatMarker(marker)}\n${render(report, room, [])}`)

/** The answer to a request, or the agent's question. `reportUrl` is the task's own comment. */
export const replyComment = (
  report: TaskReport,
  marker: string,
  reportUrl: string | undefined,
): string =>
  fitted(COMMENT_BYTES, (room) => {
    const { task_name: name, status, reason } = report.manifest
    const more = reportUrl === undefined ? `[Run](${report.runUrl})` : `[Details](${reportUrl})`
    return [
      `${marker}\n${iconOf(status, reason)} Longhaul ${code(name)}: ${statusLabel(status, reason)}`,
      ...outcomeSections(report, room),
      ...(report.notes ?? []),
      more,
    ].join('\n\n')
  })

const outcomeSections = ({ manifest }: TaskReport, room: number): string[] => [
  ...planSections(manifest),
  ...sections.verdict(manifest, room),
  ...sections.delivery(manifest),
]

export const jobSummary = (report: TaskReport): string =>
  fitted(
    SUMMARY_BYTES,
    (room) =>
      `${render(report, room, [...timelineChart([report.manifest]), ...sections.timeline(report.manifest, room)])}\n`,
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
  const hasArtifact = report.artifactUrl !== undefined

  return [
    heading(manifest.task_name, manifest.status, manifest.reason),
    ...verdictSections(manifest, room),
    ...outcomeSections(report, room),
    ...sections.leftovers(manifest, hasArtifact, room),
    ...(report.notes ?? []),
    ...sections.facts(manifest),
    ...timeline,
    ...sections.verification(manifest, room),
    ...proposalSections(manifest, room),
    ...sections.denials(manifest, room),
    ...sections.warnings(warnings, room),
    ...sections.changedFiles(manifest, hasArtifact, room),
    ...sections.outputTail(report.tail, room),
    links(report),
  ].join('\n\n')
}

export const links = ({
  runUrl,
  artifactUrl,
}: Pick<TaskReport, 'runUrl' | 'artifactUrl'>): string =>
  [`[Run](${runUrl})`, ...(artifactUrl ? [`[Artifact](${artifactUrl})`] : [])].join(' · ')
