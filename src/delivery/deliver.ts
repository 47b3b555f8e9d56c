import { commitWork, type Work } from '../git/commits.js'
import type { Pass } from '../git/courier.js'
import type { Api } from '../github/api.js'
import { closePull, type Pull } from '../github/pulls.js'
import { withCourier } from '../monitor/courier.js'
import { Journal, type Mirror } from '../monitor/journal.js'
import { loadCommission, type Task } from '../monitor/task.js'
import { logTail, TAIL_LINES } from '../monitor/to-manifest.js'
import { workOf } from '../monitor/work.js'
import { pullDescription, withoutClosing } from '../report/pull-request.js'
import { writeManifest, type Delivery, type Manifest } from '../store/manifest.js'
import { NOT_DELIVERED, statusLabel } from '../task/outcome.js'
import { brief } from '../task/text.js'
import type { Destination } from './plan.js'
import { settlePull } from './pull-request.js'
import { pushWork } from './push.js'
import { explainRefusal } from './refusals.js'
import { checkCommits } from './scan.js'

export interface Carrier {
  readonly mirror: Mirror
  readonly warn: (message: string) => void
  readonly signal?: AbortSignal
  /** The command has none. */
  readonly github?: {
    readonly pass?: Pass
    readonly api: () => Promise<Api>
    readonly runUrl: string
  }
}

/** What went out at an earlier ending of a task that was then resumed. */
interface Sent {
  readonly commit: string
  readonly final: string
}

/** Takes the work of a task that has ended to its branch and pull request, if it is to go there. */
export async function deliver(task: Task, manifest: Manifest, carrier: Carrier): Promise<Manifest> {
  const destination = task.directory.load('destination') as Destination | undefined
  if (!destination) return manifest
  const delivery = await attempt(task, manifest, destination, carrier)
  const journal = new Journal(task, carrier.mirror)
  if (delivery.problem) journal.say(delivery.problem)
  else if (delivery.state === 'delivered') {
    journal.say(
      `the work is on ${[delivery.branch, delivery.pull_request_url].filter(Boolean).join(': ')}`,
    )
  }
  const isSpoilt = manifest.status === 'completed' && delivery.state === 'failed'
  const amended = {
    ...manifest,
    ...(isSpoilt && { reason: NOT_DELIVERED, message: delivery.problem }),
    output_tail: logTail(task, TAIL_LINES),
    delivery,
  }
  journal.guard(() => {
    writeManifest(task.directory, amended)
  })
  return amended
}

const toDelivery = (
  state: Delivery['state'],
  pull?: Pull,
  branch?: string,
  commit?: string,
): Delivery => ({
  state,
  branch: branch ?? pull?.branch ?? null,
  commit: commit ?? null,
  pull_request: pull?.number ?? null,
  pull_request_url: pull?.url ?? null,
  is_draft: pull?.isDraft ?? false,
  problem: null,
})

async function attempt(
  task: Task,
  manifest: Manifest,
  destination: Destination,
  carrier: Carrier,
): Promise<Delivery> {
  const { github, warn } = carrier
  const commission = loadCommission(task.directory)
  const isComplete = manifest.status === 'completed'
  let pushed: Pushed | undefined
  try {
    const hasPulls = commission.deliver === 'pull-request' || commission.pull !== undefined
    const api = hasPulls ? await github?.api() : undefined
    pushed = await commitAndPush(task, manifest, destination, { ...carrier, api })
    if (!pushed) return toDelivery('no-change', destination.branch.openPull)
    const { name, tip, openPull } = pushed
    if (!api) return toDelivery('delivered', undefined, name, tip)
    if (commission.pull !== undefined && isComplete) {
      // The draft's commits have gone along. If they kept their ids, GitHub has closed it already.
      const draft = destination.continuesFrom && destination.branch.openPull
      if (draft) await closePull(api, draft.number).catch(() => undefined)
      return toDelivery('delivered', openPull, name, tip)
    }
    const wanted = {
      title: titleOf(task),
      body: pullDescription(manifest, commission, github?.runUrl ?? ''),
      head: name,
      base: destination.base.name,
      draft: !isComplete,
    }
    return toDelivery(
      'delivered',
      await settlePull(api, openPull, commission.id, wanted, warn),
      name,
      tip,
    )
  } catch (error) {
    const lead = pushed
      ? `The work is on the branch ${pushed.name}, but its pull request could not be opened or updated`
      : 'The work was not pushed'
    const patch = `To take it over by hand, ${github ? "download the run's artifact and " : ''}run \`git apply changes.patch\`.`
    const problem = task.clean(`${lead}: ${explainRefusal(error, task.clean)} ${patch}`)
    return { ...toDelivery('failed', pushed?.openPull, pushed?.name, pushed?.tip), problem }
  }
}

const titleOf = (task: Task): string =>
  withoutClosing(brief(task.clean(loadCommission(task.directory).title), 200))

type Pushed = Awaited<ReturnType<typeof pushWork>>

/** Undefined where there is nothing to push, and no earlier work that is now complete. */
async function commitAndPush(
  task: Task,
  { status, reason, changes }: Manifest,
  destination: Destination,
  { github, api, signal }: Carrier & { readonly api: Api | undefined },
): Promise<Pushed | undefined> {
  const { directory, record } = task
  const whole = workOf(task)
  if (changes?.problem && !whole) throw new Error('it could not be read from the work tree')
  if (!whole || !record.workplace) return undefined
  const { identity } = record.workplace
  const sent = directory.load('sent') as Sent | undefined
  const work: Work = sent
    ? { ...whole, start: sent.commit, head: undefined, baseline: sent.final }
    : whole
  const isComplete = status === 'completed'
  const message =
    titleOf(task) + (isComplete ? '' : `\n\nUnfinished: ${statusLabel(status, reason)}.`)

  const pushed = await withCourier(task, work, async (courier) => {
    const { start } = work
    const { tip } = await commitWork(courier, work, message, identity)
    const hasEarlier = sent ?? (isComplete && destination.continuesFrom)
    if (tip === start && !hasEarlier) return undefined
    await checkCommits(courier, [tip, `^${start}`, `^${destination.base.tip}`], task.redact)
    const route = { courier, remote: destination.remote, pass: github?.pass, signal }
    const commission = loadCommission(directory)
    return pushWork({ route, api, commission, destination, start, tip, isComplete })
  })
  if (pushed) directory.save('sent', { commit: pushed.tip, final: work.final } satisfies Sent)
  return pushed
}
