// The whole flow, from the request to the last report. The command runs the three stages one after
// the other, and the action runs each in a step of its own. A single task is a batch of one.
import pLimit from 'p-limit'
import { TaskControl } from '../agent/control.js'
import type { ForgeContext, GitHubContext, JobContext } from '../forge/job-context.js'
import type { Settings } from '../options/settings.js'
import type { TaskSpec } from '../options/task-spec.js'
import { takeLock, TaskBusy } from '../record/directory/lock.js'
import type { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import { listenToMailbox } from '../request/mailbox-listener.js'
import type { Candidate } from '../request/new-task.js'
import { aborted, abortsAfter, withTimeLimit } from '../system/clock.js'
import { errorMessage } from '../system/errors.js'
import { keepHeapSmall } from '../system/v8-flags.js'
import { agentOutcome, outcomeOf } from '../task/ending-view.js'
import type { Outcome } from '../task/outcome.js'
import { isListed } from '../task/request.js'
import type { JudgeMeans } from '../verdict/judge.js'
import { createTasks } from './create-tasks.js'
import { runTask } from './run-task.js'
import { Scheduler } from './scheduler.js'

/** Returns the path of the Claude Code for a task that names none. It installs what is missing, once. */
export type FindClaude = (spec: TaskSpec) => Promise<string | undefined>

/**
 * Stage 1: creates the tasks, and says that they have begun. Returns those that will start.
 * Installing takes longest, so all else happens beside it, and `equip` too.
 */
export async function prepareJob(
  job: Job,
  candidates: readonly Candidate[],
  settings: Settings,
  context: ForgeContext,
  findClaude: FindClaude,
  equip?: (starting: readonly Task[]) => Promise<void>,
): Promise<readonly Task[]> {
  const installs: Promise<unknown>[] = []
  const installFor = (spec: TaskSpec): void => {
    installs.push(findClaude(spec).catch(() => undefined))
  }
  try {
    // A single task nearly always starts. A list often has nothing to do, so it installs only once a task starts.
    for (const { task } of candidates)
      if (!isListed(task.request) && !task.outcome) installFor(task.spec)
    const starting = await createTasks(job, candidates, settings, context, installFor)
    // From here on there is something to report, whatever happens.
    job.savePlan()
    await equip?.(starting)
    for (const task of starting.filter(({ state }) => state.effects.comments))
      await (await import('../publish/comments/start.js')).postStartComments(task, context)
    for (const task of starting)
      task.apply({ kind: 'claude-found', path: await findClaude(task.spec) })
    return starting
  } finally {
    await Promise.all(installs)
  }
}

const afterAgent = (): Promise<typeof import('./after-agent.js')> => import('./after-agent.js')

/** How long stage 2 waits at its end for what is on its way to a shared forge, and how long after a cancel. */
const HANDOVER_MS = 20_000
const HANDOVER_AFTER_CANCEL_MS = 5000

/**
 * Stage 2: sees every task through to its end, some at a time. It does what its context allows: without
 * a forge it hears no comment and publishes nothing, and stage 3 finds those effects due.
 */
export async function runJob(
  job: Job,
  context: JobContext,
  onTaskEnd?: (task: Task) => Promise<void> | void,
): Promise<void> {
  keepHeapSmall()
  const cutoff = abortsAfter(context.cancel, HANDOVER_AFTER_CANCEL_MS)
  const threads = isOnGitHub(context)
    ? new (await import('./thread-watch.js')).ThreadWatch(context, job.plan)
    : undefined

  const scheduler = new Scheduler(job, context, async (task, turn) => {
    const control = new TaskControl(turn.halt)
    control.start([
      { onLaunch: () => void afterAgent().catch(() => undefined) },
      ...(context.hasMailbox ? [listenToMailbox(task, control)] : []),
      ...(threads && !agentOutcome(task.state.agent) ? threads.join(task, control) : []),
    ])
    const means = judgeMeans(task, job, context)
    await runTask(task, { ...turn, halt: control.halt, control, means }).finally(control.close)
    if (!agentOutcome(task.state.agent)) return
    const { endTask, publish } = await afterAgent()
    await endTask(task, control.halt.signal)
    await publish([task], { job, context: { ...context, forge: undefined } })
    if (await mayPublishNow(task, control)) await publish([task], { job, context })
    await onTaskEnd?.(task)
  })

  /** GitHub may be slow or down, so no agent waits for it, and the job's last task is published by stage 3. */
  async function mayPublishNow(
    { directory, state }: Pick<Task, 'directory' | 'state'>,
    { settled }: TaskControl,
  ): Promise<boolean> {
    if (!context.forge?.isShared) return context.forge !== undefined
    scheduler.yieldSlot(directory)
    const canWait = scheduler.isIdle || !state.run.isScheduled || context.cancel.aborted
    // A dependant's work goes on top of the branches of its needs, so those go out first.
    await Promise.all([settled, scheduler.turnsOver(job.needsOf(directory))])
    return !canWait
  }

  await scheduler.runUntilIdle()
  await withTimeLimit(HANDOVER_MS, cutoff, (signal) =>
    Promise.race([scheduler.turnsOver(), aborted(signal)]),
  )
}

const judgeMeans = (task: Task, job: Job, context: JobContext): JudgeMeans => ({
  forge: context.forge,
  // In a batch, the other tasks would wait for this one.
  mayPause: context.mayPause && !job.isBatch,
  review: async (subject, leftUsd, cancel) =>
    (await import('./reviewer.js')).review(task, subject, {
      context: { ...context, cancel },
      runJob,
      leftUsd,
    }),
})

const isOnGitHub = (context: JobContext): context is GitHubContext =>
  context.forge?.api !== undefined

/** A cancelled job has about five minutes left, and the artifact and the comments need theirs. */
const PUSH_AFTER_CANCEL_MS = 150_000

/** Settling takes the CPU, while the effects mostly wait for the forge. */
const SETTLING_AT_ONCE = 4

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
  const { discardKeptFiles, JobArtifact, publish, settleTask } = await afterAgent()
  const isCancelled = unfinished.status === 'cancelled'
  const pushSignal = isCancelled ? AbortSignal.timeout(PUSH_AFTER_CANCEL_MS) : undefined
  const { tasks, locks, errors } = lockTasks(job, context)
  const artifact = new JobArtifact(job, tasks, context)
  const settling = pLimit(SETTLING_AT_ONCE)
  const settle = (task: Task): Promise<void> =>
    settling(async () => {
      if (task.spec.settings.reviewer)
        await (await import('./reviewer.js')).endLostReview(task, context)
      await settleTask(task, unfinished, context.credentials.length > 0)
      await onSettled?.(task)
    })
  try {
    const publication = { job, context, artifact, isLastCall: true, pushSignal }
    errors.push(...(await publish([...locks.keys()], publication, settle)))
    // A job without a task has its report too, and a dry run leaves nothing behind.
    const isDryRun = tasks.some(({ spec }) => spec.settings.dryRun)
    const uploaded = isDryRun ? undefined : await artifact.upload()
    artifact.writeBatchFile()
    return { tasks, artifactUrl: uploaded?.url, warnings: artifact.warnings, errors }
  } finally {
    const discardsLayers = context.forge.isCheckoutDisposable
    for (const [task, unlock] of locks) {
      // Unfinished work may be resumed, and is then judged against the same files.
      if (discardsLayers || outcomeOf(task.state)?.status === 'completed')
        await discardKeptFiles(task)
      await task.sandbox.close({ discardsLayers }).finally(unlock)
    }
  }
}

/** Opens all of a job's tasks, and takes their locks. `locks` has the function that lets go of each. */
function lockTasks(
  job: Job,
  context: JobContext,
): { tasks: Task[]; locks: Map<Task, () => void>; errors: string[] } {
  const tasks: Task[] = []
  const locks = new Map<Task, () => void>()
  const errors: string[] = []
  for (const directory of job.directories()) {
    try {
      const task = job.openTask(directory, context)
      tasks.push(task)
      locks.set(task, takeLock(directory))
    } catch (error) {
      // A person may have resumed one task of a batch by now.
      if (!(error instanceof TaskBusy)) errors.push(context.sanitize(errorMessage(error)))
    }
  }
  return { tasks, locks, errors }
}
