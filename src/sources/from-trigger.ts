import { continuationOf, type RunCause } from '../checkpoint/continuation.js'
import type { Checkpoint } from '../checkpoint/format.js'
import { promptWith } from '../checkpoint/inputs.js'
import type { Artifact } from '../github/download-artifact.js'
import { listComments, react, type Comment } from '../github/issues.js'
import { readMarker, SECTION } from '../github/marker.js'
import type { Pull } from '../github/pulls.js'
import { whatGitHubSaid } from '../github/retry.js'
import { cannotStart } from '../pipeline/create-task.js'
import type { Outcome } from '../task/outcome.js'
import type { Scene } from './event-context.js'
import { findCheckpoint, openCheckpoint, warnOfHiddenCheckpoints } from './find-checkpoint.js'
import { assignmentFrom, closedPull } from './from-checkpoint.js'
import { promptFor } from './issue-prompt.js'
import { assignIssue } from './issue-task.js'
import { amended, withPrompt, type NewTask } from './new-task.js'
import type { Trigger } from './trigger.js'

/** The task that a label or a comment sets. */
export async function delegatedTask(
  scene: Scene,
  { subject, words, reactTo }: Trigger,
  pull: Pull | undefined,
  refusal: Outcome | undefined,
): Promise<NewTask> {
  const { event, trust } = scene
  const bare = assignIssue(subject, scene.request, pull, words)
  const outcome = refusal ?? (pull && closedPull(pull))
  if (outcome) return { ...bare, outcome }
  try {
    const api = await scene.api()
    await react(api, reactTo).catch((error: unknown) => {
      scene.warn(
        `The request got no reaction (${whatGitHubSaid(error)}). That takes \`issues: write\` or \`pull-requests: write\`.`,
      )
    })
    const comments = await listComments(api, subject.number)
    const prompt = await promptFor(
      api,
      { subject, pull, requester: event.sender?.login ?? '', words, said: event.said, comments },
      {
        trust,
        author: subject.author,
        triggeredAtMs: event.atMs,
        admitsLaterWords: false,
        review: reactTo.kind === 'issue' ? event.said?.id : undefined,
      },
    )
    const fresh = withPrompt(bare, prompt)
    if (!scene.parks) return fresh
    const { id, digest: asked } = fresh.commission
    const isComment = words !== undefined
    const ids = [...(isComment ? otherTasksOn(comments, pull) : []), id]
    const checkpoint = await firstCheckpoint(scene, ids, subject.number)
    const cause: RunCause = isComment
      ? { kind: 'comment', request: prompt }
      : { kind: 'label', digest: asked, request: prompt }
    const continuation = checkpoint && continuationOf(checkpoint, cause, Date.now())
    if (!continuation) return fresh
    const continued = await assignmentFrom(scene, continuation, scene.request)
    const changes = checkpoint.commission.id === id ? { digest: asked } : {}
    return amended(withPrompt(continued, promptWith(checkpoint, words)), changes)
  } catch (error) {
    return { ...bare, outcome: cannotStart(error, scene) }
  }
}

/** The tasks that may be waiting for an answer here, and the one that this pull request came from. */
function otherTasksOn(comments: readonly Comment[], pull: Pull | undefined): string[] {
  // After a run that got nowhere, the comment no longer shows the question.
  const asking = comments
    .flatMap(({ body }) => readMarker(body) ?? [])
    .filter(({ status }) => status !== 'completed' && status !== 'suspended')
    .sort((a, b) => b.started - a.started)
    .slice(0, 3)
  return [
    ...asking.map(({ checkpoint }) => checkpoint),
    SECTION.exec(pull?.body ?? '')?.[1],
  ].filter((id) => id !== undefined)
}

/** Anyone can write a marker, so another task counts only if its checkpoint names this thread. */
async function firstCheckpoint(
  scene: Scene,
  ids: readonly string[],
  thread: number,
): Promise<Checkpoint | undefined> {
  const found: Artifact[] = []
  let chosen: Checkpoint | undefined
  for (const id of new Set(ids)) {
    const artifact = await findCheckpoint(scene, id)
    if (!artifact) continue
    found.push(artifact)
    const checkpoint = await openCheckpoint(scene, id, artifact)
    const { commission, manifest } = checkpoint ?? {}
    const isAsking = commission?.thread === thread && manifest?.status === 'needs-input'
    const isItsPull = manifest?.delivery?.pull_request === thread && commission?.pull !== thread
    if (id === ids.at(-1) || isAsking || isItsPull) chosen = checkpoint
    if (chosen) break
  }
  warnOfHiddenCheckpoints(scene, found)
  return chosen
}
