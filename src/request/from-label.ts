import type { IssueHistory, TimelineEvent } from '../forge/github/issue-history.js'
import type { Issue } from '../forge/github/issues.js'
import type { TaskSpec } from '../options/task-spec.js'
import { ownMarker, STOPPED } from '../record/marker.js'
import { MAX_FAILURES } from '../task/comment.js'
import { type Outcome, skipped } from '../task/outcome.js'
import { counted } from '../task/text.js'
import { issuePrompt } from './brief/issue-prompt.js'
import type { EventContext } from './event-context.js'
import { type NewTask, taskAsSet } from './new-task.js'

export const blockedBy = (count: number): Outcome =>
  skipped(
    'blocked',
    `It is blocked by ${counted(count, 'open issue')}, and runs once none is left.`,
  )

/** Checks an issue of `tasks-label` by the rules of delegation, and gives its task the prompt. */
export async function lookUpLabelled(
  context: EventContext,
  issue: Issue,
  spec: TaskSpec,
  history: IssueHistory,
): Promise<NewTask> {
  const task = taskAsSet('list', spec)
  const labelling = await checkLabelling(context, history)
  if ('status' in labelling) return { ...task, outcome: labelling }

  const comments = await context.forge.comments.list(issue.number)
  const marker = await ownMarker(context, comments, spec.identity.key)
  const isRelabelled = marker?.labellings !== undefined && marker.labellings !== labelling.count
  const wasLost = marker?.status === 'running' && Date.now() > marker.dueAtMs
  const failures = isRelabelled ? 0 : (marker?.failures ?? 0) + (wasLost ? 1 : 0)
  if (marker?.isStopped && !isRelabelled) return { ...task, outcome: STOPPED }
  if ((marker?.failures ?? 0) >= MAX_FAILURES && !isRelabelled) {
    const message = `It is set aside after ${MAX_FAILURES} failed runs in a row. To try again, remove the label and add it again.`
    return { ...task, outcome: skipped('set-aside', message) }
  }
  const prompt = await issuePrompt(context, {
    subject: issue,
    requester: labelling.actor.login,
    comments,
    triggeredAtMs: labelling.atMs,
    admitsLaterWords: true,
  })
  const failureCount = { failures, labellings: labelling.count }
  return { spec: { ...spec, prompt }, failureCount, request: { ...task.request, isRelabelled } }
}

/** The labelling that makes an issue a task of a batch, or why it is none. */
async function checkLabelling(
  { trust }: EventContext,
  { labellings, changes }: IssueHistory,
): Promise<(TimelineEvent & { readonly count: number }) | Outcome> {
  const remedy = 'Someone with write access can read it, remove the label and add it again.'

  const labelling = labellings.at(-1)
  if (!labelling || !(await trust(labelling.actor))) {
    const setter = labelling?.actor.login ?? 'an unknown account'
    const message = `The label was set by ${setter}, who may not start a task. ${remedy}`
    return skipped('untrusted-sender', message)
  }
  for (const { actor, atMs } of changes) {
    // Times are in whole seconds, so an edit in the second of the labelling may have followed it.
    if (atMs < labelling.atMs || (await trust(actor))) continue
    return skipped('edited', `${actor.login} has edited the issue since it was labelled. ${remedy}`)
  }
  return { ...labelling, count: labellings.length }
}
