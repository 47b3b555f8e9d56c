import { listComments, type Issue } from '../github/issues.js'
import { MAX_FAILURES, type FailureCount } from '../task/failure-count.js'
import { skipped } from '../task/outcome.js'
import type { Scene } from './event-context.js'
import { promptFor } from './issue-prompt.js'
import { withPrompt, type NewTask } from './new-task.js'
import { ownMarker } from './other-runs.js'
import { checkLabelling } from './trust.js'

export interface LabelledTask extends NewTask {
  readonly streak?: FailureCount
  /** Someone has set the label again since the last run. */
  readonly isRelabelled?: boolean
}

/** Checks an issue of a batch by the rules of delegation, and gives its task the prompt. */
export async function labelledTask(
  scene: Scene,
  issue: Issue,
  bare: NewTask,
  label: string,
): Promise<LabelledTask> {
  const { trust } = scene
  const api = await scene.api()
  const labelling = await checkLabelling(api, trust, issue.number, label)
  if ('status' in labelling) return { ...bare, outcome: labelling }

  const comments = await listComments(api, issue.number)
  const marker = await ownMarker(scene, comments, bare.commission.key)
  const isRelabelled = marker?.labellings !== undefined && marker.labellings !== labelling.count
  const wasLost = marker?.status === 'running' && Date.now() > marker.due
  const failures = isRelabelled ? 0 : (marker?.failures ?? 0) + (wasLost ? 1 : 0)
  if ((marker?.failures ?? 0) >= MAX_FAILURES && !isRelabelled) {
    const message = `It is set aside after ${MAX_FAILURES} failed runs in a row. To try again, remove the label and add it again.`
    return { ...bare, outcome: skipped('set-aside', message) }
  }
  const prompt = await promptFor(
    api,
    { subject: issue, requester: labelling.actor.login, comments },
    { trust, author: issue.author, triggeredAtMs: labelling.atMs, admitsLaterWords: true },
  )
  return {
    ...withPrompt(bare, prompt),
    streak: { failures, labellings: labelling.count },
    isRelabelled,
  }
}
