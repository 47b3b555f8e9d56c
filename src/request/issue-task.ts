import type { Issue } from '../forge/github/issues.js'
import { readStepMarker } from '../forge/github/marker.js'
import { mayBeOurs, type Pull } from '../forge/github/pulls.js'
import type { ParsedInputs } from '../options/parse-inputs.js'
import type { TaskSpec } from '../options/task-spec.js'
import { digest, keyOfName } from '../task/identity.js'
import { visibleTitle } from './brief/issue-prompt.js'
import { amend, defaultName, specFor, titleIn } from './new-task.js'

/** The spec of an issue's or pull request's task, which is known by its number in every workflow. It has no prompt yet. */
export function specForIssue(
  issue: Issue,
  parsed: ParsedInputs,
  pull?: Pull,
  words = '',
): TaskSpec {
  const { number, isPull, title, body } = issue
  const usualName = defaultName(issue)
  const { name = usualName, commentOn } = parsed.settings
  const spec = specFor(name, parsed, 'pull-request')
  const key = keyOfName(usualName)
  const heading = isPull ? titleIn(words) || `Work on #${number}` : visibleTitle(issue)
  const { branch } = spec.target
  const step = readStepMarker(body)
  return amend(spec, {
    identity: { key, id: key, digest: digest(title, body), title: heading || usualName },
    target: {
      // One `name` serves every issue that the workflow runs on, and each needs a branch of its own.
      ...(name !== usualName && { branch: `${branch}-${usualName}` }),
      thread: commentOn ?? number,
      ...(isPull ? { pull: number } : { closes: number }),
      ...(step && { goal: step.goal }),
      ...(pull?.fork && { deliver: 'none' }),
      ...(pull && mayBeOurs(pull) && { isOwnPull: true }),
    },
  })
}
