import type { EffectResult } from '../../task/effects-state.js'
import { pullsOf } from '../../work/choose-branch.js'
import { addToTotal, updatePull } from '../delivery/pull-request.js'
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
    if (destination && delivery?.branch && delivery.commit && pullsOf(task.spec.target, forge)) {
      const pushed = { name: delivery.branch, tip: delivery.commit }
      result = await updatePull(task, outcomeToDeliver(task), destination, delivery, forge).then(
        (pull) => recordDelivery(task, toDelivery('delivered', pull, pushed)),
        (error: unknown) => {
          const lead = `The work is on the branch ${pushed.name}, but its pull request could not be opened or updated`
          return recordFailure(task, lead, error, publication, delivery)
        },
      )
    }
    // The comment has this run's cost in any case.
    if (result) await addToTotal(task, forge).catch(() => undefined)
    return result
  },
}
