import { withMarker } from '../forge/github/comments.js'
import type { WorkflowEvent } from '../forge/github/event.js'
import { readStepMarker } from '../forge/github/marker.js'
import { listOpenPulls, mayBeOurs } from '../forge/github/pulls.js'
import { isBatch } from '../options/parse-inputs.js'
import { wantsContext } from '../options/settings.js'
import type { ListedTask } from '../options/tasks-file.js'
import { type CommentTarget, REPORT_GRACE_MS } from '../task/comment.js'
import { type Outcome, skipped } from '../task/outcome.js'
import type { StartingRequest } from '../task/request.js'
import { authorizeCode, authorizeSender } from './authorize.js'
import type { ListedSpec } from './campaign.js'
import type { EventContext } from './event-context.js'
import { taskFromPrompt } from './from-prompt.js'
import type { Candidate, NewTask } from './new-task.js'
import { HANDLED } from './take.js'
import { canTrigger, findTrigger, isStop, type Trigger } from './trigger.js'

const FORK_BATCH = skipped(
  'fork',
  "A batch does not run on an event from a fork, as it could push the fork's work.",
)

/** The tasks that a workflow's event asks for, or why the job ends without any. */
export async function tasksFromEvent(
  context: EventContext,
  fromFile: readonly ListedTask[],
): Promise<Candidate[] | Outcome> {
  const { event, inputs } = context
  const isList = isBatch(inputs.settings)
  const isDelegated = !isList && inputs.prompt === ''
  const trigger = isDelegated ? await findTrigger(event, inputs.settings) : undefined
  if (inputs.settings.dryRun)
    return (await import('./for-dry-run.js')).tasksForDryRun(context, fromFile, trigger)
  if (!trigger && inputs.settings.follow?.length) {
    const woken = await (await import('./follow/follow.js')).tasksToFollow(context, isDelegated)
    if (Array.isArray(woken)) return woken.map((task) => withComments(context, task))
    if (woken) return (isDelegated ? await sweepGoals(context) : undefined) ?? woken
  }
  if (isDelegated && !trigger) return (await sweepGoals(context)) ?? noTrigger(context)
  const turnedAway = await authorizeSender(context, isDelegated)
  if (turnedAway) return turnedAway
  if (trigger?.request) {
    const { isHandledLive, stopTasksOn } = await import('./running-task.js')
    if (await isHandledLive(context, trigger.request)) return HANDLED
    if (isStop(trigger.words)) return stopTasksOn(context, trigger)
  }
  if (isList) {
    const code = await authorizeCode(context, false)
    if (code.refusal ?? code.isFork) return code.refusal ?? FORK_BATCH
    const { continueParked, tasksLabel, plan } = inputs.settings
    const hasGoals = continueParked || (tasksLabel !== undefined && plan)
    return listTasks(
      context,
      fromFile,
      hasGoals ? await (await import('./goal/goal.js')).stepsDue(context) : [],
    )
  }
  const steps = trigger && (await goalOn(context, trigger))
  if (!steps) return singleTask(context, trigger)
  return Array.isArray(steps) ? listTasks(context, [], steps) : steps
}

/** Most issues have no plan, and their runs load nothing for goals. A task says itself if its comments cannot be read. */
async function goalOn(
  context: EventContext,
  trigger: Trigger,
): Promise<ListedSpec[] | Outcome | undefined> {
  const comments = trigger.subject.isPull
    ? []
    : await context.forge.comments.list(trigger.subject.number).catch(() => [])
  const marked = comments.flatMap(withMarker)
  const step = marked.length === 0 ? readStepMarker(trigger.subject.body) : undefined
  // A step that has not begun must start from its needs, and under its goal's budget.
  if (step) return (await import('./goal/goal.js')).stepsAround(context, step.goal)
  const hasPlan = marked.some(({ marker }) => marker.goal ?? marker.isPlanning)
  return hasPlan ? (await import('./goal/goal.js')).stepsAskedFor(context, trigger) : undefined
}

/** Nothing is taken from such an event, so its sender does not matter. */
async function sweepGoals(context: EventContext): Promise<Candidate[] | undefined> {
  const { name, action, subject, pull } = context.event
  const isOwnEnd =
    action === 'closed' &&
    (readStepMarker(subject?.body ?? '') !== undefined || (pull !== undefined && mayBeOurs(pull)))
  if (!isOwnEnd && name !== 'schedule' && name !== 'workflow_dispatch') return undefined
  const steps = await (await import('./goal/goal.js')).stepsDue(context)
  return steps.length > 0 ? listTasks(context, [], steps) : undefined
}

