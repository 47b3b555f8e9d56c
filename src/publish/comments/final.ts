import type { Forge } from '../../forge/forge.js'
import type { Marker } from '../../forge/github/marker.js'
import { logTail } from '../../record/manifest.js'
import { markerOf } from '../../record/marker.js'
import type { Task } from '../../record/task.js'
import { finalComment, type TaskReport } from '../../report/comment.js'
import { code } from '../../report/escape-markdown.js'
import { CI_AWAITS_APPROVAL, followNote } from '../../report/follow.js'
import { failuresAfter, MAX_FAILURES } from '../../task/comment.js'
import { isParkedSafely, outcomeOf } from '../../task/ending-view.js'
import type { Target } from '../../task/identity.js'
import { PLAN } from '../../task/plan.js'
import { formatMinute } from '../../task/text.js'
import { postComments } from './post.js'
import { postReplies } from './replies.js'

const setAside = ({ goal }: Target): string =>
  `**Set aside:** this has failed ${MAX_FAILURES} runs in a row, and later batches will skip it. To try again, ${goal ? `ask in a comment on #${goal}` : 'remove the label and add it again'}.`

/** What a task's comment and the job's summary show of it. */
export function reportOf(task: Task, forge: Forge, jobWarnings: readonly string[]): TaskReport {
  return {
    manifest: task.writer.manifest(),
    tail: logTail(task, task.spec.settings.tailLines),
    runUrl: forge.runUrl,
    artifactUrl: task.state.effects.done.artifact?.url,
    notes: [...whatHappensNext(task), ...aboutChecks(task, forge)],
    warnings: [...task.state.run.warnings, ...jobWarnings],
  }
}

function aboutChecks({ state }: Pick<Task, 'state'>, { api }: Forge): string[] {
  const { state: result, pull_request: pull } = state.effects.delivery ?? {}
  return result === 'delivered' && pull && api?.holder === 'job' ? [CI_AWAITS_APPROVAL] : []
}

/** Later runs keep this note up to date, so it stands in the task's comments and in no reply. */
function aboutFollowing({ state, spec }: Pick<Task, 'state' | 'spec'>): string[] {
  const isOwnPull =
    spec.target.pull === undefined || state.effects.comments?.marker.causes !== undefined
  const pull = state.effects.delivery?.pull_request ?? spec.target.pull
  const isFollowed = spec.settings.follow?.length && pull && isOwnPull
  if (!isFollowed || outcomeOf(state)?.status !== 'completed') return []
  if (state.effects.delivery?.state === 'delivered') return [followNote({ kind: 'waiting' })]
  // Without a push no check starts, so no event will come to correct the note.
  const { causes, wakeUps } = state.effects.comments?.marker ?? {}
  return [followNote({ kind: 'unchanged', why: causes && wakeUps?.at(-1)?.why })]
}

function aboutEarlierWork({ state }: Pick<Task, 'state'>, before: Marker | undefined): string[] {
  const links = (before?.unpushed ?? [])
    .filter((url) => url !== state.effects.done.artifact?.url)
    .map((url) => `[artifact](${url})`)
  return links.length > 0
    ? [
        `⚠️ This run started without the work that an earlier one did not push: ${links.join(', ')}.`,
      ]
    : []
}

function whatHappensNext({ state, spec }: Pick<Task, 'state' | 'spec'>): string[] {
  if (!isParkedSafely(state)) return []
  const { status, reason, resumeAtMs = 0 } = outcomeOf(state) ?? {}
  const { triggerPhrase } = spec.settings
  if (reason === PLAN)
    return [
      `To carry it out, write ${code(`${triggerPhrase} approve`)}. Any other comment that starts with ${code(triggerPhrase)} has it revised.`,
    ]
  if (status === 'needs-input') {
    return [
      `To answer, write a comment that starts with ${code(spec.settings.triggerPhrase)}. The same conversation goes on.`,
    ]
  }
  const when = resumeAtMs > Date.now() ? ` after ${formatMinute(resumeAtMs)} UTC` : ''
  return [`The task is parked. A later run${when} goes on with the same conversation.`]
}

/** Puts the report into the task's comments and into one on the pull request that it has opened, and replies to those who asked. Returns the first comment's address. */
export async function postFinalComments(
  task: Task,
  forge: Forge,
  jobWarnings: readonly string[],
): Promise<string | undefined> {
  const { state } = task
  const outcome = outcomeOf(state)
  if (!state.effects.comments || !outcome) return undefined
  const { marker: run } = state.effects.comments
  const failures =
    run.failures === undefined
      ? undefined
      : failuresAfter(run.failures, outcome, isParkedSafely(state))
  const facts = reportOf(task, forge, jobWarnings)
  const notesAfter = (before: Marker | undefined): string[] => [
    ...(facts.notes ?? []),
    ...aboutEarlierWork(task, before),
    ...((failures ?? 0) >= MAX_FAILURES ? [setAside(task.spec.target)] : []),
  ]
  const body = (before: Marker | undefined): string =>
    finalComment(
      { ...facts, notes: [...aboutFollowing(task), ...notesAfter(before)] },
      markerOf(state, { ...run, failures }, outcome.status, before),
    )
  const pull = state.effects.delivery?.pull_request
  const { posts } = await postComments(task, forge, task.warn, pull, body)
  await postReplies(task, forge, { ...facts, notes: notesAfter(posts[0]?.before) }, posts)
  return posts[0]?.comment.url
}
