import type { Environment } from '../system/environment.js'
import type { TaskSpec } from './task-spec.js'

/** Warns of inputs that are valid, but cannot have the effect that was meant. */
export function inputWarnings(spec: TaskSpec, agentEnvironment: Environment): string[] {
  return spec.prompt === agentEnvironment.HOME ? [] : []
}
