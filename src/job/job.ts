// The whole flow, from the request to the last report. The command runs the three stages one after
// the other, and the action runs each in a step of its own. A single task is a batch of one.
import pLimit from 'p-limit'
import type { ForgeContext, JobContext, LiveContext } from '../forge/job-context.js'
import type { Settings } from '../options/settings.js'
import type { TaskSpec } from '../options/task-spec.js'
import { postStartComments } from '../publish/comments/start.js'
import { deleteRecords } from '../publish/delivery/deliver.js'
import { JobArtifact } from '../publish/effects/artifact.js'
import { notify } from '../publish/effects/notify.js'
import type { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import { Steering, stopOutcome } from '../request/mailbox-listener.js'
import type { Candidate, NewTask } from '../request/new-task.js'
import { chooseTasks } from '../request/shard.js'
import { aborted, abortsAfter, withTimeLimit } from '../system/clock.js'
import { type Outcome, overMaxTasks } from '../task/outcome.js'
import { repositoryCache } from '../work/repository.js'
import { cannotStart, createTask } from './create-task.js'
import { endTask, settleTask } from './finish-task.js'
import { heldBack, oncePerCheckout } from './needs.js'
import { openTasks } from './open-tasks.js'
import { publishAll, publishEarly, publishTask } from './publish-tasks.js'
import { runTask } from './run-task.js'
import { schedule, type Turn } from './scheduler.js'

/** Returns the path of the Claude Code for a task that names none. It installs what is missing, once. */
export type FindClaude = (spec: TaskSpec) => Promise<string | undefined>

/**
 * Stage 1: creates the tasks, and says that they have begun. Returns those that will start.
 * Installing takes longest, so all else happens beside it, and `readMore` too.
 */
export async function prepareJob(
  job: Job,
  candidates: readonly Candidate[],
  settings: Settings,
  context: ForgeContext,
  findClaude: FindClaude,
  readMore?: (starting: readonly Task[]) => Promise<void>,
): Promise<readonly Task[]> {
  const installs: Promise<unknown>[] = []
  const installFor = (spec: TaskSpec): void => {
    installs.push(findClaude(spec).catch(() => undefined))
  }
  try {
    // A single task mostly starts. A batch often has nothing to do, and waits for one that does.
    const single = job.isBatch ? undefined : candidates[0]?.task
    if (single && !single.outcome) installFor(single.spec)
    const starting = await createTasks(job, candidates, settings, context, installFor)
    // From here on there is something to report, whatever happens.
    job.savePlan()
    if (goesLive(starting, settings, context)) {
      const live = { checkpointIntervalMs: settings.checkpointIntervalMs }
      for (const { writer } of starting) writer.note({ live })
    }
    for (const task of starting) await postStartComments(task, context)
    await readMore?.(starting)
    for (const task of starting) task.writer.note({ claudePath: await findClaude(task.spec) })
    return starting
  } finally {
    await Promise.all(installs)
  }
}

async function createTasks(
  job: Job,
  candidates: readonly Candidate[],
  settings: Settings,
  context: ForgeContext,
  onStarting: (spec: TaskSpec) => void,
): Promise<Task[]> {
  const repositoryAt = oncePerCheckout(repositoryCache(job.private('fetched-'), context))
  const starting: Task[] = []
  const listed = new Map<string, Task>()
  const needed = new Set(candidates.flatMap(({ task }) => task.spec.target.needs ?? []))
  for (const candidate of chooseTasks(candidates, settings)) {
    const newTask = await lookUp(candidate, starting.length < settings.maxTasks, settings, context)
    if (!newTask) continue
    const { identity, target } = candidate.task.spec
    const needs = (target.needs ?? []).flatMap((name) => listed.get(name) ?? [])
    const isNeeded = needed.has(identity.name)
    const task = await createTask(
      { ...newTask, isNeeded },
      job,
      repositoryAt,
      context,
      heldBack(needs),
    )
    job.addNeeds(
      task.directory,
      needs.map(({ directory }) => directory),
    )
    listed.set(identity.name, task)
    if (task.state.phase.kind === 'finished') continue
    starting.push(task)
    onStarting(task.spec)
  }
  return starting
}

/** One monitor runs all tasks, so it holds the tokens only if none of them could read those. */
function goesLive(
  tasks: readonly Task[],
  { live, dryRun }: Settings,
  { forge, warn }: ForgeContext,
): boolean {
  if (live === false || dryRun || !forge.auth) return false
  const isSafe = tasks.every(({ state }) => state.isolation?.level === 'full')
  if (live === true && !isSafe) {
    warn(
      "With `live: true` and no full isolation, the agent can read the GitHub token, the artifact token and `checkpoint-key` from the monitor's process. Set `isolation: required`.",
    )
  }
  return isSafe || live === true
}

async function lookUp(
  { task, lookUp: look, isUnlisted }: Candidate,
  hasRoom: boolean,
  { maxTasks }: Settings,
  context: JobContext,
): Promise<NewTask | undefined> {
  if (!hasRoom) return isUnlisted ? undefined : { ...task, outcome: overMaxTasks(maxTasks) }
  if (!look) return task
  return look().catch((error: unknown) => ({ ...task, outcome: cannotStart(error, context) }))
}

/** How long `notify` may run after a cancel. Stopping it can take one more second of the runner's seven. */
const NOTIFY_CUTOFF_MS = 5000

/** Stage 2: sees every task through to its end, some at a time. */
export async function runJob(
  job: Job,
  context: JobContext,
  onTaskEnd?: (task: Task) => Promise<void> | void,
): Promise<void> {
  const cutoff = abortsAfter(context.cancel, NOTIFY_CUTOFF_MS)
  const { forge } = context
  const run = async (task: Task, turn: Turn): Promise<void> => {
    // Only the command has a forge here. In the action, people steer a task through its thread.
    const steering = forge && new Steering(task, turn.halt)
    const halt = steering?.halt ?? turn.halt
    await runTask(task, { ...turn, halt, watcher: steering }).finally(() => steering?.close())
    await endTask(task, halt.signal)
    if (task.spec.settings.dryRun) return
    if (forge) await publishTask(task, { ...context, forge }, cutoff)
    // Work that is to be delivered has not ended until it is.
    else if (!task.state.workspace?.destination) await notify(task, cutoff)
    await onTaskEnd?.(task)
  }
  await schedule(job, context, run, forge && stopOutcome)
}

/** How long the live step waits at its end for deliveries that are under way. The last step does the rest. */
const HANDOVER_MS = 20_000

/**
 * Stage 2 of a live job, whose monitor holds the tokens. All that talks to GitHub runs beside the
 * tasks, so that no agent waits for it.
 */
export async function runLiveJob(
  job: Job,
  context: LiveContext,
  onTaskEnd: (task: Task) => Promise<void>,
): Promise<void> {
  const cutoff = abortsAfter(context.cancel, NOTIFY_CUTOFF_MS)
  const live = new (await import('./thread-watch.js')).LiveJob(context, job.isBatch)
  const publishing = new Map<string, Promise<unknown>>()
  let left = job.plan.folders.length
  await schedule(job, context, async (task, turn) => {
    const session = live.join(task, turn.halt)
    const watched = { ...turn, halt: session.halt, watcher: session }
    await runTask(task, watched).finally(() => {
      session.leave()
    })
    await endTask(task, watched.halt.signal)
    if (!task.state.workspace?.destination) await notify(task, cutoff)
    // What ends last, or after a cancel, is published by the next step, which cannot be cut short.
    const isEarly = --left > 0 && task.state.isScheduled && !context.cancel.aborted
    // A dependant's work goes on top of the branches of its needs, so those go out first.
    const before = job.needsOf(task.directory).flatMap(({ path }) => publishing.get(path) ?? [])
    const published = Promise.all([session.settled(), ...before]).then(() =>
      isEarly ? publishEarly(task, context, cutoff) : undefined,
    )
    publishing.set(
      task.directory.path,
      published
        .finally(() => task.sandbox.close().then(() => onTaskEnd(task)))
        .catch(() => undefined),
    )
  })
  await withTimeLimit(HANDOVER_MS, cutoff, (signal) =>
    Promise.race([Promise.all(publishing.values()), aborted(signal)]),
  )
  live.close()
}

/** A cancelled job has about five minutes left, and the artifact and the comments need theirs. */
const PUSH_AFTER_CANCEL_MS = 150_000

/** Writes go one at a time, but each task's read can be under way meanwhile. */
const COMMENTS_AT_ONCE = 4

export interface JobResult {
  readonly tasks: readonly Task[]
  readonly artifactUrl: string | undefined
  /** The warnings that belong to no one task. */
  readonly warnings: readonly string[]
  /** Why the files of some tasks could not be read at all. */
  readonly errors: readonly string[]
}

/**
 * Stage 3: does whatever stage 2 has left undone, and reports. A task that has not ended gets the
 * outcome `unfinished`. Each report is tried even when another has failed.
 */
export async function finishJob(
  job: Job,
  context: ForgeContext,
  unfinished: Outcome,
  onSettled?: (task: Task) => Promise<void>,
): Promise<JobResult> {
  const isCancelled = unfinished.status === 'cancelled'
  const pushSignal = isCancelled ? AbortSignal.timeout(PUSH_AFTER_CANCEL_MS) : undefined
  const warnings: string[] = []
  const { tasks, errors, attempt, release } = openTasks(job, context)
  const artifact = new JobArtifact(job, tasks, context.forge, (message) => {
    const warning = (tasks[0] ?? context).sanitize(message)
    if (warnings.includes(warning)) return
    warnings.push(warning)
    context.warn(warning)
  })
  try {
    const settle = async (task: Task): Promise<void> => {
      await settleTask(task, unfinished, context.credentials.length > 0)
      await onSettled?.(task)
    }
    if (tasks.some(({ spec }) => spec.settings.dryRun)) {
      for (const task of tasks) await attempt(task, () => settle(task))
      job.writeBatchFile()
      return { tasks, artifactUrl: undefined, warnings, errors }
    }
    await publishAll({ job, tasks, attempt, settle, artifact, pushSignal }, context)

    const artifactUrl = await artifact.upload()
    const commenting = tasks.filter(({ state }) => state.comments)
    if (commenting.length > 0) {
      const { postFinalComments } = await import('../publish/comments/final.js')
      await pLimit(COMMENTS_AT_ONCE).map(commenting, (task) =>
        postFinalComments(task, context.forge, warnings),
      )
    }
    await deleteRecords(tasks, context.forge).catch(() => undefined)
    return { tasks, artifactUrl, warnings, errors }
  } finally {
    await release({ discardsLayers: context.forge.isCheckoutDisposable })
  }
}
