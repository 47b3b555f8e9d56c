import type { Spot } from '../action/posting.js'
import type { Comments, OwnComment } from '../github/comments.js'
import { readMarker, type RunMarker } from '../github/marker.js'
import { retrying, unlessGone } from '../github/retry.js'
import { runUrl, type WorkflowRun } from '../github/workflow-run.js'
import type { Settings } from '../options/settings.js'
import { lostComment } from '../report/comment.js'

export interface Audience {
  readonly job: WorkflowRun
  readonly token: string | undefined
  readonly settings: Pick<Settings, 'comment'>
  readonly warn: (message: string) => void
}

/**
 * Makes the task's one comment say `body`, which is told whether the comment still said "running".
 * Returns nothing where there is no thread, or after a warning.
 */
export async function postComment(
  { job, token, settings, warn }: Audience,
  stamp: RunMarker,
  { thread: known, commentId }: Spot,
  limitMs: number,
  body: (wasRunning: boolean) => string,
): Promise<OwnComment | undefined> {
  if (!settings.comment || (known === undefined && job.pushedBranch === undefined)) return undefined
  if (token === undefined) {
    warn('No comment was posted: `github-token` is empty. Give one, or set `comment: false`.')
    return undefined
  }
  const { connect, explainFailure } = await import('../github/comments.js')
  try {
    return await retrying(limitMs, async (signal) => {
      const comments = connect(job, token, signal)
      const thread = known ?? (await comments.findPull(job.pushedBranch ?? ''))
      if (thread === undefined) return undefined
      const own = await comments.listOwn(thread, (text) => readMarker(text) !== undefined)
      const mine = chooseComment(own, stamp, commentId)
      const marker = mine && readMarker(mine.body)
      if (marker && marker.started > stamp.started && marker.run !== stamp.run) {
        warn('A later run of this task has taken over its comment, so this run leaves it alone.')
        return mine
      }
      const text = body(marker?.status === 'running' && marker.started !== stamp.started)
      const edited = mine && (await comments.edit(mine.id, text).catch(unlessGone))
      const posted = edited ?? (await comments.create(thread, text))
      if (
        !edited &&
        commentId !== undefined &&
        !own.some((other) => other !== mine && other.id === commentId)
      ) {
        warn("The task's comment was deleted while it ran, so a new one was posted.")
      }
      await correctLostRuns(
        comments,
        job,
        own.filter((comment) => comment !== mine),
      )
      return posted
    })
  } catch (error) {
    warn(`The comment could not be posted: ${explainFailure(error)}`)
    return undefined
  }
}

/**
 * Jobs that call one reusable workflow look alike from inside it, and so have one key. Within a run
 * their ids tell them apart, and each takes a comment that no other has.
 */
function chooseComment(
  own: readonly OwnComment[],
  stamp: RunMarker,
  commentId: number | undefined,
): OwnComment | undefined {
  const free = own.filter(({ body }) => {
    const { key, run, attempt, job } = readMarker(body) ?? {}
    const isSiblings = run === stamp.run && attempt === stamp.attempt && job !== stamp.job
    return key === stamp.key && !isSiblings
  })
  return free.find(({ id }) => id === commentId) ?? free[0]
}

/** Another task's comment may say "running" for good if its runner was lost. */
async function correctLostRuns(
  comments: Comments,
  job: WorkflowRun,
  others: readonly OwnComment[],
): Promise<void> {
  for (const { id, body } of others) {
    const marker = readMarker(body)
    if (marker?.status !== 'running' || !(await comments.isLost(marker))) continue
    // It may have reported since the list was made, and its report must not be lost.
    if ((await comments.read(id).catch(() => undefined))?.body !== body) continue
    await comments
      .edit(id, lostComment(body, marker, runUrl(job, marker.run)))
      .catch(() => undefined)
  }
}
