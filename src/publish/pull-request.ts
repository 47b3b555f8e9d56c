import type { Forge, PullRequests } from '../context/forge.js'
import { formatSection, SECTION } from '../github/marker.js'
import { UNFINISHED, type Pull } from '../github/pulls.js'
import { whatGitHubSaid } from '../github/retry.js'
import { pullDescription } from '../report/pull-request.js'
import { toManifest } from '../store/manifest.js'
import type { Task } from '../store/task.js'
import type { Outcome } from '../task/outcome.js'
import { finish } from '../task/state.js'
import type { Destination, PullLink } from '../task/workspace.js'
import { pullsOf } from '../workspace/choose-branch.js'
import { titleOf, type Pushed } from './commit.js'

/** Opens or updates the pull request for work that has been pushed. Undefined for a task that has none. */
export async function updatePull(
  task: Task,
  outcome: Outcome,
  destination: Destination,
  { name, openPull }: Pushed,
  forge: Forge,
): Promise<PullLink | undefined> {
  const { identity, target } = task.spec
  const pulls = pullsOf(target, forge)
  if (!pulls) return undefined
  const isComplete = outcome.status === 'completed'
  if (target.pull !== undefined && isComplete) {
    // The draft's commits have gone along. If they kept their ids, GitHub has closed it already.
    const draft = destination.continuesFrom && destination.branch.openPull
    if (draft) await pulls.edit(draft.number, { state: 'closed' }).catch(() => undefined)
    return openPull
  }
  const atMs = task.state.phase.kind === 'finished' ? task.state.phase.atMs : Date.now()
  const manifest = toManifest(task, finish(task.state, outcome, atMs))
  const description = pullDescription(manifest, target, {
    runUrl: forge.runUrl,
    before: openPull?.body ?? '',
  })
  const section = formatSection(identity.id, description)
  if (openPull) return editPullRequest(pulls, openPull, section, !isComplete, task.warn)
  const base = destination.base.name
  return pulls.create({ title: titleOf(task), body: section, head: name, base, draft: !isComplete })
}

/** What people have written in the description stays. */
async function editPullRequest(
  pulls: PullRequests,
  open: Pull,
  section: string,
  isDraft: boolean,
  warn: (message: string) => void,
): Promise<Pull> {
  const body = SECTION.test(open.body)
    ? open.body.replace(SECTION, () => section)
    : `${open.body}\n\n${section}`.trimStart()
  const isRetitled = !isDraft && open.title.startsWith(UNFINISHED)
  const title = isRetitled ? open.title.slice(UNFINISHED.length) : undefined
  if (body !== open.body || isRetitled) await pulls.edit(open.number, { body, title })
  if (open.isDraft === isDraft) return open
  try {
    await pulls.setDraft(open, isDraft)
    return { ...open, isDraft }
  } catch (error) {
    const state = isDraft ? 'a draft' : 'ready for review'
    warn(
      `Pull request #${open.number} could not be marked as ${state} (${whatGitHubSaid(error)}). Do that by hand.`,
    )
    return open
  }
}
