// All that is remembered of a followed pull request is in the markers of Longhaul's own comments.
import { ACTIONS_LOGIN } from '../../forge/github/accounts.js'
import { type MarkedComment, withMarker } from '../../forge/github/comments.js'
import { statusOf } from '../../forge/github/errors.js'
import {
  closedIssueIn,
  handOverMarker,
  type Marker,
  withMarkerChanged,
} from '../../forge/github/marker.js'
import type { Pull } from '../../forge/github/pulls.js'
import { beforeRerun } from '../../record/marker.js'
import { COMMENT_BYTES } from '../../report/comment.js'
import { followNote, handOverComment, hasFollowNote, withFollowNote } from '../../report/follow.js'
import type { Standing } from '../../task/follow.js'
import { keyOfName } from '../../task/identity.js'
import type { Vouched } from '../brief/linked-issues.js'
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

/** Undefined unless Longhaul has reported a push to the pull request. */
export async function readFollowed(
  { forge: { comments, ownLogin }, run }: EventContext,
  pull: Pull,
): Promise<FollowedPull | undefined> {
  // One task may be begun as an App, and finished by a workflow that has only the job's token.
  const listOurs = async (thread: number): Promise<MarkedComment[]> => {
    const marked = (await comments.list(thread)).flatMap(withMarker)
    const logins = [
      ACTIONS_LOGIN,
      marked.length > 0 && (await ownLogin()),
      pull.author.isBot && pull.author.login,
    ]
    return marked.filter(({ author }) => logins.includes(author.login))
  }
  const newestFirst = (a: MarkedComment, b: MarkedComment): number =>
    b.marker.startedAtMs - a.marker.startedAtMs
  // A task that only reads the pull request, such as a review, has no say in this.
  const onPull = (await listOurs(pull.number))
    .filter(({ marker }) => marker.head !== undefined || marker.key === keyOfPull(pull))
    .sort(newestFirst)
  if (!onPull.some(({ marker }) => marker.head !== undefined)) return undefined
  const issue = closedIssueIn(pull.body)
  const onIssue = (issue === undefined ? [] : await listOurs(issue).catch(unlessDeleted))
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

/** What a look at the pull request adds to its note, and to the markers. */
export interface Findings {
  readonly remarks?: readonly string[]
  readonly remembered?: Partial<Marker>
}

const keyOfPull = ({ number }: Pull): string => keyOfName(defaultName({ number, isPull: true }))

function unlessDeleted(error: unknown): MarkedComment[] {
  if (![404, 410].includes(statusOf(error) ?? 0)) throw error
  return []
}

/** Whether the pull request's last commit is Longhaul's. */
export const isOwnHead = ({ markers, pull }: FollowedPull): boolean =>
  markers.some(({ head, restacked = [] }) => [head, ...restacked].includes(pull.head))

/** The issue that the pull request was made for, and when someone who may start a task took it on. */
export function originOf({ pull, markers }: FollowedPull): Vouched | undefined {
  const number = closedIssueIn(pull.body)
  const atMs = Math.min(
    ...markers.map(({ requestedAtMs, startedAtMs }) => requestedAtMs ?? startedAtMs),
  )
  return number === undefined ? undefined : { number, atMs }
}

/** Changes the markers of the task's comments, and their note if one is given. */
export async function editReports(
  { forge: { comments } }: EventContext,
  { reports }: FollowedPull,
  changes: Partial<Marker>,
  note?: string,
): Promise<void> {
  for (const report of reports) {
    const marked =
      Object.keys(changes).length > 0 ? withMarkerChanged(report, changes) : report.body
    const text = note === undefined ? marked : withFollowNote(marked, note)
    if (text !== report.body && Buffer.byteLength(text) <= COMMENT_BYTES + 500)
      await comments.editIfUnchanged(report, text)
  }
}

/** Makes the task's comments say where the pull request stands. */
export async function showStanding(
  context: EventContext,
  followed: FollowedPull,
  standing: Standing,
  { remarks, remembered = {} }: Findings = {},
): Promise<void> {
  const {
    forge: { comments },
    inputs,
  } = context
  const {
    pull,
    newest: [last],
  } = followed
  await editReports(context, followed, remembered, followNote(standing, remarks))
  if (standing.kind !== 'handed-over') return
  const marker = handOverMarker(last)
  if ((await comments.list(pull.number)).some(({ body }) => body.startsWith(marker))) return
  const text = handOverComment(marker, standing, comments.runUrl, inputs.settings.triggerPhrase)
  await comments.create(pull.number, text)
}
