import type { Forge } from '../../forge/forge.js'
import { RemoteError } from '../../git/remote.js'
import { isSuperseded } from '../../record/owner.js'
import type { Task } from '../../record/task.js'
import { agentOutcome } from '../../task/ending-view.js'
import { failed, SUPERSEDED } from '../../task/outcome.js'
import type { TaskState } from '../../task/state.js'
import type { Destination } from '../../task/workspace.js'
import { pullsOf } from '../../work/choose-branch.js'
import { commitAndPush } from '../delivery/commit.js'
import { FailsTogether } from '../delivery/merged-tree.js'
import { type Pushed, WORKFLOW_REFUSED } from '../delivery/push.js'
import { outcomeToDeliver, recordDelivery, recordFailure, toDelivery } from '../delivery/result.js'
import { setWorkflowsAside } from '../delivery/workflow-files.js'
import { DONE, type TaskEffect } from '../effect.js'

/** Gets the work off the machine, and waits for nothing else. */
export const push: TaskEffect = {
  name: 'push',
  atOnce: 16,
  isDue: ({ state }) => state.work.workspace?.destination !== undefined,
  async run(task, publication) {
    const { forge } = publication.context
    const { final, workspace } = task.state.work
    const destination = workspace?.destination
    if (!forge || !destination) return undefined
    if (final && (await isSuperseded(task, forge))) {
      task.apply({ kind: 'aborted', outcome: SUPERSEDED })
      if (agentOutcome(task.state.agent)?.reason !== SUPERSEDED.reason)
        task.warn(SUPERSEDED.message ?? '')
      return DONE
    }
    // Nothing goes out before a plan is approved, whatever a hook may have written.
    if (task.state.tools.isPlanning) return DONE
    let pushed: Pushed | undefined
    try {
      pushed =
        alreadyPushed(task.state) ?? (await send(task, destination, forge, publication.pushSignal))
    } catch (error) {
      return recordFailure(
        task,
        'The work was not pushed',
        error,
        publication,
        toDelivery('failed'),
      )
    }
    if (!pushed) return recordDelivery(task, toDelivery('no-change', destination.branch.openPull))
    if (!pullsOf(task.spec.target, forge))
      return recordDelivery(task, toDelivery('delivered', undefined, pushed))

    // This delivery is recorded in case the job ends before the pull request is opened.
    const problem = `The work is on the branch ${pushed.name}, but the job did not get to its pull request. Run the job again.`
    const delivery = {
      ...toDelivery('failed', pushed.openPull, pushed),
      problem,
      is_repeatable: true,
    }
    task.apply({ kind: 'delivered', delivery })
    return DONE
  },
}

function alreadyPushed({ effects: { earlierWork }, work }: TaskState): Pushed | undefined {
  const { base, branch } = work.workspace?.destination ?? {}
  const place = [branch, base].find((one) => one?.tip === earlierWork?.commit)
  return earlierWork && place && { name: place.name, tip: earlierWork.commit }
}

/** Work that cannot go out as finished, or as a whole, goes out as a draft. */
async function send(
  task: Task,
  destination: Destination,
  forge: Forge,
  signal: AbortSignal | undefined,
): Promise<Pushed | undefined> {
  try {
    return await commitAndPush(task, outcomeToDeliver(task), destination, forge, signal)
  } catch (error) {
    const isRefused = error instanceof RemoteError && WORKFLOW_REFUSED.test(error.message)
    if (error instanceof FailsTogether)
      task.apply({ kind: 'aborted', outcome: failed('verify', error.message) })
    else if (!isRefused || !(await setWorkflowsAside(task).finally(task.sandbox.close))) throw error
    return send(task, destination, forge, signal)
  }
}
