import pLimit from 'p-limit'
import { type Comments, explainCommentError } from '../../forge/github/comments.js'
import type { Task } from '../../record/task.js'
import { goalComment } from '../../report/plan.js'
import { fateAfter } from '../../task/campaign.js'
import { DONE, isDeliveryOver, type TaskEffect } from '../effect.js'

/** Shows a step's ending in the comment of its goal, and adds its cost to the goal's. */
export const goal: TaskEffect = {
  name: 'goal',
  isDue: ({ spec, state }) =>
    spec.target.goal !== undefined && isDeliveryOver(state) && state.agent.attempts.length > 0,
  basis: ({ effects }) => effects.delivery,
  async run(task, { context: { forge }, isLastCall }) {
    if (!forge?.comments) return undefined
    try {
      await noteStep(task, forge.comments)
      return DONE
    } catch (error) {
      if (!isLastCall) return undefined
      task.warn(
        `The comment of its goal was not brought up to date: ${explainCommentError(error, forge.api)}`,
      )
      return { hasFailed: true }
    }
  },
}

/** The steps of a live job end at any time, and each reads the comment before it writes. */
const inTurn = pLimit(1)

const noteStep = ({ spec, writer }: Task, comments: Comments): Promise<void> =>
  inTurn(async () => {
    const { readGoal, writeGoal } = await import('../../record/goal.js')
    const { goal: number = 0, closes } = spec.target
    const record = await readGoal(comments.forget(number), number)
    if (!record?.goal.steps.some(({ issue }) => issue === closes)) return
    const manifest = writer.manifest()
    const ending = {
      state: fateAfter(manifest),
      status: manifest.status,
      reason: manifest.reason ?? undefined,
    }
    const steps = record.goal.steps.map((step) =>
      step.issue === closes
        ? { ...step, ...ending, pull: manifest.delivery?.pull_request ?? step.pull }
        : step,
    )
    const spent = {
      ...record.goal.spent,
      [`${closes ?? ''} ${manifest.started_at}`]: manifest.cost_usd,
    }
    await writeGoal(
      comments,
      { ...record, goal: { ...record.goal, steps, spent } },
      goalComment(spec.settings),
    )
  })
