// A comment starts a run of its own even if a live task reads it. That run finds out here who does the work.
import { type MarkedComment, withMarker } from '../forge/github/comments.js'
import { unlessGone } from '../forge/github/errors.js'
import { react } from '../forge/github/issues.js'
import { isRerun } from '../forge/github/workflow-run.js'
import { trustedMarkers } from '../record/marker.js'
import { stoppedComment } from '../report/running-comment.js'
import { sleep } from '../system/clock.js'
import { type Outcome, skipped } from '../task/outcome.js'
import type { RequestLink } from '../task/request.js'
import type { EventContext } from './event-context.js'
import type { Trigger } from './trigger.js'

/** A live run looks for comments every ten seconds, and says in its marker that it has heard one. */
const HEARING_MS = 45_000
const PAUSES_MS = { first: 1000, longest: 30_000 }

/** Waits for as long as a live run may still take the request. Returns whether one has. */
export async function isHandledLive(
  context: EventContext,
  { key, thread }: RequestLink & { readonly thread: number },
  hearingMs = HEARING_MS,
): Promise<boolean> {
  const { comments } = context.forge
  // A person who presses "Re-run" wants the request done again.
  if (isRerun(context.run)) return false
  let marked = await trustedMarkers(context, await comments.list(thread))
  const startedAtMs = Date.now()
  for (let pauseMs = PAUSES_MS.first; ; pauseMs = Math.min(1.5 * pauseMs, PAUSES_MS.longest)) {
    const listening: MarkedComment[] = []
    for (const comment of marked) {
      const { status, isLive, handled, heard, asked } = comment.marker
      if (asked?.includes(key) && status === 'completed') return true
      const isAlive = async (): Promise<boolean> =>
        status === 'running' && !(await comments.isLost(comment.marker))
      // What a lost run has taken is in its checkpoint, from which this run then goes on.
      if (handled?.includes(key)) return status !== 'running' || isAlive()
      const mayTake = heard?.includes(key) || Date.now() - startedAtMs < hearingMs
      if (isLive && mayTake && (await isAlive())) listening.push(comment)
    }
    if (listening.length === 0) return false
    if (pauseMs === PAUSES_MS.first)
      context.log('Longhaul: the task is running, and may take this request. Waiting for that.\n')
    await sleep(pauseMs)
    comments.forget(thread)
    const now = await Promise.all(listening.map(({ id }) => comments.read(id).catch(unlessGone)))
    marked = now.flatMap((comment) => (comment ? withMarker(comment) : []))
  }
}

/** Keeps the tasks on a thread that have not completed, or may be followed, from being woken. Starts nothing. */
export async function stopTasksOn(
  { forge: { api, comments }, event }: EventContext,
  { subject, reactTo }: Trigger,
): Promise<Outcome> {
  const unfinished = (await comments.listOwn(subject.number)).filter(
    ({ marker }) => marker.status !== 'completed' || marker.head !== undefined,
  )
  for (const { id, body, marker } of unfinished.filter((one) => !one.marker.isStopped))
    await comments.edit(id, stoppedComment(body, marker, event.sender?.login ?? ''))
  const running = unfinished.find(({ marker }) => marker.status === 'running')?.marker
  if (unfinished.length > 0 && !running) await react(api, reactTo).catch(() => undefined)
  const message = running
    ? `The task's run does not read comments. To stop it now, cancel ${comments.runUrl(running.runId)}`
    : 'No task is running here, and none will be woken until someone asks again.'
  return skipped('stopped', message)
}
