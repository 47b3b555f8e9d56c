import type { Comment } from '../forge/github/comments.js'
import { whatGitHubSaid } from '../forge/github/errors.js'
import { react } from '../forge/github/issues.js'
import { readMarker, taskIdIn } from '../forge/github/marker.js'
import { mayBeOurs, type Pull } from '../forge/github/pulls.js'
import { findSaved } from '../record/checkpoint/find.js'
import { trustedMarkers } from '../record/marker.js'
import { skipped } from '../task/outcome.js'
import { waitingPlan } from '../task/plan.js'
import { isBranchOf } from '../work/choose-branch.js'
import { approve } from './approval.js'
import type { EventCode } from './authorize.js'
import { issueBrief } from './brief/issue-prompt.js'
import type { EventContext } from './event-context.js'
import { originOf, readFollowed } from './follow/followed-pull.js'
import { closedPull } from './from-checkpoint.js'
import { specForIssue } from './issue-task.js'
import { type Candidate, type NewTask, taskAsSet } from './new-task.js'
import { takeRequest } from './take.js'
import type { Trigger } from './trigger.js'

/** The task that a label or a comment sets. */
export function taskFromTrigger(
  context: EventContext,
  given: Trigger,
  { pull, refusal }: EventCode,
): Candidate {
  const { command } = given
  const trigger = command?.name === 'plan' ? { ...given, words: command.rest } : given
  const spec = specForIssue(trigger.subject, context.inputs, pull, trigger.words)
  const task = {
    ...taskAsSet('label', spec),
    ...(trigger.request && {
      request: { ...trigger.request, source: 'comment', words: trigger.words } as const,
    }),
    pull,
    outcome: refusal ?? (pull && closedPull(pull)),
  }
  return task.outcome ? { task } : { task, lookUp: () => lookUpRequest(context, trigger, task) }
}

async function lookUpRequest(
  context: EventContext,
  { subject, words, reactTo, command }: Trigger,
  task: NewTask,
): Promise<NewTask> {
  const { spec, pull } = task
  const { event, forge } = context
  await react(forge.api, reactTo).catch((error: unknown) => {
    // Without a token no request can be made, so the task cannot start.
    if (!forge.auth) throw error
    context.warn(
      `The request got no reaction (${whatGitHubSaid(error)}). That takes \`issues: write\` or \`pull-requests: write\`.`,
    )
  })
  const comments = await forge.comments.list(subject.number)
  const followed = pull && mayBeOurs(pull) ? await readFollowed(context, pull) : undefined
  const { prompt, toolScope, leftOut } = await issueBrief(context, {
    origin: followed && originOf(followed),
    subject,
    pull,
    requester: event.sender?.login ?? '',
    words,
    request: event.comment,
    comments,
    triggeredAtMs: event.atMs,
    review: event.comment?.review,
  })
  const ids = [...(words === undefined ? [] : otherTasksOn(comments, pull)), spec.identity.id]
  // Anyone can write a marker, so another task counts only if its checkpoint names this thread.
  const saved = await findSaved(context, ids, ({ identity, target, manifest }) => {
    const isHere = target.thread === subject.number
    const isItsPull =
      pull && !pull.fork && isBranchOf(target, pull.branch) && target.pull !== subject.number
    return (
      identity.id === spec.identity.id ||
      (isHere && manifest.status === 'needs-input') ||
      isItsPull === true
    )
  })
  // A plan that waits must not be passed over, even if its checkpoint is gone.
  const keys = [spec.identity.key, taskIdIn(pull?.body ?? '')]
  const markers = (await trustedMarkers(context, comments)).map(({ marker }) => marker)
  const isPlanning =
    command?.name === 'plan' ||
    keys.some((key) => markers.findLast((marker) => marker.key === key)?.isPlanning)

  const briefed: NewTask = { ...task, warning: leftOut, spec: { ...spec, prompt }, toolScope }
  const taken = await takeRequest(context, briefed, saved)
  if (
    command?.name === 'approve' &&
    taken.continuation &&
    waitingPlan(taken.continuation.checkpoint.state)
  )
    return approve(
      context,
      { ...taken, continuation: taken.continuation },
      subject.number,
      command.rest,
    )
  const before = taken.continuation?.checkpoint.state.tools
  if (
    command?.name === 'approve' &&
    command.rest === '' &&
    before?.plan?.approved_by &&
    taken.continuation?.how === 'follow-up' &&
    taken.continuation.checkpoint.manifest.status === 'completed'
  )
    return {
      ...task,
      outcome: skipped('handled', 'The plan has been approved and carried out already.'),
      isUnreported: true,
    }
  return isPlanning && (command?.name === 'plan' || !taken.continuation)
    ? { ...taken, planning: 'asked' }
    : taken
}

/** The ids of the tasks that may be waiting for an answer here, and the one that this pull request came from. */
function otherTasksOn(comments: readonly Comment[], pull: Pull | undefined): string[] {
  // A run that failed before its agent started has replaced the question in the comment.
  const asking = comments
    .flatMap(({ body }) => readMarker(body) ?? [])
    .filter(({ status }) => status !== 'completed' && status !== 'suspended')
    .sort((a, b) => b.startedAtMs - a.startedAtMs)
    .slice(0, 3)
    .map(({ checkpointId }) => checkpointId)
  return [...asking, taskIdIn(pull?.body ?? '')].filter((id) => id !== undefined)
}
