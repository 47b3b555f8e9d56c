import type { ForgeContext } from '../context/job-context.js'
import { startComment } from '../report/start-comment.js'
import type { Task } from '../store/task.js'
import { postComment } from './post-comment.js'

/** Says in the task's comments that it runs. */
export async function postStartComments(task: Task, { forge, warn }: ForgeContext): Promise<void> {
  const { comments } = task.state
  if (!comments) return
  const { marker } = comments
  const name = task.sanitize(task.spec.identity.name)
  const targets = []
  for (const target of comments.targets) {
    const comment = await postComment(forge, warn, marker, target, (wasRunning) =>
      startComment(name, marker, forge.liveLogUrl, wasRunning),
    )
    targets.push({ ...target, commentId: comment?.id })
  }
  task.writer.note({ comments: { marker, targets } })
}
