import { planMarker } from '../forge/github/marker.js'
import type { Continuation } from '../record/checkpoint/restore.js'
import { approvalRequest, type Plan, planId, waitingPlan } from '../task/plan.js'
import type { EventContext } from './event-context.js'
import type { NewTask } from './new-task.js'
import { isOwnComment } from './trigger.js'

// `/longhaul approve` counts only for the version of the plan that its writer could see.

/** When GitHub first showed this version in one of the task's comments. */
async function shownAtMs({ forge }: EventContext, thread: number, plan: Plan): Promise<number> {
  const [login, comments] = await Promise.all([forge.ownLogin(), forge.comments.list(thread)])
  const marker = `\n${planMarker(planId(plan))}`
  const showing = comments.filter(
    ({ author, body }) =>
      (author.isBot || author.login === login) && isOwnComment(body) && body.includes(marker),
  )
  return Math.min(...showing.map(({ editedAtMs }) => editedAtMs))
}

export async function isApprovalOf(
  context: EventContext,
  thread: number,
  plan: Plan,
): Promise<boolean> {
  return (
    !context.inputs.settings.comment ||
    context.event.atMs >= (await shownAtMs(context, thread, plan))
  )
}

/** The task with its plan approved, or else waiting as before, which shows the plan again. */
export async function approve(
  context: EventContext,
  task: NewTask & { readonly continuation: Continuation },
  thread: number,
  note: string,
): Promise<NewTask> {
  const { checkpoint } = task.continuation
  const plan = waitingPlan(checkpoint.state)
  if (!plan || !(await isApprovalOf(context, thread, plan))) {
    const warning =
      'That approval was written before this version of the plan was shown here, so nothing has been carried out. Read it, and approve again.'
    return { ...task, warning, continuation: { how: 'not-due', checkpoint } }
  }
  const approval = { by: context.event.sender?.login ?? '', note }
  return {
    ...task,
    planning: approval,
    continuation: { how: 'go-on', checkpoint, followUp: approvalRequest(plan, approval) },
  }
}
