import { isCheckpointStored } from '../../task/effects-state.js'
import type { TaskState } from '../../task/state.js'
import { DONE, isDeliveryOver, type JobEffect } from '../effect.js'

/** The record of pushed work stays for as long as a later run might otherwise redo that work. */
const isRecordSpent = ({ effects }: TaskState): boolean =>
  effects.hasRecord === true &&
  effects.delivery?.state === 'delivered' &&
  (effects.runningCheckpoints.length === 0 || isCheckpointStored(effects))

/** Deletes the task's claim, and the record of work whose delivery is in order. What stays behind does no harm. */
export const release: JobEffect = {
  name: 'release',
  isDue: ({ state }, { isLastCall }) =>
    (state.run.claim !== undefined || isRecordSpent(state)) &&
    isDeliveryOver(state) &&
    (isLastCall === true || !state.effects.comments || state.effects.done.comments !== undefined),
  async runForAll(tasks, { context: { forge } }) {
    if (!forge) return undefined
    const records = tasks.filter(({ state }) => isRecordSpent(state))
    const { releaseTasks } = await import('../../record/claim.js')
    await releaseTasks(tasks, records, forge).catch(() => undefined)
    return DONE
  },
}
