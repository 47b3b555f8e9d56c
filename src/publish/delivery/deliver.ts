// Delivery has two halves. The push gets the work off the runner and waits for nothing else. The
// pull request can follow later, and even in another run.
import { mkdtempSync, rmSync } from 'node:fs'
import { explainError, isRepeatable } from '../../forge/explain-error.js'
import type { Forge } from '../../forge/forge.js'
import { createScratchRepo } from '../../git/scratch-repo.js'
import { isSuperseded } from '../../record/superseded.js'
import type { Task } from '../../record/task.js'
import { recordRef } from '../../record/undelivered.js'
import { Delivery } from '../../task/manifest.js'
import { CANCELLED, failed, NOT_DELIVERED, type Outcome, SUPERSEDED } from '../../task/outcome.js'
import { oneLine, sentence } from '../../task/text.js'
import type { PullLink } from '../../task/workspace.js'
import { pullsOf } from '../../work/choose-branch.js'
import { gapsIn } from '../../work/own-work.js'
import { commitAndPush } from './commit.js'
import { addToTotal, updatePull } from './pull-request.js'
import type { Pushed } from './push.js'

/** The first half. Returns the branch if its pull request is still to be opened or updated. */
export async function pushBranch(
  task: Task,
  forge: Forge,
  signal?: AbortSignal,
): Promise<Pushed | undefined> {
  const { workspace, delivery, effects, earlierWork } = task.state
  const destination = workspace?.destination
  if (!destination || (delivery && !effects.isDeliveryDue)) return undefined
  if (task.state.final && (await isSuperseded(task, forge))) {
    task.writer.record({ kind: 'aborted', outcome: SUPERSEDED })
    if (endingOf(task).reason !== SUPERSEDED.reason) task.warn(SUPERSEDED.message ?? '')
    return undefined
  }
  const { name, tip = '' } = destination.branch
  let pushed: Pushed | undefined
  try {
    pushed = earlierWork
      ? { name, tip }
      : await commitAndPush(task, outcomeToDeliver(task), destination, forge, signal)
  } catch (error) {
    record(task, failure(task, 'The work was not pushed', error, forge))
    return undefined
  }
  if (pushed && pullsOf(task.spec.target, forge)) {
    const problem = `The work is on the branch ${pushed.name}, but the job did not get to its pull request. Run the job again.`
    const pending = {
      ...toDelivery('failed', pushed.openPull, pushed),
      problem,
      is_repeatable: true,
    }
    task.writer.note({ delivery: pending, effects: { isDeliveryDue: true } })
    return pushed
  }
  record(
    task,
    pushed
      ? toDelivery('delivered', undefined, pushed)
      : toDelivery('no-change', destination.branch.openPull),
  )
  return undefined
}

/** The second half. */
export async function openPullRequest(
  task: Task,
  forge: Forge,
  pushed: Pushed | undefined,
): Promise<void> {
  const destination = task.state.workspace?.destination
  if (!destination) return
  try {
    const pull =
      pushed && (await updatePull(task, outcomeToDeliver(task), destination, pushed, forge))
    if (pushed) record(task, toDelivery('delivered', pull, pushed))
  } catch (error) {
    const lead = `The work is on the branch ${pushed?.name ?? ''}, but its pull request could not be opened or updated`
    record(task, failure(task, lead, error, forge, pushed))
  }
  // The comment has this run's cost in any case.
  await addToTotal(task, forge).catch(() => undefined)
}

/** Deletes the records of work whose pull request is in order. The next run deletes one that stays behind. */
export async function deleteRecords(tasks: readonly Task[], forge: Forge): Promise<void> {
  const done = tasks.filter(
    ({ state }) => state.effects.hasRecord && state.delivery?.state === 'delivered',
  )
  const [first] = done
  const { checkout, destination } = first?.state.workspace ?? {}
  if (!first || !checkout || !destination) return
  const path = mkdtempSync(first.directory.private('scratch-'))
  try {
    const scratch = await createScratchRepo(
      path,
      [checkout],
      [checkout.head],
      first.sandbox.outsideEnvironment,
    )
    const connection = {
      scratch,
      remote: destination.remote,
      auth: forge.auth,
      signal: AbortSignal.timeout(30_000),
    }
    await forge.pushes.push(
      connection,
      done.map(({ spec }) => ({ ref: recordRef(spec.identity) })),
    )
    for (const { writer } of done) writer.note({ effects: { hasRecord: false } })
  } finally {
    rmSync(path, { recursive: true, force: true })
  }
}

function record(task: Task, result: Delivery): void {
  const missing = result.state === 'failed' ? undefined : missingPart(task)
  const delivery: Delivery =
    missing === undefined ? result : { ...result, state: 'failed', problem: missing }
  const places = [delivery.branch, delivery.pull_request_url].filter(Boolean)
  if (delivery.problem) task.writer.say(delivery.problem)
  else if (delivery.state === 'delivered') task.writer.say(`the work is on ${places.join(': ')}`)
  task.writer.note({ delivery, effects: { isDeliveryDue: undefined } })
}

export const toDelivery = (
  state: Delivery['state'],
  pull?: PullLink,
  pushed?: Pushed,
): Delivery => ({
  state,
  branch: pushed?.name ?? pull?.branch ?? null,
  commit: pushed?.tip ?? null,
  pull_request: pull?.number ?? null,
  pull_request_url: pull?.url ?? null,
  is_draft: pull?.isDraft ?? false,
  problem: null,
})

function failure(
  task: Task,
  lead: string,
  error: unknown,
  forge: Forge,
  pushed?: Pushed,
): Delivery {
  const { sanitize, state } = task
  const byHand = state.earlierWork ? '' : ` To take it over by hand, ${forge.howToApplyPatch}.`
  return {
    ...toDelivery('failed', pushed?.openPull, pushed),
    problem: sanitize(`${lead}: ${explainError(error, sanitize)}${byHand}`),
    ...(isRepeatable(error) && missingPart(task) === undefined && { is_repeatable: true }),
  }
}

const endingOf = ({ state: { phase } }: Task): Outcome =>
  phase.kind === 'finished' ? phase.outcome : CANCELLED

/** Why part of a completed task's work cannot be delivered. */
function missingPart(task: Task): string | undefined {
  const gaps = gapsIn(task.state).join('; ')
  if (gaps === '' || endingOf(task).status !== 'completed') return undefined
  return `Part of the work could not be delivered: ${sentence(oneLine(task.sanitize(gaps), 600))} Make that part by hand, or ask again.`
}

/** Work that lacks a part goes out as unfinished work does. */
function outcomeToDeliver(task: Task): Outcome {
  const missing = missingPart(task)
  return missing === undefined ? endingOf(task) : failed(NOT_DELIVERED, missing)
}
