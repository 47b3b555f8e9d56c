// The order in which work leaves the runner. Each step is recorded in the task's state, and is not repeated.
import pLimit from 'p-limit'
import type { ForgeContext } from '../forge/job-context.js'
import { deleteRecords, openPullRequest, pushBranch } from '../publish/delivery/deliver.js'
import { hasUnpushedWork, JobArtifact } from '../publish/effects/artifact.js'
import { storeCheckpoint } from '../publish/effects/checkpoint.js'
import { notify } from '../publish/effects/notify.js'
import { carryOutProposals } from '../publish/effects/proposals.js'
import type { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import { within } from '../system/clock.js'
import { Delivery } from '../task/manifest.js'
import { outcomeOf } from '../task/state.js'
import type { ForTask } from './open-tasks.js'

/** Publishes a task as soon as it has ended. */
export async function publishTask(
  task: Task,
  context: ForgeContext,
  notifySignal: AbortSignal,
): Promise<void> {
  await openPullRequest(task, context.forge, await pushBranch(task, context.forge))
  await carryOutProposals(task, context.forge)
  await notify(task, notifySignal)
  await storeCheckpoint(task, context)
}

/** Publishes a task of a live batch while others still run. What is missing then is left to the last step. */
export async function publishEarly(
  task: Task,
  context: ForgeContext,
  notifySignal: AbortSignal,
): Promise<void> {
  const { writer } = task
  await openPullRequest(task, context.forge, await pushBranch(task, context.forge))
  if (task.state.delivery?.is_repeatable) {
    await storeCheckpoint(task, context)
    writer.note({ effects: { isDeliveryDue: true, isCheckpointStored: undefined } })
    return
  }
  await carryOutProposals(task, context.forge)
  await Promise.all([notify(task, notifySignal), storeCheckpoint(task, context)])
  await (await import('../publish/comments/final.js')).postFinalComments(task, context.forge, [])
  await deleteRecords([task], context.forge).catch(() => undefined)
  // Work that is only in the artifact gets the link to that, once there is one.
  const { changes } = task.state
  if (hasUnpushedWork(task.state) || changes?.leftovers)
    writer.note({ effects: { commentUrl: undefined } })
}

/** Settling takes the CPU, and the other two mostly wait for GitHub. */
const AT_ONCE = { settling: 4, pushing: 16, checkpoints: 6 }

/** The artifact is to record the delivery, so it waits this long for the pushes, and then for the rest. */
const PUSH_GRACE_MS = 15_000
const PULL_GRACE_MS = 5000

export interface Publication {
  readonly job: Job
  readonly tasks: readonly Task[]
  readonly attempt: ForTask
  /** Makes a task's files final. */
  readonly settle: (task: Task) => Promise<void>
  readonly artifact: JobArtifact
  readonly pushSignal: AbortSignal | undefined
}

/**
 * Delivers all tasks and stores their checkpoints. The branches go out together, and no push waits
 * for a pull request. If the delivery takes long, the artifact and the checkpoints go ahead of it.
 */
export async function publishAll(publication: Publication, context: ForgeContext): Promise<void> {
  const { job, tasks, attempt, settle, artifact, pushSignal } = publication
  const { forge } = context
  const [settling, pushing, storing] = [
    pLimit(AT_ONCE.settling),
    pLimit(AT_ONCE.pushing),
    pLimit(AT_ONCE.checkpoints),
  ]
  const pushes = new Map<string, Promise<unknown>>()
  const steps = tasks.map((task) => {
    const settled = settling(() => attempt(task, () => settle(task)))
    // A dependant's work goes on top of the branches of its needs.
    const before = job.needsOf(task.directory).flatMap(({ path }) => pushes.get(path) ?? [])
    const pushed = Promise.all([settled, ...before]).then(() =>
      pushing(() => attempt(task, () => pushBranch(task, forge, pushSignal))),
    )
    pushes.set(task.directory.path, pushed)
    return { task, settled, pushed }
  })
  const delivered = (async () => {
    for (const { task, pushed } of steps) {
      const branch = await pushed
      await attempt(task, () => openPullRequest(task, forge, branch))
      await attempt(task, () => carryOutProposals(task, forge))
      await attempt(task, () => notify(task, undefined))
    }
  })()

  const storedWith = new Map<Task, Delivery | undefined>()
  const store = (task: Task): Promise<void> =>
    storing(async () => {
      const isOutdated = storedWith.has(task) && storedWith.get(task) !== task.state.delivery
      storedWith.set(task, task.state.delivery)
      await attempt(task, () => storeCheckpoint(task, context, isOutdated))
    })
  await Promise.all(steps.map(({ settled }) => settled))
  await endsWithin(PUSH_GRACE_MS, Promise.all(steps.map(({ pushed }) => pushed)))
  if (!(await endsWithin(PULL_GRACE_MS, delivered))) {
    // Of finished work on its branch, only the conversation would be lost.
    const atRisk = tasks.filter(
      ({ state }) => outcomeOf(state)?.status !== 'completed' || !state.delivery?.commit,
    )
    await Promise.all([artifact.uploadEarly(), ...atRisk.map(store), delivered])
  }
  await Promise.all(tasks.map(store))
}

const endsWithin = (limitMs: number, work: Promise<unknown>): Promise<boolean> =>
  within(limitMs, work).then(
    () => true,
    () => false,
  )
