import { writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { explainError } from '../forge/explain-error.js'
import type { ForgeContext, JobContext } from '../forge/job-context.js'
import { withInputs } from '../options/parse-inputs.js'
import type { TaskSpec } from '../options/task-spec.js'
import { toDelivery } from '../publish/delivery/result.js'
import { BadCheckpoint } from '../record/checkpoint/encryption.js'
import { type RestoredWork, restoreWork } from '../record/checkpoint/restore-work.js'
import { writeSpec, writeState } from '../record/directory/directory-format.js'
import { secretNamesIn } from '../record/directory/known-secrets.js'
import { claimCheckout } from '../record/directory/lock.js'
import type { TaskDirectory } from '../record/directory/task-directory.js'
import type { Job } from '../record/job.js'
import type { Task } from '../record/task.js'
import { findPushedWork } from '../record/undelivered.js'
import type { NewTask } from '../request/new-task.js'
import { newTag } from '../system/stop-processes.js'
import type { PushedWork } from '../task/effects-state.js'
import type { Delivery } from '../task/manifest.js'
import { failed, type Outcome } from '../task/outcome.js'
import { isListed } from '../task/request.js'
import type { Layer } from '../task/stack.js'
import { initialState, update } from '../task/state.js'
import type { Workspace } from '../task/workspace.js'
import { planServer } from '../tmux/server.js'
import { chooseBranch, pullsOf } from '../work/choose-branch.js'
import { deliveryObstacle } from '../work/delivery-check.js'
import { pathIn } from '../work/enter.js'
import type { Repository } from '../work/repository.js'
import { fetchBase, planStart } from '../work/start-commit.js'
import { settleIsolation } from './isolation.js'
import { branchInReview, stillOpen, withEarlierStack } from './needs.js'
import { beginsWithPlan, planObstacle } from './planning.js'

interface Placed {
  readonly spec: TaskSpec
  readonly workspace?: Workspace
  readonly restored?: RestoredWork
  readonly outcome?: Outcome
  readonly pushedWork?: PushedWork
  /** The branch whose finished work waits for a review, for which the task is passed over. */
  readonly inReview?: Layer
  /** For a task that is skipped for its open pull request. */
  readonly delivery?: Delivery
}

/**
 * Creates a task in its job's directory, ready for a monitor. One that is not to start has ended
 * already. `hold` says why the task's needs keep it from beginning.
 */
export async function createTask(
  newTask: NewTask,
  job: Job,
  repositoryAt: (cwd: string) => Promise<Repository>,
  context: ForgeContext,
  hold?: Outcome,
): Promise<Task> {
  const { continuation } = newTask
  const directory = job.add(newTask.spec.identity.name)
  const isIdle = newTask.outcome !== undefined || continuation?.how === 'not-due'
  // A task with a folder of its own shares the checkout with others.
  const isOneOfMany = directory.path !== job.path
  const placed: Placed =
    isIdle || !(isOneOfMany || needsWorkspace(newTask))
      ? newTask
      : await repositoryAt(newTask.spec.projectDir)
          .then((repository) => place(newTask, repository, directory, isOneOfMany, context))
          .catch((error: unknown) => ({ spec: newTask.spec, outcome: cannotStart(error, context) }))
  const { spec, workspace, restored, pushedWork } = placed
  const refusal =
    placed.outcome ??
    (isIdle || pushedWork || workspace?.stack
      ? undefined
      : (hold ?? planObstacle(newTask, context)))
  // A task that does not start needs isolation only for `notify`.
  const runsNothing = (isIdle || refusal !== undefined) && spec.settings.notify === undefined
  const settled = runsNothing ? undefined : await settleIsolation(job, placed, context)
  const outcome = refusal ?? (isIdle ? undefined : settled?.refusal)

  const tag = newTag()
  const nowMs = Date.now()
  const {
    environment,
    checkpointKeys: [checkpointKey],
  } = context
  const tmux = planServer(tag, environment.TMPDIR ?? tmpdir())
  const machine = {
    tag,
    tmux,
    secretNames: secretNamesIn(environment),
    isolation: settled?.isolation,
    isRunner: context.forge.artifacts !== undefined,
  }
  // A batch that skips a task leaves that task's last comment as it is.
  const isPassedOver = isOneOfMany && (outcome ? outcome.status !== 'failed' : isIdle)
  writeFileSync(directory.report('log'), '', { mode: 0o600 })
  writeSpec(directory, { ...spec, hasCheckpoints: checkpointKey !== undefined })
  const { key, thread, reviewThread } = newTask.request
  writeState(
    directory,
    update(initialState(nowMs, job.plan.deadlineAtMs, machine), {
      run: { request: { key, thread, reviewThread }, listEntry: newTask.listEntry },
      work: { workspace, inReview: placed.inReview },
      effects: { delivery: placed.delivery, comments: isPassedOver ? undefined : newTask.comments },
    }),
  )

  const task = job.openTask(directory, context)
  if (outcome) task.apply({ kind: 'aborted', outcome })
  else if (continuation) {
    const { restoreTask } = await import('../record/checkpoint/restore.js')
    // Of a task whose finished work is on its branch, only the conversation is worth keeping.
    const kept = pushedWork
      ? ({ ...continuation, how: 'follow-up', followUp: undefined } as const)
      : continuation
    await restoreTask(task, kept, restored, checkpointKey)
  }
  if (pushedWork && !outcome) {
    task.say(
      `an earlier run has pushed the finished work, so only its pull request is left to do: ${pushedWork.runUrl}`,
    )
    task.apply({ kind: 'found-finished', work: pushedWork })
  }
  if (!outcome && !isIdle && !pushedWork) {
    if (typeof newTask.planning === 'object')
      task.apply({ kind: 'plan-approved', by: newTask.planning.by })
    else if (beginsWithPlan(newTask)) task.apply({ kind: 'plan-asked' })
  }
  if (newTask.toolScope) task.apply({ kind: 'scope-read', toolScope: newTask.toolScope })
  for (const warning of [newTask.warning, settled?.warning]) if (warning) task.warn(warning)
  task.writer.writeManifest()
  return task
}

/** Without a workspace, a task works on its directory as it finds it, in a repository or not. */
const needsWorkspace = ({
  spec,
  pull,
  isUntrusted,
  mayMeetOthers,
  continuation,
}: NewTask): boolean =>
  spec.target.deliver !== 'none' ||
  isUntrusted === true ||
  mayMeetOthers === true ||
  (spec.settings.base ?? pull ?? continuation?.checkpoint.work) !== undefined

/** Settles the commit that a task starts from, the work tree that it gets, and where its work goes. */
async function place(
  newTask: NewTask,
  repository: Repository,
  directory: TaskDirectory,
  isOneOfMany: boolean,
  { warn, sanitize }: JobContext,
): Promise<Placed> {
  const { continuation, isNeeded } = newTask
  const { checkout, scratch, identity, originUrl, forge } = repository
  const { spec } = newTask
  const { target } = spec
  const hasBranch = target.deliver !== 'none' && target.pull === undefined
  const heads = hasBranch ? (await repository.heads()).branches : undefined
  const branch = heads && (await chooseBranch(target.branch, heads, pullsOf(target, forge)))
  const recorded =
    target.deliver === 'none' || spec.settings.dryRun
      ? undefined
      : await findPushedWork(repository, spec, newTask.request)
  const tip = branch ? branch.tip : newTask.pull?.head
  const found = recorded?.isFinished && recorded.commit === tip ? recorded : undefined
  if (
    branch?.openPull &&
    isListed(newTask.request) &&
    !found &&
    !continuation &&
    !newTask.replacesParked
  )
    return {
      spec,
      inReview: isNeeded ? await branchInReview(repository, spec, branch) : undefined,
      outcome: stillOpen(branch.openPull),
      delivery: toDelivery('no-change', branch.openPull),
    }
  // Another task may be at work in a person's checkout, and have moved its HEAD.
  const { dryRun, setup } = spec.settings
  const busyAt =
    forge.isCheckoutDisposable || isOneOfMany || dryRun ? undefined : claimCheckout(checkout)
  const asked = withInputs(spec, { base: spec.inputs.base || busyAt })
  const plan = await planStart(repository, asked, newTask, warn)
  const { destination } = plan
  const pushedWork = branch && destination?.continuesFrom === undefined ? undefined : found
  const outcome =
    destination && !pushedWork
      ? await deliveryObstacle(repository, target, destination, sanitize)
      : undefined
  if (outcome) return { spec, outcome }
  const { restored, ...commits } =
    continuation && !pushedWork
      ? await restoreWork(repository, plan, continuation, target, recorded)
      : { start: plan.start, restored: undefined }
  // A person's checkout stays on its commit, unless it is to hold restored work.
  const mustStay = !forge.isCheckoutDisposable && commits.start !== checkout.head && !continuation
  // A dry run installs nothing into a person's checkout.
  const mustStayClean = !forge.isCheckoutDisposable && dryRun && setup !== undefined
  const own = { path: directory.workTree, branch: target.branch, originUrl }
  const workspace = {
    ...plan,
    ...commits,
    base: await fetchBase(repository, { ...plan, ...commits }, newTask.pull, warn),
    checkout,
    fetched: scratch.cwd,
    own: isOneOfMany || mustStay || mustStayClean || busyAt !== undefined ? own : undefined,
    identity,
    holdsEarlierWork: destination?.continuesFrom !== undefined && !continuation,
  }
  if (restored === 'base-moved' && !isOneOfMany && !destination) {
    warn(
      `The task goes on from its checkpoint, on commit ${workspace.start}. Its result says nothing about newer commits.`,
    )
  }
  return {
    spec: { ...spec, projectDir: pathIn(workspace, spec.projectDir) },
    workspace: await withEarlierStack(repository, workspace, continuation, pushedWork),
    restored,
    pushedWork,
  }
}

export const cannotStart = (error: unknown, { sanitize, forge }: JobContext): Outcome =>
  error instanceof BadCheckpoint
    ? failed('checkpoint', `The checkpoint ${error.message}`)
    : failed(
        'setup',
        `The task could not start: ${explainError(error, { sanitize, api: forge?.api })}`,
      )
