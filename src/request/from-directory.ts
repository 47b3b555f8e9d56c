import { BadInput } from '../options/settings.js'
import type { TaskSpec } from '../options/task-spec.js'
import { writeSpec, writeState } from '../record/directory/directory-format.js'
import type { Task } from '../record/task.js'
import { outcomeOf } from '../task/ending-view.js'
import { waitingPlan } from '../task/plan.js'
import { markWork, reconcileWorkTree } from '../work/changes.js'

/**
 * Takes up a task in its directory again, as `longhaul resume` does. `spec` may have other limits
 * than before, and `words` are an answer or a follow-up. The caller holds the task's lock.
 */
export async function reopenTask(
  task: Task,
  spec: TaskSpec,
  words: string | undefined,
): Promise<void> {
  const outcome = outcomeOf(task.state)
  if (words !== undefined && !outcome) {
    throw new BadInput('prompt: the task has not ended. Resume it without a prompt first.')
  }
  if (words === undefined && waitingPlan(task.state))
    throw new BadInput(
      'prompt: a plan waits. Carry it out with `longhaul approve`, or have it revised with --prompt.',
    )
  if (words === undefined && outcome?.status === 'needs-input') {
    throw new BadInput(
      `prompt: the agent is waiting for an answer. Give it with --prompt. It asks: ${outcome.message ?? ''}`,
    )
  }
  const followUp = words === undefined ? undefined : { words, text: words }
  const goesOn = outcome && (followUp !== undefined || outcome.status !== 'completed')
  const warning = goesOn ? await reconcileWorkTree(task) : undefined
  task.apply({ kind: 'reopened', followUp, mark: followUp && (await markWork(task)) })
  // The state goes first, as a directory of format 1 keeps part of it in the file of the spec.
  writeState(task.directory, task.state)
  writeSpec(task.directory, spec)
  if (warning) task.warn(warning)
}
