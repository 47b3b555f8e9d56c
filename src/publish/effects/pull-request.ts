import type { Forge } from '../../forge/forge.js'
import { whatGitHubSaid } from '../../forge/github/errors.js'
import {
  closedIssueIn,
  formatSection,
  SECTION,
  taskIdIn,
  TITLE_MARKER,
  titleMarker,
  wordsHashIn,
  wordsMarker,
} from '../../forge/github/marker.js'
import { type Pull, type PullRequests, UNFINISHED } from '../../forge/github/pulls.js'
import type { Task } from '../../record/task.js'
import { pullDescription, withSpend } from '../../report/pull-request.js'
import { descriptionIn } from '../../task/description.js'
import type { EffectResult } from '../../task/effects-state.js'
import type { Delivery } from '../../task/manifest.js'
import type { Outcome } from '../../task/outcome.js'
import type { Destination, PullLink } from '../../task/workspace.js'
import { pullsOf } from '../../work/choose-branch.js'
import { manifestAs, titleOf } from '../delivery/commit.js'
import { outcomeToDeliver, recordDelivery, recordFailure, toDelivery } from '../delivery/result.js'
import { DONE, type TaskEffect } from '../effect.js'

/** Opens or updates the pull request of work that has been pushed. That can happen in a later run, too. */
export const pullRequest: TaskEffect = {
  name: 'pull-request',
  isDue: ({ state }) => state.effects.done.push !== undefined,
  async run(task, publication) {
    const { forge } = publication.context
    if (!forge) return undefined
    const { delivery } = task.state.effects
    const destination = task.state.work.workspace?.destination
    let result: EffectResult | undefined = DONE
    const pulls = pullsOf(task.spec.target, forge)
    if (destination && delivery?.branch && delivery.commit && pulls) {
      const pushed = { name: delivery.branch, tip: delivery.commit }
      result = await updatePull(task, outcomeToDeliver(task), destination, delivery, {
        ...forge,
        pulls,
      }).then(
        (pull) => recordDelivery(task, toDelivery('delivered', pull, pushed)),
        (error: unknown) => {
          const lead = `The work is on the branch ${pushed.name}, but its pull request could not be opened or updated`
          return recordFailure(task, lead, error, publication, delivery)
        },
      )
    }
    // A failure here loses nothing, as the comment has this run's cost too.
    if (result) await addToTotal(task, forge).catch(() => undefined)
    return result
  },
}

/** Opens or updates the pull request for work that has been pushed. */
export async function updatePull(
  task: Task,
  outcome: Outcome,
  destination: Destination,
  { branch, pull_request: known }: Delivery,
  forge: Forge & { readonly pulls: PullRequests },
): Promise<PullLink> {
  const { identity, target } = task.spec
  const { pulls } = forge
  const isComplete = outcome.status === 'completed'
  const followedUp =
    target.pull !== undefined && isComplete ? await pulls.get(target.pull) : undefined
  // The draft's commits have gone along. If they kept their ids, GitHub has closed it already.
  const draft = followedUp && destination.continuesFrom && destination.branch.openPull
  if (draft) await pulls.edit(draft.number, { state: 'closed' }).catch(() => undefined)
  const id = followedUp ? taskIdIn(followedUp.body) : identity.id
  if (followedUp && !(target.isOwnPull && id)) return followedUp
  const about = followedUp ? { closes: closedIssueIn(followedUp.body) } : target
  const { manifest, runUrl } = task.state.effects.earlierWork ?? {
    manifest: manifestAs(task, outcome),
    runUrl: forge.runUrl,
  }
  const hash = followedUp ? wordsHashIn(followedUp.body) : identity.digest
  const words = hash === undefined ? '' : `${wordsMarker(hash)}\n`
  const section = (before: string, mark = titleMarker(titleOf(task))): string =>
    formatSection(
      id ?? identity.id,
      `${pullDescription(manifest, about, { runUrl, before })}\n\n${words}${mark}`.trimEnd(),
    )
  const edit = (pull: Pull): Promise<Pull> => {
    const mark = TITLE_MARKER.exec(pull.body)?.[0] ?? ''
    const bare = pull.title.startsWith(UNFINISHED)
      ? pull.title.slice(UNFINISHED.length)
      : pull.title
    // A title that a person has given stays.
    const isRenamed = descriptionIn(manifest.github_actions) && mark === titleMarker(bare)
    const prefix = isComplete || bare === pull.title ? '' : UNFINISHED
    const title = prefix + (isRenamed ? titleOf(task) : bare)
    const changes = { title, section: section(pull.body, isRenamed ? undefined : mark) }
    return editPullRequest(pulls, pull, changes, !isComplete, task.warn)
  }
  if (followedUp) return edit(followedUp)
  const name = branch ?? ''
  const openPull = known && (await pulls.listFrom(name)).find(({ isOpen }) => isOpen)
  if (openPull) return edit(openPull)
  const base = destination.base.name
  const pull = await pulls.create({
    title: titleOf(task),
    body: section(''),
    head: name,
    base,
    draft: !isComplete,
  })
  if (pull.isNew) forge.comments?.remember(pull.number, [])
  return pull.isNew || pull.body === section('') ? pull : edit(pull)
}

/** Adds a run that has not described its pull request anew to the total there. */
export async function addToTotal(task: Task, { pulls }: Forge): Promise<void> {
  const { delivery } = task.state.effects
  const { costUsd } = task.state.agent
  const { pull } = task.spec.target
  const isUndescribed =
    delivery?.state === 'no-change' || (pull !== undefined && delivery?.pull_request === pull)
  const number = pull ?? delivery?.pull_request
  if (
    !pulls ||
    !isUndescribed ||
    !number ||
    costUsd === 0 ||
    task.state.agent.attempts.length === 0
  )
    return
  const { body: before } = await pulls.get(number)
  const body = withSpend(before, task.writer.manifest())
  if (body !== before) await pulls.edit(number, { body })
}

/** What people have written in the description stays. */
async function editPullRequest(
  pulls: PullRequests,
  open: Pull,
  { title, section }: { readonly title: string; readonly section: string },
  isDraft: boolean,
  warn: (message: string) => void,
): Promise<Pull> {
  const body = SECTION.test(open.body)
    ? open.body.replace(SECTION, () => section)
    : `${open.body}\n\n${section}`.trimStart()
  const isRetitled = title !== open.title
  if (body !== open.body || isRetitled)
    await pulls.edit(open.number, { body, title: isRetitled ? title : undefined })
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
