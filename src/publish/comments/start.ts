import type { Forge } from '../../forge/forge.js'
import type { ForgeContext } from '../../forge/job-context.js'
import { markerOf } from '../../record/marker.js'
import type { Task } from '../../record/task.js'
import { runningComment, type RunningReport } from '../../report/running-comment.js'
import type { CommentTarget } from '../../task/comment.js'
import { postComment, type Posted } from './post.js'

/** Says in the task's comments that it runs. */
export async function postStartComments(task: Task, { forge, warn }: ForgeContext): Promise<void> {
  const { comments } = task.state.effects
  const { isLive } = task.state.run
  const { workspace } = task.state.work
  if (!comments) return
  const { marker: run } = comments
  // A live task listens on its pull request too, and the comment there tells other runs so.
  const pull = isLive && workspace?.destination?.branch.openPull?.number
  const onPull =
    pull && !comments.targets.some(({ thread }) => thread === pull) ? [{ thread: pull }] : []
  const targets: CommentTarget[] = []
  const posts: Posted[] = []
  for (const target of [...comments.targets, ...onPull]) {
    const posted = await postComment(forge, warn, run, target, (before) =>
      runningComment({
        ...headOf(task, forge),
        marker: markerOf(task.state, run, 'running', before),
        isAfterLostRun: before?.status === 'running' && before.startedAtMs !== run.startedAtMs,
      }),
    )
    targets.push({
      ...target,
      thread: posted?.thread ?? target.thread,
      commentId: posted?.comment.id,
    })
    if (posted) posts.push(posted)
  }
  task.apply({ kind: 'commented', targets })
  task.apply({
    kind: 'listening',
    fromMs: comments.triggeredAtMs ?? posts[0]?.comment.editedAtMs,
    pastRequests: posts.flatMap(({ before }) => [
      ...(before?.handled ?? []),
      ...(before?.asked ?? []),
    ]),
  })
}

export const headOf = (
  { spec, sanitize }: Task,
  { liveLogUrl }: Forge,
): Pick<RunningReport, 'name' | 'liveLogUrl' | 'triggerPhrase'> => ({
  name: sanitize(spec.identity.name),
  liveLogUrl,
  triggerPhrase: spec.settings.triggerPhrase,
})
