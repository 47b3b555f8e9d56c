import { withPrompt, type Assignment } from '../intake/assignment.js'
import { promptFor } from '../delegation/prompt.js'
import { checkLabelling } from '../delegation/trust.js'
import { listComments, type Issue } from '../github/issues.js'
import { ownMarker } from './other-runs.js'
import type { Scene } from './scene.js'
import { skipped } from '../task/outcome.js'
import { MAX_FAILURES, type Streak } from './streak.js'

export interface LabelledTask extends Assignment {
  readonly streak?: Streak
  /** Someone has set the label again since the last run. */
  readonly isRelabelled?: boolean
}

/** Checks an issue of a batch by the rules of delegation, and gives its task the prompt. */
export async function labelledTask(
  scene: Scene,
  issue: Issue,
  bare: Assignment,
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
