import type { Forge } from '../../forge/forge.js'
import {
  type Comment,
  type Comments,
  explainCommentError,
  type MarkedComment,
  withMarker,
} from '../../forge/github/comments.js'
import { unlessGone } from '../../forge/github/errors.js'
import type { Marker } from '../../forge/github/marker.js'
import { isOfLaterRun } from '../../record/owner.js'
import type { Task } from '../../record/task.js'
import { correctIfLost } from '../../report/running-comment.js'
import type { CommentTarget, RunMarker } from '../../task/comment.js'

export interface Posted {
  readonly thread: number
  readonly comment: Comment
  /** The comment's marker until now, if it was there already. */
  readonly before: Marker | undefined
}

/**
 * Makes the task's comments say `body`: those that it has, and one on `pull` if it has none there.
 * `isWhole` is false if one of them could not be posted.
 */
export async function postComments(
  { state, apply }: Pick<Task, 'state' | 'apply'>,
  forge: Forge,
  warn: (message: string) => void,
  pull: number | null | undefined,
  body: (before: Marker | undefined) => string,
): Promise<{ posts: Posted[]; isWhole: boolean }> {
  if (!state.effects.comments) return { posts: [], isWhole: true }
  const { marker, targets: known } = state.effects.comments
  const onPull = pull && !known.some(({ thread }) => thread === pull) ? [{ thread: pull }] : []
  const targets: CommentTarget[] = []
  const posts: Posted[] = []
  for (const target of [...known, ...onPull]) {
    const posted = await postComment(forge, warn, marker, target, body)
    targets.push(posted ? { thread: posted.thread, commentId: posted.comment.id } : target)
    if (posted) posts.push(posted)
  }
  apply({ kind: 'commented', targets })
  return { posts, isWhole: posts.length === targets.filter(({ thread }) => thread).length }
}

/**
 * Makes the task's one comment on a thread say `body`, unless a later run has taken it over.
 * Returns nothing where there is no thread, or after a warning.
 */
async function postComment(
  forge: Forge,
  warn: (message: string) => void,
  ours: RunMarker,
  { thread: known, branch = '', commentId }: CommentTarget,
  body: (before: Marker | undefined) => string,
): Promise<Posted | undefined> {
  const { comments } = forge
  if (!comments) return undefined
  if (!forge.auth) {
    warn('No comment was posted: `github-token` is empty. Give one, or set `comment: false`.')
    return undefined
  }
  try {
    const thread =
      known ?? (await forge.pulls?.listFrom(branch))?.find(({ isOpen }) => isOpen)?.number
    if (thread === undefined) return undefined
    const own = await ownComments(comments, thread, ours, commentId)
    const mine = chooseComment(own, ours, commentId)
    const others = own.filter((comment) => comment !== mine)
    const before = mine?.marker
    if (mine && isOfLaterRun(mine.marker, ours)) {
      warn('A later run of this task has taken over its comment, so this run leaves it alone.')
      return { thread, comment: mine, before }
    }
    const text = body(before)
    const edited = mine && (await comments.edit(mine.id, text).catch(unlessGone))
    const posted = edited ?? (await comments.create(thread, text))
    if (!edited && commentId !== undefined && !others.some(({ id }) => id === commentId))
      warn("The task's comment was deleted while it ran, so a new one was posted.")
    for (const other of others) await correctIfLost(comments, other).catch(() => undefined)
    return { thread, comment: posted, before }
  } catch (error) {
    warn(`The comment could not be posted: ${explainCommentError(error, forge.api)}`)
    return undefined
  }
}

/** A comment whose id is known is read alone, however long its thread is. */
async function ownComments(
  comments: Comments,
  thread: number,
  ours: RunMarker,
  commentId: number | undefined,
): Promise<MarkedComment[]> {
  const known =
    commentId === undefined ? undefined : await comments.read(commentId).catch(unlessGone)
  const marked = known ? withMarker(known) : []
  return chooseComment(marked, ours, commentId) ? marked : comments.listOwn(thread)
}

/**
 * Jobs that call one reusable workflow look alike from inside it, and so have one key. Within a run
 * their ids tell them apart, and each takes a comment that no other has.
 */
function chooseComment(
  own: readonly MarkedComment[],
  ours: RunMarker,
  commentId: number | undefined,
): MarkedComment | undefined {
  const free = own.filter(({ marker: { key, runId, runAttempt, jobId } }) => {
    const isSiblings =
      runId === ours.runId && runAttempt === ours.runAttempt && jobId !== ours.jobId
    return key === ours.key && !isSiblings
  })
  return free.find(({ id }) => id === commentId) ?? free[0]
}
