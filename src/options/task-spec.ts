import type { Target, TaskIdentity } from '../task/identity.js'
import type { InboxState } from '../task/inbox-state.js'
import type { Policy } from '../task/policy.js'
import type { TaskState } from '../task/state.js'
import type { ParsedInputs } from './parse-inputs.js'

/** What was asked of a task. Nothing that the task does changes it. */
export interface TaskSpec extends ParsedInputs {
  readonly identity: TaskIdentity
  readonly target: Target
  /** A checkpoint is written when the task ends. */
  readonly hasCheckpoints?: boolean
}

/** The task as the agent and the supervisor get it: the prompt, what people added, and `instructions`. */
export function taskText({ prompt, settings }: TaskSpec, { followUps }: InboxState): string {
  const { instructions } = settings
  return [
    prompt,
    ...followUps.map((words) => `A later request:\n${words}`),
    ...(instructions === undefined ? [] : [`Standing instructions:\n${instructions}`]),
  ].join('\n\n')
}

export const claudePathOf = ({ spec, state }: { spec: TaskSpec; state: TaskState }): string =>
  spec.claudePath ?? state.machine.claudePath ?? 'claude'

/** The cap in US dollars, or undefined where there is none. */
export function costCapOf({ settings, defaultCapUsd }: ParsedInputs): number | undefined {
  const { maxCostUsd = defaultCapUsd } = settings
  return maxCostUsd === 'none' ? undefined : maxCostUsd
}

export function policyOf(spec: TaskSpec): Policy {
  return { ...spec.settings, maxCostUsd: costCapOf(spec), hasCheckpoints: spec.hasCheckpoints }
}
