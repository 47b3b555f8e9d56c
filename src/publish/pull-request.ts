import type { GitHubClient } from '../github/client.js'
import { formatSection, SECTION } from '../github/marker.js'
import {
  createPull,
  editPull,
  setDraft,
  UNFINISHED,
  type NewPull,
  type Pull,
} from '../github/pulls.js'
import { whatGitHubSaid } from '../github/retry.js'

/** Opens the task's pull request, or brings the open one up to date. What people wrote in it stays. */
export async function settlePull(
  api: GitHubClient,
  open: Pull | undefined,
  id: string,
  wanted: NewPull,
  warn: (message: string) => void,
): Promise<Pull> {
  const section = formatSection(id, wanted.body)
  if (!open) return createPull(api, { ...wanted, body: section })
  const body = SECTION.test(open.body)
    ? open.body.replace(SECTION, () => section)
    : `${open.body}\n\n${section}`.trimStart()
  const isRetitled = !wanted.draft && open.title.startsWith(UNFINISHED)
  const title = isRetitled ? open.title.slice(UNFINISHED.length) : undefined
  if (body !== open.body || isRetitled) await editPull(api, open.number, { body, title })
  if (open.isDraft === wanted.draft) return open
  try {
    await setDraft(api, open, wanted.draft)
    return { ...open, isDraft: wanted.draft }
  } catch (error) {
    const state = wanted.draft ? 'a draft' : 'ready for review'
    warn(
      `Pull request #${open.number} could not be marked as ${state} (${whatGitHubSaid(error)}). Do that by hand.`,
    )
    return open
  }
}
