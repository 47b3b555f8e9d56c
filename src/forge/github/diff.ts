// GitHub's own diff, which decides where a review's comments can go.
import * as v from 'valibot'
import { BRIEF } from './budget.js'
import type { GitHubClient } from './client.js'

const ChangedFile = v.object({
  filename: v.string(),
  status: v.string(),
  additions: v.number(),
  deletions: v.number(),
  /** Missing for a file that is binary, too large or only renamed. */
  patch: v.nullish(v.string()),
})

export type ChangedFile = v.InferOutput<typeof ChangedFile>

/** GitHub lists no more than 3,000 files. */
export const ALL_FILE_PAGES = 30

export const listFiles = (
  api: GitHubClient,
  pull: number,
  maxPages: number,
): Promise<ChangedFile[]> =>
  api.list('pulls.listFiles', { pull_number: pull }, ChangedFile, maxPages)

const Comparison = v.object({ status: v.string(), files: v.optional(v.array(ChangedFile), []) })

/** What was pushed after `earlier`. Undefined if the branch has been rewritten since. */
export async function changesSince(
  api: GitHubClient,
  earlier: string,
  head: string,
): Promise<ChangedFile[] | undefined> {
  const { status, files } = await api.ask(
    'repos.compareCommitsWithBasehead',
    { basehead: `${earlier}...${head}`, per_page: 1 },
    Comparison,
    { patience: BRIEF },
  )
  return status === 'ahead' ? files : undefined
}
