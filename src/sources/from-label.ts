import { listComments, type Issue } from '../github/issues.js'
import type { TaskSpec } from '../options/task-spec.js'
import { MAX_FAILURES } from '../task/failure-count.js'
import { skipped } from '../task/outcome.js'
import type { EventContext } from './event-context.js'
import { issuePrompt } from './issue-prompt.js'
import type { NewTask } from './new-task.js'
import { ownMarker } from './other-runs.js'
import { checkLabelling } from './trust.js'

export interface LabelledTask extends NewTask {
  /** Someone has set the label again since the last run. */
  readonly isRelabelled?: boolean
}

/** Checks an issue of `tasks-label` by the rules of delegation, and gives its task the prompt. */
export async function lookUpLabelled(
  context: EventContext,
  issue: Issue,
  spec: TaskSpec,
  label: string,
): Promise<LabelledTask> {
  const { trust } = context
  const api = await context.forge.api()
  const labelling = await checkLabelling(api, trust, issue.number, label)
  if ('status' in labelling) return { spec, outcome: labelling }

  const comments = await listComments(api, issue.number)
  const marker = await ownMarker(context, comments, spec.identity.key)
  const isRelabelled = marker?.labellings !== undefined && marker.labellings !== labelling.count
  const wasLost = marker?.status === 'running' && Date.now() > marker.dueAtMs
  const failures = isRelabelled ? 0 : (marker?.failures ?? 0) + (wasLost ? 1 : 0)
  if ((marker?.failures ?? 0) >= MAX_FAILURES && !isRelabelled) {
    const message = `It is set aside after ${MAX_FAILURES} failed runs in a row. To try again, remove the label and add it again.`
    return { spec, outcome: skipped('set-aside', message) }
  }
  const prompt = await issuePrompt(
    api,
    { subject: issue, requester: labelling.actor.login, comments },
    { trust, author: issue.author, triggeredAtMs: labelling.atMs, admitsLaterWords: true },
  )
  const failureCount = { failures, labellings: labelling.count }
  return { spec: { ...spec, prompt }, failureCount, isRelabelled }
}
