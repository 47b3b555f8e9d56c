import { amended, withPrompt, type Assignment } from '../intake/assignment.js'
import { cannotStart } from '../intake/enrol.js'
import type { Checkpoint } from '../checkpoint/contents.js'
import { continuationOf, type Occasion } from '../checkpoint/continuation.js'
import { promptWith } from '../checkpoint/request.js'
import { promptFor } from '../delegation/prompt.js'
import type { Trigger } from '../delegation/trigger.js'
import type { Artifact } from '../github/earlier-artifacts.js'
import { listComments, react, type Remark } from '../github/issues.js'
import { readMarker, SECTION } from '../github/marker.js'
import type { Pull } from '../github/pulls.js'
import { whatGitHubSaid } from '../github/retry.js'
import { findCheckpoint, openCheckpoint, warnOfHiddenCheckpoints } from './checkpoints.js'
import { assignmentFrom, closedPull } from './continuing.js'
import type { Scene } from './scene.js'
import type { Outcome } from '../task/outcome.js'
import { assignIssue } from './issue-task.js'

/** The task that a label or a comment sets. */
export async function delegatedTask(
  scene: Scene,
  { subject, words, reactTo }: Trigger,
  pull: Pull | undefined,
  refusal: Outcome | undefined,
): Promise<Assignment> {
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
    const occasion: Occasion = isComment
      ? { kind: 'comment', request: prompt }
      : { kind: 'label', digest: asked, request: prompt }
    const continuation = checkpoint && continuationOf(checkpoint, occasion, Date.now())
    if (!continuation) return fresh
    const continued = await assignmentFrom(scene, continuation, scene.request)
    const changes = checkpoint.commission.id === id ? { digest: asked } : {}
    return amended(withPrompt(continued, promptWith(checkpoint, words)), changes)
  } catch (error) {
    return { ...bare, outcome: cannotStart(error, scene) }
  }
}

/** The tasks that may be waiting for an answer here, and the one that this pull request came from. */
function otherTasksOn(comments: readonly Remark[], pull: Pull | undefined): string[] {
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
