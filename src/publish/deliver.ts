import { explainRefusal } from '../context/explain-error.js'
import { editPull, type Pull } from '../github/pulls.js'
import { pullDescription } from '../report/pull-request.js'
import { writeManifest, type Delivery, type Manifest } from '../store/manifest.js'
import { TaskWriter, type LogSink } from '../store/task-writer.js'
import { loadCommission, type Task } from '../store/task.js'
import { logTail, TAIL_LINES } from '../store/to-manifest.js'
import { NOT_DELIVERED } from '../task/outcome.js'
import { oneLine, sentence } from '../task/text.js'
import { gapsIn } from '../workspace/changes.js'
import type { Access } from '../workspace/repository.js'
import type { Destination } from '../workspace/start-commit.js'
import { commitAndPush, titleOf, type Pushed } from './commit.js'
import { notify } from './notify.js'
import { settlePull } from './pull-request.js'

const NOTIFY_AFTER_CANCEL_MS = 2000

export interface Carrier {
  readonly log: LogSink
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
  const writer = new TaskWriter(task, carrier.log)
  if (delivery.problem) writer.say(delivery.problem)
  else if (delivery.state === 'delivered') {
    writer.say(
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
  writer.guard(() => {
    writeManifest(task.directory, amended)
  })
  const cutoff =
    manifest.status === 'cancelled' ? AbortSignal.timeout(NOTIFY_AFTER_CANCEL_MS) : undefined
  await notify(task, writer, amended, cutoff)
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
    task.sanitize(
      `Part of the work could not be delivered: ${sentence(oneLine(task.sanitize(gaps), 600))} Make that part by hand, or ask again.`,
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
    pushed = await commitAndPush(task, manifest, destination, {
      api,
      auth: github?.auth,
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
    const problem = task.sanitize(`${lead}: ${explainRefusal(error, task.sanitize)} ${patch}`)
    return { ...toDelivery('failed', pushed?.openPull, pushed?.name, pushed?.tip), problem }
  }
}
