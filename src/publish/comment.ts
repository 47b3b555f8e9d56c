import type { Forge } from '../context/forge.js'
import { finalComment, type TaskReport } from '../report/comment.js'
import { code } from '../report/escape-markdown.js'
import { logTail } from '../store/manifest.js'
import type { Task } from '../store/task.js'
import { failuresAfter, MAX_FAILURES } from '../task/failure-count.js'
import { isParkedSafely, outcomeOf } from '../task/state.js'
import { formatMinute } from '../task/text.js'
import { postComment } from './post-comment.js'

const SET_ASIDE = `**Set aside:** this has failed ${MAX_FAILURES} runs in a row, and later batches will skip it. To try again, remove the label and add it again.`

/** What a task's comment and the job's summary show of it. */
export function reportOf(task: Task, forge: Forge, jobWarnings: readonly string[]): TaskReport {
  return {
    manifest: task.writer.manifest(),
    tail: logTail(task, task.spec.settings.tailLines),
    runUrl: forge.runUrl,
    artifactUrl: task.state.effects.artifactUrl,
    notes: whatHappensNext(task),
    warnings: [...(task.state.warnings ?? []), ...jobWarnings],
  }
}

function whatHappensNext({ state, spec }: Task): string[] {
  if (!isParkedSafely(state)) return []
  const { status, resumeAtMs = 0 } = outcomeOf(state) ?? {}
  if (status === 'needs-input') {
    return [
      `To answer, write a comment that starts with ${code(spec.settings.triggerPhrase)}. The same conversation goes on.`,
    ]
  }
  const when = resumeAtMs > Date.now() ? ` after ${formatMinute(resumeAtMs)} UTC` : ''
  return [`The task is parked. A later run${when} goes on with the same conversation.`]
}

/** Puts the report into the task's comments, and into one on the pull request that it has opened. */
export async function postFinalComments(
  task: Task,
  forge: Forge,
  jobWarnings: readonly string[],
): Promise<void> {
  const { state } = task
  const outcome = outcomeOf(state)
  if (!state.comments || !outcome || state.effects.commentUrl !== undefined) return
  const { marker: before, targets } = state.comments
  const failures =
    before.failures === undefined
      ? undefined
      : failuresAfter(before.failures, outcome, isParkedSafely(state))
  const marker = { ...before, failures }
  const report = reportOf(task, forge, jobWarnings)
  const notes = [...(report.notes ?? []), ...((failures ?? 0) >= MAX_FAILURES ? [SET_ASIDE] : [])]
  const body = (): string => finalComment({ ...report, notes }, marker)
  const pull = state.delivery?.pull_request
  const onPull = pull && !targets.some(({ thread }) => thread === pull) ? [{ thread: pull }] : []
  let commentUrl: string | undefined
  for (const target of [...targets, ...onPull]) {
    const comment = await postComment(forge, task.warn, marker, target, body)
    commentUrl ??= comment?.url
  }
  task.writer.note({ effects: { commentUrl } })
}
