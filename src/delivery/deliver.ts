import { editPull, type Pull } from '../github/pulls.js'
import { Journal, type Mirror } from '../monitor/journal.js'
import { notify } from '../monitor/notify.js'
import { loadCommission, type Task } from '../monitor/task.js'
import { logTail, TAIL_LINES } from '../monitor/to-manifest.js'
import { gapsIn } from '../monitor/work.js'
import { pullDescription } from '../report/pull-request.js'
import { writeManifest, type Delivery, type Manifest } from '../store/manifest.js'
import { NOT_DELIVERED } from '../task/outcome.js'
import { brief, sentence } from '../task/text.js'
import type { Destination } from './plan.js'
import { settlePull } from './pull-request.js'
import { explainRefusal } from './refusals.js'
import { ship, titleOf, type Pushed } from './ship.js'
import type { Access } from './site.js'

const NOTIFY_AFTER_CANCEL_MS = 2000

export interface Carrier {
  readonly mirror: Mirror
  readonly warn: (message: string) => void
  readonly signal?: AbortSignal
  /** The command has none. */
  readonly github?: Access & { readonly runUrl: string }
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
  const cutoff =
    manifest.status === 'cancelled' ? AbortSignal.timeout(NOTIFY_AFTER_CANCEL_MS) : undefined
  await notify(task, journal, amended, cutoff)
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
  ended: Manifest,
  destination: Destination,
  carrier: Carrier,
): Promise<Delivery> {
  const { github, warn } = carrier
  const commission = loadCommission(task.directory)
  const gaps = gapsIn(task).join('; ')
  const missing =
    gaps &&
    task.clean(
      `Part of the work could not be delivered: ${sentence(brief(task.clean(gaps), 600))} Make that part by hand, or ask again.`,
    )
  // Work with a part missing goes out as unfinished work does.
  const isSpoilt = missing !== '' && ended.status === 'completed'
  const manifest: Manifest = isSpoilt
    ? { ...ended, status: 'failed', reason: NOT_DELIVERED, message: missing }
    : ended
  const result = (delivery: Delivery): Delivery =>
    isSpoilt ? { ...delivery, state: 'failed', problem: missing } : delivery
  const isComplete = manifest.status === 'completed'
  let pushed: Pushed | undefined
  try {
    const hasPulls = commission.deliver === 'pull-request' || commission.pull !== undefined
    const api = hasPulls ? await github?.api() : undefined
    pushed = await ship(task, manifest, destination, {
      api,
      pass: github?.pass,
      signal: carrier.signal,
    })
    if (!pushed) return result(toDelivery('no-change', destination.branch.openPull))
    const { name, tip, openPull, caveats } = pushed
    caveats.forEach(warn)
    if (!api) return result(toDelivery('delivered', undefined, name, tip))
    if (commission.pull !== undefined && isComplete) {
      // The draft's commits have gone along. If they kept their ids, GitHub has closed it already.
      const draft = destination.continuesFrom && destination.branch.openPull
      if (draft) await editPull(api, draft.number, { state: 'closed' }).catch(() => undefined)
      return toDelivery('delivered', openPull, name, tip)
    }
    const account = { runUrl: github?.runUrl ?? '', caveats, before: openPull?.body ?? '' }
    const wanted = {
      title: titleOf(task),
      body: pullDescription(manifest, commission, account),
      head: name,
      base: destination.base.name,
      draft: !isComplete,
    }
    return result(
      toDelivery(
        'delivered',
        await settlePull(api, openPull, commission.id, wanted, warn),
        name,
        tip,
      ),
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
