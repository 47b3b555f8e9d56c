import type { Posting } from '../action/posting.js'
import type { WorkflowRun } from '../github/workflow-run.js'
import { finalComment, type TaskReport } from '../report/comment.js'
import { code } from '../report/escape-markdown.js'
import type { Task } from '../store/task.js'
import { failuresAfter, MAX_FAILURES, SET_ASIDE } from '../task/failure-count.js'
import type { Closed } from './checkpoint.js'
import { postComment } from './post-comment.js'

const COMMENT_LIMIT_MS = 75_000

/** What happens next to a parked task. */
export function outlook({ manifest, isKept }: Closed, phrase: string): string[] {
  if (!isKept) return []
  if (manifest.status === 'needs-input') {
    return [
      `To answer, write a comment that starts with ${code(phrase)}. The same conversation goes on.`,
    ]
  }
  const isLater = Date.parse(manifest.resume_at ?? '') > Date.now()
  const when = isLater
    ? ` after ${manifest.resume_at?.slice(0, 16).replace('T', ' ') ?? ''} UTC`
    : ''
  return [`The task is parked. A later run${when} goes on with the same conversation.`]
}

/** Puts the report into the task's comments, its pull request's too. Returns the first one's address. */
export async function announce(
  { directory, settings }: Task,
  { manifest, isKept }: Closed,
  report: TaskReport,
  audience: {
    readonly job: WorkflowRun
    readonly token: string | undefined
    readonly warn: (message: string) => void
  },
): Promise<string | undefined> {
  const { stamp: before, spots } = directory.load('posting') as Posting
  const failures =
    before.failures === undefined ? undefined : failuresAfter(before.failures, manifest, isKept)
  const stamp = { ...before, failures }
  const notes = [...(report.notes ?? []), ...((failures ?? 0) >= MAX_FAILURES ? [SET_ASIDE] : [])]
  const pull = manifest.delivery?.pull_request
  const isNew = pull && spots.length > 0 && !spots.some(({ thread }) => thread === pull)
  const urls = []
  for (const spot of [...spots, ...(isNew ? [{ thread: pull }] : [])]) {
    const body = (): string => finalComment({ ...report, notes }, stamp)
    urls.push(
      (await postComment({ ...audience, settings }, stamp, spot, COMMENT_LIMIT_MS, body))?.url,
    )
  }
  return urls.find(Boolean)
}
