import { formatMarker } from '../github/marker.js'
import type { RunMarker } from '../task/comment.js'
import { formatMinute } from '../task/text.js'
import { heading } from './heading.js'

export function startComment(
  name: string,
  marker: RunMarker,
  liveLogUrl: string,
  isAfterLostRun: boolean,
): string {
  return [
    `${formatMarker({ ...marker, status: 'running' })}\n${heading(name, 'running')}`,
    `Started at ${formatMinute(marker.startedAtMs)} UTC. [Follow the live log](${liveLogUrl}). This comment will show the result.`,
    ...(isAfterLostRun ? ['The run before this one had not reported an ending.'] : []),
  ].join('\n\n')
}

/** Takes the place of a start comment whose run never came back. */
export function lostComment(body: string, marker: RunMarker, runUrl: string): string {
  const name = /^### \S+ Longhaul `([^`]*)`/m.exec(body)?.[1] ?? 'task'
  return [
    `${formatMarker({ ...marker, status: 'failed' })}\n${heading(name, 'failed', 'monitor-lost')}`,
    `[The run](${runUrl}) ended without a report: its runner was lost, or the job was killed. Run it again, and keep the job's \`timeout-minutes\` above \`deadline\`.`,
  ].join('\n\n')
}
