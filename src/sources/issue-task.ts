import type { Issue } from '../github/issues.js'
import type { Pull } from '../github/pulls.js'
import type { ParsedInputs } from '../options/parse-inputs.js'
import { digest, keyOfName } from '../task/names.js'
import { visibleTitle } from './issue-prompt.js'
import { amended, assign, titleIn, type NewTask } from './new-task.js'
import { defaultName } from './task-key.js'

/** The task of an issue or pull request, which is known by its number in every workflow. It has no prompt yet. */
export function assignIssue(issue: Issue, request: ParsedInputs, pull?: Pull, words = ''): NewTask {
  const { number, isPull, title, body } = issue
  const usualName = defaultName({ kind: isPull ? 'pr' : 'issue', number })
  const newTask = assign(request.settings.name ?? usualName, request, 'pull-request')
  const key = keyOfName(usualName)
  const heading = isPull ? titleIn(words) || `Work on #${number}` : visibleTitle(issue)
  return amended(
    { ...newTask, pull },
    {
      key,
      id: key,
      digest: digest(title, body),
      title: heading || usualName,
      thread: request.settings.commentOn ?? number,
      ...(isPull ? { pull: number } : { closes: number }),
      ...(pull?.fork && { deliver: 'none' }),
    },
  )
}
