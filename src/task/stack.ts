// The work of other tasks that a dependant builds on. It is stored, so the names here are frozen.
import * as v from 'valibot'
import type { Manifest } from './manifest.js'
import { commit, type Infer } from './schema.js'

/** One task's work. */
export const Layer = v.object({
  name: v.string(),
  /** The branch that holds it, or that is planned to. */
  branch: v.string(),
  /** It may be a stand-in, made on this machine for work that had not been pushed yet. */
  commit,
  /** The task's folder, if it is in the dependant's job and has new work to push. */
  folder: v.optional(v.string()),
})

export const Stack = v.object({
  layers: v.array(Layer),
  /** The remote's commits under the stand-ins. Empty if the dependant did not start from its layers. */
  roots: v.array(commit),
  /** Once the dependant is pushed: the branch that holds all layers, and nothing of its own. */
  base: v.optional(v.string()),
  /** From then on too: the branch that the stack is to go into, and the needs that were not merged yet. */
  trunk: v.optional(v.string()),
  needs: v.optional(v.array(v.object({ branch: v.string(), commit }))),
})

export type Layer = Infer<typeof Layer>
export type Stack = Infer<typeof Stack>

export const stackedOn = (stack: Stack | undefined): Pick<Manifest, 'stacked_on'> =>
  stack?.layers.length
    ? {
        stacked_on: {
          tasks: stack.layers.map(({ name }) => name),
          branch: stack.base ?? null,
          trunk: stack.trunk,
          needs: stack.needs,
        },
      }
    : {}
