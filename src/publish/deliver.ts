import { explainError } from '../context/explain-error.js'
import type { Forge } from '../context/forge.js'
import type { Task } from '../store/task.js'
import type { Delivery } from '../task/manifest.js'
import { CANCELLED, failed, NOT_DELIVERED, type Outcome } from '../task/outcome.js'
import { outcomeOf } from '../task/state.js'
import { oneLine, sentence } from '../task/text.js'
import type { Destination, PullLink } from '../task/workspace.js'
import { gapsIn } from '../workspace/own-work.js'
import { commitAndPush, type Pushed } from './commit.js'
import { updatePull } from './pull-request.js'

/** Takes the work of a task that has ended to its branch and pull request, unless it is there already. */
export async function deliver(task: Task, forge: Forge, signal?: AbortSignal): Promise<void> {
  const { state, writer } = task
  const destination = state.workspace?.destination
  if (!destination || state.delivery) return
  const delivery = await tryDelivery(task, destination, forge, signal)
  if (delivery.problem) writer.say(delivery.problem)
  else if (delivery.state === 'delivered') {
    writer.say(
      `the work is on ${[delivery.branch, delivery.pull_request_url].filter(Boolean).join(': ')}`,
    )
  }
  writer.note({ delivery })
}

const toDelivery = (state: Delivery['state'], pull?: PullLink, pushed?: Pushed): Delivery => ({
  state,
  branch: pushed?.name ?? pull?.branch ?? null,
  commit: pushed?.tip ?? null,
  pull_request: pull?.number ?? null,
  pull_request_url: pull?.url ?? null,
  is_draft: pull?.isDraft ?? false,
  problem: null,
})

/** Why part of a completed task's work cannot be delivered. The rest then goes out as unfinished work does. */
function missingPart({ state, sanitize }: Task, { status }: Outcome): string | undefined {
  const gaps = gapsIn(state).join('; ')
  if (gaps === '' || status !== 'completed') return undefined
  return `Part of the work could not be delivered: ${sentence(oneLine(sanitize(gaps), 600))} Make that part by hand, or ask again.`
}

async function tryDelivery(
  task: Task,
  destination: Destination,
  forge: Forge,
  signal: AbortSignal | undefined,
): Promise<Delivery> {
  const ended = outcomeOf(task.state) ?? CANCELLED
  const missing = missingPart(task, ended)
  const outcome = missing === undefined ? ended : failed(NOT_DELIVERED, missing)
  let pushed: Pushed | undefined
  try {
    pushed = await commitAndPush(task, outcome, destination, forge, signal)

    const delivery = pushed
      ? toDelivery('delivered', await updatePull(task, outcome, destination, pushed, forge), pushed)
      : toDelivery('no-change', destination.branch.openPull)
    return missing === undefined ? delivery : { ...delivery, state: 'failed', problem: missing }
  } catch (error) {
    const lead = pushed
      ? `The work is on the branch ${pushed.name}, but its pull request could not be opened or updated`
      : 'The work was not pushed'
    const problem = task.sanitize(
      `${lead}: ${explainError(error, task.sanitize)} To take it over by hand, ${forge.howToApplyPatch}.`,
    )
    return { ...toDelivery('failed', pushed?.openPull, pushed), problem }
  }
}
