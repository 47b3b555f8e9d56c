import * as v from 'valibot'
import { Changes } from './manifest.js'
import { type Infer, maybeText } from './schema.js'
import { Layer } from './stack.js'
import type { PartEvent } from './state.js'
import { Baseline, FinalSnapshot, TaskBranch, Workspace } from './workspace.js'

/** Where the task works, and what it has changed there. */
export const WorkState = v.object({
  /** Without a workspace, the task works on its directory as it finds it. */
  workspace: v.optional(Workspace),
  /** For a task that is passed over as its pull request is open: what its dependants start from. */
  inReview: v.optional(Layer),
  baseline: v.optional(Baseline),
  taskBranch: v.optional(TaskBranch),
  /** The work as it was last read. It is dropped when the agent may change it again. */
  final: v.optional(FinalSnapshot),
  /** The baseline with what `verify` and commit hooks have written, which is not the agent's work. */
  checksTree: maybeText,
  changes: v.optional(Changes),
})
export type WorkState = Infer<typeof WorkState>

export type WorkEvent =
  /** A dependant has been put on the work of its needs. */
  | { readonly kind: 'stacked'; readonly workspace: Workspace }
  | { readonly kind: 'baseline-taken'; readonly baseline: Baseline }
  | { readonly kind: 'task-branch-moved'; readonly taskBranch: TaskBranch }
  | { readonly kind: 'work-read'; readonly final: FinalSnapshot }
  | { readonly kind: 'work-resumed' }
  | { readonly kind: 'checks-wrote'; readonly tree: string }
  | { readonly kind: 'patch-written'; readonly changes: Changes }

export function workAfter(work: WorkState, event: PartEvent): WorkState {
  switch (event.kind) {
    case 'stacked':
      return { ...work, workspace: event.workspace }
    case 'baseline-taken':
      return { ...work, baseline: event.baseline }
    case 'task-branch-moved':
      return { ...work, taskBranch: event.taskBranch }
    case 'work-read':
      return { ...work, final: event.final }
    case 'work-resumed':
      return { ...work, final: undefined }
    case 'checks-wrote':
      return { ...work, checksTree: event.tree }
    case 'patch-written':
      return { ...work, changes: event.changes }
    default:
      return work
  }
}
