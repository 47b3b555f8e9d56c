// What the agent's tools know of the repository. It is read anew in each job, before the agent
// starts, since the step that runs the agent may hold no token. It is too large for the state.
import * as v from 'valibot'
import { IssueRecord } from '../../forge/github/issue-records.js'
import { Label } from '../../forge/github/labels.js'
import { readIfPresent, replaceFile } from '../../system/files.js'
import { readJson } from '../../system/json.js'
import type { TaskDirectory } from './task-directory.js'

const RepositoryCopy = v.object({
  /** Those that the agent may use. */
  labels: v.array(Label),
  issues: v.array(IssueRecord),
  hasAllIssues: v.boolean(),
})

export type RepositoryCopy = v.InferOutput<typeof RepositoryCopy>

const FILE = 'repository-copy.json'

export function writeRepositoryCopy(directory: TaskDirectory, copy: RepositoryCopy): void {
  replaceFile(directory.private(FILE), JSON.stringify(copy))
}

export function readRepositoryCopy(directory: TaskDirectory): RepositoryCopy {
  const stored = readJson(RepositoryCopy, readIfPresent(directory.private(FILE)))
  return stored ?? { labels: [], issues: [], hasAllIssues: false }
}
