// How a task's spec is stored, in checkpoints and in task directories alike. The names here are frozen.
import * as v from 'valibot'
import type { TaskSpec } from '../../options/task-spec.js'
import { Target, TaskIdentity } from '../../task/identity.js'
import { text, texts } from '../../task/schema.js'
import { TextPattern } from '../../task/verdict-state.js'

/** The part of a spec that belongs to no machine. */
export type PortableSpec = Pick<
  TaskSpec,
  'identity' | 'target' | 'inputs' | 'prompt' | 'mcpConfigs' | 'patterns'
>

/** Both formats keep the identity, but for its name, and the target in one object named `commission`. */
export const StoredSpec = v.pipe(
  v.object({
    name: text,
    commission: v.object({ ...v.omit(TaskIdentity, ['name']).entries, ...Target.entries }),
    inputs: v.record(text, text),
    prompt: text,
    mcpConfigs: texts,
    patterns: v.array(TextPattern),
  }),
  v.transform(
    ({ name, commission: { key, id, digest, title, ...target }, ...same }): PortableSpec => ({
      ...same,
      identity: { name, key, id, digest, title },
      target,
    }),
  ),
)

export function storeSpec(spec: PortableSpec): object {
  const { inputs, prompt, mcpConfigs, patterns, target } = spec
  const { name, ...identity } = spec.identity
  return { name, commission: { ...identity, ...target }, inputs, prompt, mcpConfigs, patterns }
}
