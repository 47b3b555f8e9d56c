// The one order in which work leaves the machine.
import type { Task } from '../record/task.js'
import { endsWithin } from '../system/clock.js'
import { outcomeOf } from '../task/ending-view.js'
import type { Effect, Publication } from './effect.js'
import { artifact, type JobArtifact } from './effects/artifact.js'
import { checkpoint } from './effects/checkpoint.js'
import { comments } from './effects/comments.js'
import { goal } from './effects/goal.js'
import { notify } from './effects/notify.js'
import { proposals } from './effects/proposals.js'
import { pullRequest } from './effects/pull-request.js'
import { push } from './effects/push.js'
import { release } from './effects/release.js'
import { all, type Progress, Walk } from './walk.js'

const EFFECTS: readonly Effect[] = [
  push,
  pullRequest,
  proposals,
  notify,
  checkpoint,
  artifact,
  comments,
  goal,
  release,
]

/** The artifact should record the delivery, so it waits this long for the pushes and for the pull requests. */
const PUSH_GRACE_MS = 15_000
const PULL_GRACE_MS = 5000

/**
 * Does each effect that is due for tasks that have ended, and may be called again at any time. A task
 * waits for no other, but for those that it needs, and starts when `prepare` is done with it. Returns
 * the errors that were thrown, each of which has left its task alone from then on.
 */
export async function publish(
  tasks: readonly Task[],
  publication: Publication,
  prepare: (task: Task) => Promise<void> = () => Promise.resolve(),
): Promise<string[]> {
  const walk = new Walk(publication)
  const start: Progress = new Map(
    tasks.map((task) => [task, walk.guard([task], () => prepare(task))]),
  )
  const past = new Map<Effect, Progress>()
  let progress = start
  for (const effect of EFFECTS) {
    progress = 'run' in effect ? walk.eachTask(effect, progress) : walk.allTasks(effect, progress)
    past.set(effect, progress)
  }

  /** If the delivery takes long, the artifact and the checkpoints are uploaded without waiting for it. */
  async function keepWorkMeanwhile(early: JobArtifact): Promise<void> {
    await all(start)
    await endsWithin(PUSH_GRACE_MS, all(past.get(push)))
    if (await endsWithin(PULL_GRACE_MS, all(past.get(notify)))) return
    // Finished work that is on its branch is safe already.
    const atRisk = tasks.filter(
      ({ state }) => outcomeOf(state)?.status !== 'completed' || !state.effects.delivery?.commit,
    )
    await Promise.all([
      early.uploadEarly(),
      ...atRisk.map((task) => walk.perform(checkpoint, task)),
    ])
  }
  await Promise.all([
    all(progress),
    publication.artifact && keepWorkMeanwhile(publication.artifact),
  ])
  return walk.errors
}
