import { amended, assign, titleIn, type Assignment } from '../intake/assignment.js'
import { visibleTitle } from '../delegation/prompt.js'
import type { Issue } from '../github/issues.js'
import type { Pull } from '../github/pulls.js'
import type { TaskRequest } from '../options/request.js'
import { digest, keyOfName } from '../task/names.js'
import { defaultName } from './identity.js'

/** The task of an issue or pull request, which is known by its number in every workflow. It has no prompt yet. */
export function assignIssue(
  issue: Issue,
  request: TaskRequest,
  pull?: Pull,
  words = '',
): Assignment {
  const { number, isPull, title, body } = issue
  const usualName = defaultName({ kind: isPull ? 'pr' : 'issue', number })
  const assignment = assign(request.settings.name ?? usualName, request, 'pull-request')
  const key = keyOfName(usualName)
  const heading = isPull ? titleIn(words) || `Work on #${number}` : visibleTitle(issue)
  return amended(
    { ...assignment, pull },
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
