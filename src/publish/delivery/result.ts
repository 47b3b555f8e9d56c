// What the push and the pull request record of a delivery.
import { explainError, isRepeatable } from '../../forge/explain-error.js'
import type { Task } from '../../record/task.js'
import type { EffectResult } from '../../task/effects-state.js'
import { agentOutcome } from '../../task/ending-view.js'
import type { Delivery } from '../../task/manifest.js'
import { CANCELLED, failed, NOT_DELIVERED, type Outcome } from '../../task/outcome.js'
import { causeOf } from '../../task/text.js'
import type { PullLink } from '../../task/workspace.js'
import { gapsIn } from '../../work/own-work.js'
import type { Publication } from '../effect.js'
import type { Pushed } from './push.js'

export const toDelivery = (
  state: Delivery['state'],
  pull?: PullLink,
  pushed?: Pushed,
): Delivery => ({
  state,
  branch: pushed?.name ?? pull?.branch ?? null,
  commit: pushed?.tip ?? null,
  pull_request: pull?.number ?? null,
  pull_request_url: pull?.url ?? null,
  is_draft: pull?.isDraft ?? false,
  problem: null,
})

export function recordDelivery(task: Task, result: Delivery): EffectResult {
  const missing = result.state === 'failed' ? undefined : missingPart(task)
  const delivery: Delivery =
    missing === undefined ? result : { ...result, state: 'failed', problem: missing }
  const places = [delivery.branch, delivery.pull_request_url].filter(Boolean)
  if (delivery.problem) task.say(delivery.problem)
  else if (delivery.state === 'delivered') task.say(`the work is on ${places.join(': ')}`)
  task.apply({ kind: 'delivered', delivery })
  return { hasFailed: delivery.state === 'failed' }
}

/** A fault that is not in the work leaves the effect due, unless no later call will try again. */
export function recordFailure(
  task: Task,
  lead: string,
  error: unknown,
  { isLastCall }: Publication,
  soFar: Delivery,
): EffectResult | undefined {
  const mayPass = isRepeatable(error) && missingPart(task) === undefined
  const problem = task.sanitize(`${lead}: ${explainError(error, task)}`)
  const delivery = { ...soFar, problem, is_repeatable: mayPass || undefined }
  if (isLastCall || !mayPass) return recordDelivery(task, delivery)
  task.apply({ kind: 'delivered', delivery })
  return undefined
}

/** Why part of a completed task's work cannot be delivered. */
function missingPart({ state, sanitize }: Pick<Task, 'state' | 'sanitize'>): string | undefined {
  const gaps = gapsIn(state.work).join('; ')
  if (gaps === '' || agentOutcome(state.agent)?.status !== 'completed') return undefined
  return `Part of the work could not be delivered: ${causeOf(sanitize(gaps), 600)} Make that part by hand, or ask again.`
}

/** Work that lacks a part goes out as unfinished work does. */
export function outcomeToDeliver(task: Pick<Task, 'state' | 'sanitize'>): Outcome {
  const missing = missingPart(task)
  return missing === undefined
    ? (agentOutcome(task.state.agent) ?? CANCELLED)
    : failed(NOT_DELIVERED, missing)
}
