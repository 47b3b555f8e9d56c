import type { ForgeContext } from '../forge/job-context.js'
import type { NewTask } from '../request/new-task.js'
import { failed, type Outcome } from '../task/outcome.js'

// Whether a task that is being created plans first.

/** `plan: true` is for a task's beginning. Its follow-ups, and the steps of an approved plan, are carried out at once. */
export const beginsWithPlan = ({
  spec: { settings, target },
  planning,
  continuation,
  request,
}: NewTask): boolean =>
  planning === 'asked' ||
  (settings.plan &&
    !settings.dryRun &&
    !continuation &&
    request.source !== 'follow' &&
    !target.isOwnPull &&
    target.goal === undefined)

export const planObstacle = (
  task: NewTask,
  { forge, checkpointKeys }: ForgeContext,
): Outcome | undefined =>
  beginsWithPlan(task) && forge.isCheckoutDisposable && checkpointKeys.length === 0
    ? failed(
        'checkpoint',
        'A plan waits for its approval in a checkpoint, and this job stores none. Give `checkpoint-key` a secret.',
      )
    : undefined
