// All that is remembered of a followed pull request is in the markers of Longhaul's own comments.
import type { MarkedComment } from '../../forge/github/comments.js'
import { statusOf } from '../../forge/github/errors.js'
import { closedIssueIn, handOverMarker, type Marker } from '../../forge/github/marker.js'
import type { Pull } from '../../forge/github/pulls.js'
import { beforeRerun } from '../../record/marker.js'
import { COMMENT_BYTES } from '../../report/comment.js'
import { handOverComment, hasFollowNote, withFollowNote } from '../../report/follow.js'
import type { Standing } from '../../task/follow.js'
import { keyOfName } from '../../task/identity.js'
import type { EventContext } from '../event-context.js'
import { defaultName } from '../new-task.js'

export interface FollowedPull {
  readonly pull: Pull
  /** The markers of the tasks that have worked on it, there and on its issue. */
  readonly markers: readonly Marker[]
  /** The markers of the last run. */
  readonly newest: readonly [Marker, ...Marker[]]
  /** Of those tasks' comments, the newest on each thread, and any other that says how the checks stand. */
  readonly reports: readonly MarkedComment[]
}

/** Undefined unless this token's account has reported a push to the pull request. */
export async function readFollowed(
  { forge: { comments }, run }: EventContext,
  pull: Pull,
): Promise<FollowedPull | undefined> {
  const newestFirst = (a: MarkedComment, b: MarkedComment): number =>
    b.marker.startedAtMs - a.marker.startedAtMs
  // A task that only reads the pull request, such as a review, has no say in this.
  const onPull = (await comments.listOwn(pull.number))
    .filter(({ marker }) => marker.head !== undefined || marker.key === keyOfPull(pull))
    .sort(newestFirst)
  if (!onPull.some(({ marker }) => marker.head !== undefined)) return undefined
  const issue = closedIssueIn(pull.body)
  const onIssue = (issue === undefined ? [] : await comments.listOwn(issue).catch(unlessDeleted))
    .filter(({ marker }) => onPull.some((other) => other.marker.key === marker.key))
    .sort(newestFirst)
  const [last, ...others] = [...onPull, ...onIssue]
    .sort(newestFirst)
    .map(({ marker }) => beforeRerun(marker, run))
  if (!last) return undefined
  return {
    pull,
    markers: [last, ...others],
    newest: [last, ...others.filter(({ startedAtMs }) => startedAtMs === last.startedAtMs)],
    reports: [onPull, onIssue].flatMap((all) =>
      all.filter(({ body }, index) => index === 0 || hasFollowNote(body)),
    ),
  }
}

const keyOfPull = ({ number }: Pull): string => keyOfName(defaultName({ number, isPull: true }))

function unlessDeleted(error: unknown): MarkedComment[] {
  if (![404, 410].includes(statusOf(error) ?? 0)) throw error
  return []
}

/** Makes the task's comments say where the pull request stands. */
export async function showStanding(
  { forge: { comments }, inputs }: EventContext,
  { pull, reports, newest: [last] }: FollowedPull,
  standing: Standing,
): Promise<void> {
  for (const report of reports) {
    const text = withFollowNote(report.body, standing)
    if (text !== report.body && Buffer.byteLength(text) <= COMMENT_BYTES + 500)
      await comments.editIfUnchanged(report, text)
  }
  if (standing.kind !== 'handed-over') return
  const marker = handOverMarker(last)
  if ((await comments.list(pull.number)).some(({ body }) => body.startsWith(marker))) return
  const text = handOverComment(marker, standing, comments.runUrl, inputs.settings.triggerPhrase)
  await comments.create(pull.number, text)
}
