import { hasUnpushedWork } from '../../task/ending-view.js'
import { isDeliveryOver, type TaskEffect } from '../effect.js'

/** Puts the report into the task's comments, and replies to those who asked. */
export const comments: TaskEffect = {
  name: 'comments',
  // Writes go one at a time, but each task's read can be under way meanwhile.
  atOnce: 4,
  isDue: ({ state }) => state.effects.comments !== undefined && isDeliveryOver(state),
  // A comment that was posted before the artifact is edited again only if the work is nowhere else.
  basis: (state) => [
    state.effects.delivery,
    hasUnpushedWork(state) || state.work.changes?.leftovers
      ? state.effects.done.artifact
      : undefined,
  ],
  async run(task, { context: { forge }, artifact, isLastCall }) {
    if (!forge) return undefined
    const { postFinalComments } = await import('../comments/final.js')
    const url = await postFinalComments(task, forge, artifact?.warnings ?? [])
    return url !== undefined || isLastCall ? { url, hasFailed: url === undefined } : undefined
  },
}
