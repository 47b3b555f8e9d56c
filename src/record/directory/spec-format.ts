// How a task's spec is stored, in checkpoints and in task directories alike. The names here are frozen.
import * as v from 'valibot'
import type { TaskSpec } from '../../options/task-spec.js'
import { ANALYZER_STATES } from '../../task/checks.js'
import { DELIVERY_MODES } from '../../task/identity.js'
import { storedAs } from './stored-as.js'

const text = v.string()
const maybeNumber = v.optional(v.number())

/** Both formats keep the identity and the target in one object, named `commission`. */
const entries = {
  name: text,
  commission: v.object({
    key: text,
    id: text,
    digest: text,
    title: text,
    deliver: v.picklist(DELIVERY_MODES),
    branch: text,

    thread: maybeNumber,
    closes: maybeNumber,
    label: v.optional(text),
    pull: maybeNumber,
    needs: v.optional(v.array(text)),
    about: maybeNumber,
    isUntrusted: v.optional(v.boolean()),
  }),
  inputs: v.record(text, text),
  prompt: text,
  mcpConfigs: v.array(text),
  patterns: v.array(
    v.object({ pattern: text, state: v.picklist(ANALYZER_STATES), weight: v.number() }),
  ),
}

/** The part of a spec that belongs to no machine. */
export type PortableSpec = Pick<
  TaskSpec,
  'identity' | 'target' | 'inputs' | 'prompt' | 'mcpConfigs' | 'patterns'
>

export const StoredSpec = storedAs<PortableSpec>()(
  v.pipe(
    v.object(entries),
    v.transform(({ name, commission: { key, id, digest, title, ...target }, ...same }) => ({
      ...same,
      identity: { name, key, id, digest, title },
      target,
    })),
  ),
)

export function storeSpec(spec: PortableSpec): object {
  const { inputs, prompt, mcpConfigs, patterns, target } = spec
  const { name, ...identity } = spec.identity
  return { name, commission: { ...identity, ...target }, inputs, prompt, mcpConfigs, patterns }
}
