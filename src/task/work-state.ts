import * as v from 'valibot'
import { Changes } from './manifest.js'
import { type EventOf, type Infer, maybeFlag, maybeText, type Transitions } from './schema.js'
import { Layer } from './stack.js'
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
  /** A commit that someone has pushed to the task's branch meanwhile. It is fetched, and not yet merged. */
  movedTo: maybeText,
  /** The work has been merged with such a commit. */
  hasCaughtUp: maybeFlag,
  changes: v.optional(Changes),
})
export type WorkState = Infer<typeof WorkState>

export const WORK_EVENTS = {
  /** A dependant has been put on the work of its needs. */
  stacked: ({ workspace }: { workspace: Workspace }) => ({ workspace }),
  'baseline-taken': ({ baseline }: { baseline: Baseline }) => ({ baseline }),
  'task-branch-moved': ({ taskBranch }: { taskBranch: TaskBranch }) => ({ taskBranch }),
  'branch-moved': ({ tip }: { tip: string }) => ({ movedTo: tip }),
  'caught-up': (event: Pick<WorkState, 'workspace' | 'baseline' | 'checksTree'>) => ({
    workspace: event.workspace,
    baseline: event.baseline,
    checksTree: event.checksTree,
    final: undefined,
    movedTo: undefined,
    hasCaughtUp: true,
  }),
  'work-read': ({ final }: { final: FinalSnapshot }) => ({ final }),
  'work-resumed': () => ({ final: undefined }),
  'checks-wrote': ({ tree }: { tree: string }) => ({ checksTree: tree }),
  'patch-written': ({ changes }: { changes: Changes }) => ({ changes }),
} satisfies Transitions<WorkState>

export type WorkEvent = EventOf<typeof WORK_EVENTS>
