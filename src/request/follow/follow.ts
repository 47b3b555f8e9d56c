// `follow`: an event or a sweep wakes the task of a pull request that Longhaul has opened.
import { whatGitHubSaid } from '../../forge/github/errors.js'
import { listOpenPulls, mayBeOurs, type Pull } from '../../forge/github/pulls.js'
import { STOPPED } from '../../record/marker.js'
import { takenBy } from '../../record/owner.js'
import { standingText } from '../../report/follow.js'
import { correctIfLost } from '../../report/running-comment.js'
import { sleep } from '../../system/clock.js'
import type { Standing } from '../../task/follow.js'
import { type Outcome, skipped } from '../../task/outcome.js'
import { counted } from '../../task/text.js'
import { CAUSES } from '../causes/table.js'
import type { EventContext } from '../event-context.js'
import type { Candidate } from '../new-task.js'
import { type Findings, isOwnHead, readFollowed, showStanding } from './followed-pull.js'
import { readPullStatus, readShared, type Shared } from './pull-status.js'
import { requestReview } from './request-review.js'
import { tendStacks } from './stacks.js'
import { wokenTask } from './woken-task.js'

const SWEEPS = ['schedule', 'workflow_dispatch', 'push']

/** A sweep takes about six requests for each, and the job's token has 1,000 an hour. */
const MAX_SWEPT = 30

/** GitHub works out whether there is a conflict only once it has been asked. */
const MERGE_PAUSES_MS = [1000, 3000]

const NOT_FOLLOWED = skipped('not-followed', 'This is no pull request that Longhaul has opened.')

/**
 * The tasks that the event wakes, or why it wakes none. Undefined for an event that is not about
 * following. The sender does not matter, as nothing is taken from the event but where to look.
 */
export async function tasksToFollow(
  context: EventContext,
  isDelegated: boolean,
): Promise<Candidate[] | Outcome | undefined> {
  const { name, thread, checked } = context.event
  if (SWEEPS.includes(name)) return isDelegated ? sweep(context) : undefined
  const { action, pull: told } = context.event
  const isOfStack =
    told !== undefined &&
    ['closed', 'synchronize', 'edited'].includes(action ?? '') &&
    mayBeOurs(told)
  if (!(isOfStack && isDelegated) && !CAUSES.some(({ isToldBy }) => isToldBy?.(context.event)))
    return undefined
  const { pulls, api } = context.forge
  const number =
    thread?.number ??
    (checked?.branch && (await pulls.listFrom(checked.branch)).find(({ isOpen }) => isOpen)?.number)
  const before = number ? await pulls.get(number) : undefined
  if (!before || !mayBeOurs(before)) return isDelegated ? NOT_FOLLOWED : undefined
  const pull = (await tendStacks(context, await listOpenPulls(api), !before.isOpen))
    ? await pulls.get(before.number)
    : before
  if (checked && checked.commit !== pull.head)
    return skipped('old-head', `Pull request #${pull.number} has moved on since that commit.`)
  const result = await follow(context, pull, await readShared(api, pull.isOpen ? [pull] : []))
  return 'task' in result ? [result] : result
}

async function sweep(context: EventContext): Promise<Candidate[] | Outcome> {
  const { forge, warn, log, inputs } = context
  const all = await listOpenPulls(forge.api)
  const open = (
    (await tendStacks(context, all, true)) ? await listOpenPulls(forge.api) : all
  ).filter(mayBeOurs)
  if (open.length > MAX_SWEPT)
    warn(`A sweep looks at the ${MAX_SWEPT} pull requests that changed last, of ${open.length}.`)
  const woken: Candidate[] = []
  const swept = open.slice(0, MAX_SWEPT)
  const shared = await readShared(forge.api, swept)
  const read = async ({ number }: Pull): Promise<Pull> => {
    let pull = await forge.pulls.get(number)
    for (const pauseMs of inputs.settings.follow?.includes('conflicts') ? MERGE_PAUSES_MS : []) {
      if (pull.hasConflict !== undefined || !pull.isOpen) break
      await sleep(pauseMs)
      pull = await forge.pulls.get(number)
    }
    return pull
  }
  const failures: unknown[] = []
  for (const listed of swept) {
    try {
      const result = await follow(context, await read(listed), shared)
      if ('task' in result) woken.push(result)
      else log(`Longhaul: #${listed.number}: ${context.sanitize(result.message ?? '')}\n`)
    } catch (error) {
      failures.push(error)
      warn(`Pull request #${listed.number} could not be looked at (${whatGitHubSaid(error)}).`)
    }
  }
  if (woken.length > 0) return woken
  if (failures.length > 0) throw failures[0]
  return skipped('no-tasks', `Of ${counted(swept.length, 'pull request')}, none needs its task.`)
}

async function follow(
  context: EventContext,
  pull: Pull,
  shared: Shared,
): Promise<Candidate | Outcome> {
  if (!pull.isOpen) return skipped('closed', `Pull request #${pull.number} is closed.`)
  const followed = await readFollowed(context, pull)
  if (!followed) return NOT_FOLLOWED
  const { newest } = followed
  const [{ status, runId, wakeUps: before = [] }] = newest
  if (newest.some(({ isStopped }) => isStopped)) return STOPPED
  if (status === 'running') {
    const { comments } = context.forge
    if (!(await comments.isLost(newest[0]))) return takenBy(runId, 'has not reported yet')
    for (const report of followed.reports) await correctIfLost(comments, report)
    return skipped('not-followed', `Run ${runId} was lost. Ask again to have the task go on.`)
  }
  if (status !== 'completed')
    return skipped('not-followed', `The task's last run ended ${status}, so it is not woken.`)
  const rest = async (standing: Standing, findings?: Findings): Promise<Outcome> => {
    await showStanding(context, followed, standing, findings)
    return skipped(standing.kind, standingText(standing))
  }
  if (shared.overviews.get(pull.number)?.isQueued) return rest({ kind: 'queued' })
  if (!isOwnHead(followed)) return rest({ kind: 'person-pushed' })
  const needs = await readPullStatus(context, followed, shared)
  if (needs.causes.length === 0) {
    const { remarks = [], remembered } =
      needs.standing.kind === 'green' ? await requestReview(context, followed) : {}
    return rest(needs.standing, {
      remarks: [...(needs.remarks ?? []), ...remarks],
      remembered: { ...needs.remembered, ...remembered },
    })
  }
  const why = needs.causes.map((cause) => cause.why).join(' and ')
  const isFromPerson = needs.causes.some(({ review }) => review && !review.author.isBot)
  if (!isFromPerson && before.length >= context.inputs.settings.maxFollowUps)
    return rest({ kind: 'handed-over', why, wakeUps: before })
  const wakeUps = isFromPerson ? [] : [...before, { runId: context.run.runId, why }]
  return wokenTask(context, followed, needs, wakeUps)
}
