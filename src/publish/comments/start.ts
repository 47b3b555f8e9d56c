import type { Forge } from '../../forge/forge.js'
import type { ForgeContext } from '../../forge/job-context.js'
import { markerOf } from '../../record/marker.js'
import type { Task } from '../../record/task.js'
import { runningComment, type RunningReport } from '../../report/running-comment.js'
import { postComments } from './post.js'

/** Says in the task's comments that it runs. */
export async function postStartComments(task: Task, { forge, warn }: ForgeContext): Promise<void> {
  const { comments } = task.state.effects
  const { isLive } = task.state.run
  const { workspace } = task.state.work
  if (!comments) return
  const { marker: run } = comments
  // A live task listens on its pull request too, and the comment there tells other runs so.
  const pull = isLive ? workspace?.destination?.branch.openPull?.number : undefined
  const { posts } = await postComments(task, forge, warn, pull, (before) =>
    runningComment({
      ...headOf(task, forge),
      marker: markerOf(task.state, run, 'running', before),
      isAfterLostRun: before?.status === 'running' && before.startedAtMs !== run.startedAtMs,
    }),
  )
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
  { spec, sanitize }: Pick<Task, 'spec' | 'sanitize'>,
  { jobLogUrl }: Forge,
): Pick<RunningReport, 'name' | 'jobLogUrl' | 'triggerPhrase'> => ({
  name: sanitize(spec.identity.name),
  jobLogUrl,
  triggerPhrase: spec.settings.triggerPhrase,
})
