import type { Problems } from './settings.js'
import { given, type RawInputs, type Settings } from './settings.js'

/** Checks the inputs of a workflow's step that depend on each other. */
export function checkStepInputs(raw: RawInputs, settings: Settings, problems: Problems): void {
  const app = ['github-app-id', 'github-app-private-key']
  const [missing, ...alsoMissing] = app.filter((name) => given(raw, name) === undefined)
  if (missing !== undefined && alsoMissing.length === 0) {
    problems.add(
      missing,
      "is empty, and an App takes both its id and its key. Give it. Secrets are empty on a fork's pull request.",
    )
  }
  if (settings.follow?.length && !settings.comment)
    problems.add('follow', "keeps track in the task's comment. Leave `comment: false` out.")
}
