import type { Comment } from '../forge/github/comments.js'
import type { Artifact } from '../forge/github/download-artifact.js'
import { whatGitHubSaid } from '../forge/github/errors.js'
import { react } from '../forge/github/issues.js'
import { readMarker, taskIdIn } from '../forge/github/marker.js'
import type { Pull } from '../forge/github/pulls.js'
import {
  findCheckpoint,
  openCheckpoint,
  warnOfHiddenCheckpoints,
} from '../record/checkpoint/find.js'
import type { Checkpoint } from '../record/checkpoint/format.js'
import { wasLost } from '../task/agent-state.js'
import { isTaken } from '../task/requests.js'
import type { EventCode } from './authorize.js'
import { issueBrief } from './brief/issue-prompt.js'
import { continuationOf, type RunCause } from './continuation.js'
import type { EventContext } from './event-context.js'
import { closedPull, taskFromCheckpoint } from './from-checkpoint.js'
import { specForIssue } from './issue-task.js'
import { HANDLED } from './live-run.js'
import { amend, type Candidate, type NewTask } from './new-task.js'
import type { Trigger } from './trigger.js'

/** The task that a label or a comment sets. */
export function taskFromTrigger(
  context: EventContext,
  trigger: Trigger,
  { pull, refusal }: EventCode,
): Candidate {
  const spec = specForIssue(trigger.subject, context.inputs, pull, trigger.words)
  const { request } = trigger
  const task = { spec, pull, request, outcome: refusal ?? (pull && closedPull(pull)) }
  if (task.outcome) return { task }
  return {
    task,
    lookUp: async () => ({ ...(await lookUpRequest(context, trigger, task)), request }),
  }
}

async function lookUpRequest(
  context: EventContext,
  { subject, words, reactTo, request }: Trigger,
  { spec, pull }: NewTask,
): Promise<NewTask> {
  const { event, forge } = context
  await react(forge.api, reactTo).catch((error: unknown) => {
    // Without a token no request can be made, so the task cannot start.
    if (!forge.auth) throw error
    context.warn(
      `The request got no reaction (${whatGitHubSaid(error)}). That takes \`issues: write\` or \`pull-requests: write\`.`,
    )
  })
  const comments = await forge.comments.list(subject.number)
  const { prompt, toolScope } = await issueBrief(context, {
    subject,
    pull,
    requester: event.sender?.login ?? '',
    words,
    request: event.comment,
    comments,
    triggeredAtMs: event.atMs,
    review: event.comment?.review,
  })
  const fresh = { spec: { ...spec, prompt }, pull, facts: { toolScope } }
  if (context.checkpointKey === undefined) return fresh

  const { id, digest } = spec.identity
  const isComment = words !== undefined
  const ids = [...(isComment ? otherTasksOn(comments, pull) : []), id]
  const checkpoint = await firstCheckpoint(context, ids, subject.number, pull)
  const isKnown = checkpoint?.state.requests?.some(
    (one) => one.key === request?.key && isTaken(one),
  )
  // The marker of the run that took the request could not be written, or that run was lost.
  if (
    checkpoint &&
    isKnown &&
    !wasLost(checkpoint.state) &&
    Number(context.run.runAttempt ?? 1) === 1
  )
    return { spec, outcome: HANDLED, isUnreported: true }
  const followUp =
    checkpoint && isKnown && wasLost(checkpoint.state) ? undefined : { words, instruction: prompt }
  const cause: RunCause = { kind: isComment ? 'comment' : 'label', digest, followUp }
  const continuation = checkpoint && continuationOf(checkpoint, cause)
  if (!continuation) return fresh
  const wasDelegated = (checkpoint.target.closes ?? checkpoint.target.pull) !== undefined
  const restored = await taskFromCheckpoint(context, continuation, context.inputs, wasDelegated)
  // An answer on the issue says nothing about the threads that the task has been shown.
  const task = pull ? { ...restored, facts: fresh.facts } : restored
  if (checkpoint.identity.id !== id) return task
  return { ...task, spec: amend(task.spec, { identity: { digest } }) }
}

/** The ids of the tasks that may be waiting for an answer here, and the one that this pull request came from. */
function otherTasksOn(comments: readonly Comment[], pull: Pull | undefined): string[] {
  // After a run that got nowhere, the comment no longer shows the question.
  const asking = comments
    .flatMap(({ body }) => readMarker(body) ?? [])
    .filter(({ status }) => status !== 'completed' && status !== 'suspended')
    .sort((a, b) => b.startedAtMs - a.startedAtMs)
    .slice(0, 3)
    .map(({ checkpointId }) => checkpointId)
  return [...asking, taskIdIn(pull?.body ?? '')].filter((id) => id !== undefined)
}

/** Anyone can write a marker, so another task counts only if its checkpoint names this thread. */
async function firstCheckpoint(
  context: EventContext,
  ids: readonly string[],
  thread: number,
  pull: Pull | undefined,
): Promise<Checkpoint | undefined> {
  const found: Artifact[] = []
  let chosen: Checkpoint | undefined
  for (const id of new Set(ids)) {
    const artifact = await findCheckpoint(context, id)
    if (!artifact) continue
    found.push(artifact)
    const checkpoint = await openCheckpoint(context, artifact)
    const { target, manifest } = checkpoint ?? {}
    const isAsking = target?.thread === thread && manifest?.status === 'needs-input'
    // A later run than the checkpoint's may have opened the pull request.
    const isItsPull =
      pull && !pull.fork && manifest?.delivery?.branch === pull.branch && target?.pull !== thread
    if (id === ids.at(-1) || isAsking || isItsPull) chosen = checkpoint
    if (chosen) break
  }
  warnOfHiddenCheckpoints(context, found)
  return chosen
}
