// An edit notifies nobody, so an answer or a question is also a new comment. Earlier ones stay.
import { answeredThreads } from '../../agent/tools/reply-to-thread.js'
import type { Forge } from '../../forge/forge.js'
import { explainCommentError } from '../../forge/github/comments.js'
import { replyMarker } from '../../forge/github/marker.js'
import type { Task } from '../../record/task.js'
import { replyComment, type TaskReport } from '../../report/comment.js'
import { outcomeOf } from '../../task/ending-view.js'
import { isTaken } from '../../task/inbox-state.js'
import type { TaskState } from '../../task/state.js'
import { DONE } from '../effect.js'
import type { Posted } from './post.js'

interface Place {
  readonly thread: number
  readonly reviewThread?: number
}

/** Replies once in each place where something was asked of this run. `posts` are the task's own comments. */
export async function postReplies(
  task: Pick<Task, 'state' | 'warn' | 'apply' | 'api'>,
  { comments }: Forge,
  report: TaskReport,
  posts: readonly Posted[],
): Promise<void> {
  const { done, comments: own } = task.state.effects
  if (!comments || !own || done.replies || task.state.run.isSuperseded) return
  const seen = new Set<string>()
  for (const { thread, reviewThread } of placesOf(task.state, posts)) {
    const place = `${thread} ${reviewThread ?? ''}`
    const post = posts.find((one) => one.thread === thread)
    // A report that has only now been posted there is a new comment itself.
    if (seen.has(place) || (post && !post.before && reviewThread === undefined)) continue
    seen.add(place)
    if (reviewThread !== undefined && answeredThreads(task.state).includes(reviewThread)) continue
    const body = replyComment(
      report,
      replyMarker(own.marker, reviewThread),
      (post ?? posts[0])?.comment.url,
    )
    const inThread =
      reviewThread === undefined
        ? undefined
        : await comments.replyOnLine(thread, reviewThread, body).catch(() => undefined)
    if (inThread) continue
    await comments
      .create(thread, body)
      .catch((error: unknown) =>
        task.warn(`The reply could not be posted: ${explainCommentError(error, task.api)}`),
      )
  }
  // Each review thread gets a reply, which does not claim a fix that the agent has not reported.
  const { pull = 0, awaited = [] } = task.state.tools.toolScope ?? {}
  const answered = answeredThreads(task.state)
  const isComplete = outcomeOf(task.state)?.status === 'completed'
  for (const first of isComplete
    ? awaited.filter((one) => !answered.includes(one)).slice(0, 50)
    : []) {
    const url = posts.find(({ thread }) => thread === pull)?.comment.url ?? report.runUrl
    const body = `${replyMarker(own.marker, first)}\nThe agent has worked on this review, and left no reply here. [See what it did](${url}).`
    await comments
      .replyOnLine(pull, first, body)
      .catch((error: unknown) =>
        task.warn(`The reply could not be posted: ${explainCommentError(error, task.api)}`),
      )
  }
  task.apply({ kind: 'effect-done', name: 'replies', result: DONE })
}

function placesOf(state: TaskState, posts: readonly Posted[]): Place[] {
  const { request, restoredTurns = -1 } = state.run
  const { requests } = state.inbox
  const { turns } = state.agent
  const asked = [
    ...(request ? [request] : []),
    ...requests.filter((one) => isTaken(one) && !one.isAnswered),
  ].flatMap(({ thread, reviewThread }) => (thread === undefined ? [] : { thread, reviewThread }))
  const hasNewQuestion = outcomeOf(state)?.status === 'needs-input' && turns > restoredTurns
  // A follow-up that fails ends `follow`, and only a new comment tells anyone so.
  const endsFollowing =
    state.effects.comments?.marker.causes !== undefined &&
    !['completed', 'suspended'].includes(outcomeOf(state)?.status ?? '')
  if (asked.length === 0 && endsFollowing) return posts.slice(-1)
  return asked.length === 0 && hasNewQuestion ? posts.slice(0, 1) : asked
}