async function listTasks(
  context: EventContext,
  fromFile: readonly ListedTask[],
  steps: readonly ListedSpec[],
): Promise<Candidate[]> {
  if (
    steps.length > 0 ||
    fromFile.some(({ needs }) => needs?.length) ||
    context.inputs.settings.follow?.length
  ) {
    const { tendStacks } = await import('./follow/stacks.js')
    await listOpenPulls(context.forge.api)
      .then((open) => tendStacks(context, open, true))
      .catch(() => undefined)
  }
  const { batchTasks } = await import('./batch.js')
  return (await batchTasks(context, fromFile, steps)).map((task) => withComments(context, task))
}

async function singleTask(
  given: EventContext,
  trigger: Trigger | undefined,
): Promise<Candidate[] | Outcome> {
  const context = wantsContext(given.inputs.settings)
    ? await (await import('./brief/prompt-context.js')).withCurrentSubject(given)
    : given
  if ('status' in context) return context
  const code = await authorizeCode(context, trigger !== undefined)
  if (!trigger) return [withComments(context, await taskFromPrompt(context, code))]
  const { taskFromTrigger } = await import('./from-trigger.js')
  return [withComments(context, taskFromTrigger(context, trigger, code))]
}

function noTrigger({ event, inputs, warn }: EventContext): Outcome {
  const { triggerLabel, triggerPhrase } = inputs.settings
  if (!canTrigger(event) && !inputs.settings.plan)
    warn(
      `A ${event.name} event never asks for a task. Give \`prompt\`, \`tasks-file\` or \`tasks-label\`.`,
    )
  return skipped(
    'no-trigger',
    `There is no \`prompt\`, and this event neither adds the label ${triggerLabel} nor says ${triggerPhrase}.`,
  )
}

/** Settles where a task's comments go, and the marker by which later runs find them. */
function withComments(
  { run, event, inputs, checkpointKeys }: EventContext,
  candidate: Candidate,
): Candidate {
  const add = (task: NewTask): NewTask => {
    const { identity, target, settings } = task.spec
    const { source } = task.request
    const isTriggered = source === 'label' || source === 'comment'
    const { thread: followed, ...wakeUp } = task.wakeUp ?? {}
    if (!(settings.comment || followed) || task.isUnreported) return task
    const startedAtMs = Date.now()
    const marker = {
      key: identity.key,
      runId: run.runId,
      runAttempt: run.runAttempt,
      jobId: source === 'prompt' && settings.name === undefined ? run.jobId : undefined,
      startedAtMs,
      dueAtMs: startedAtMs + inputs.settings.deadlineMs + REPORT_GRACE_MS,
      checkpointId: checkpointKeys.length === 0 ? undefined : identity.id,
      ...(task.askedBy ?? askerOf(event, source)),
      ...task.failureCount,
      ...wakeUp,
    }
    // A follow-up may be asked for on the pull request of a task whose comment is on the issue.
    const asked = isTriggered && task.continuation ? [event.thread?.number] : []
    const threads = followed ? [target.thread ?? followed, followed] : [target.thread, ...asked]
    const targets = [...new Set(threads)].flatMap((thread): CommentTarget[] => {
      if (thread !== undefined) return [{ thread }]
      return event.pushedBranch === undefined ? [] : [{ branch: event.pushedBranch }]
    })
    return {
      ...task,
      comments: { marker, targets, triggeredAtMs: isTriggered ? event.atMs : undefined },
    }
  }
  const { task, lookUp } = candidate
  const lookUpAndAdd = lookUp && (() => lookUp().then((found) => found && add(found)))
  return { ...candidate, task: add(task), lookUp: lookUpAndAdd }
}

/** Nobody in particular has asked for what a schedule or a push starts. */
function askerOf(
  { name, sender, atMs }: WorkflowEvent,
  source: StartingRequest['source'],
): NewTask['askedBy'] {
  const isAsked =
    source === 'label' ||
    source === 'comment' ||
    (name === 'workflow_dispatch' && source !== 'follow')
  return isAsked
    ? { requester: sender?.isBot ? undefined : sender?.login, requestedAtMs: atMs }
    : undefined
}
