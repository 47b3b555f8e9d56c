import { checkOutFiles } from '../git/checkout-files.js'
import { identityVariables } from '../git/checkout.js'
import { findCommit, git } from '../git/git.js'
import { takeOverCommits } from '../git/head.js'
import { mergeTrees } from '../git/merge-trees.js'
import { addRepository, type Snapshots } from '../git/snapshot-store.js'
import { takeSnapshot } from '../git/snapshots.js'
import { differences, treeOf } from '../git/trees.js'
import { swapIn, withTrustedConfig } from '../git/trusted-config.js'
import { argv } from '../system/argv.js'
import type { Baseline, Workspace } from '../task/workspace.js'
import { readAsFound, recordAsFound, removePlaceholders } from './as-found.js'
import { learnDotenvFiles } from './dotenv.js'
import { enterTaskBranch } from './task-branch.js'
import { snapshotsOf, type WorkspaceTask } from './workspace-task.js'

/** Records what was there before the agent, so that it is not counted as the task's change. */
export async function recordBaseline(task: WorkspaceTask): Promise<void> {
  const { projectDir } = task.spec
  const { workspace } = task.state.work
  const [root] = await Promise.all([
    addRepository(snapshotsOf(task, projectDir)),
    learnDotenvFiles(task),
  ])
  let found: Omit<Baseline, 'atMs'> = {}
  if (root !== undefined) {
    const snapshots = snapshotsOf(task, root)
    const [{ tree, complaints, submodules }, head] = await Promise.all([
      takeSnapshot(snapshots),
      findCommit(snapshots, 'HEAD'),
      recordAsFound(snapshots, workspace?.destination !== undefined),
    ])
    found = {
      root,
      tree,
      head,
      complaints,
      submodules,
      swapped: workspace && (await applyOverlay(snapshots, workspace, tree)),
    }
  }
  task.apply({ kind: 'baseline-taken', baseline: { ...found, atMs: Date.now() } })
}

/** Adds the trusted configuration and the work of an earlier job. Returns the swapped tree. */
async function applyOverlay(
  snapshots: Snapshots,
  { start, configFrom, carried, stashes = [], identity }: Workspace,
  baseline: string,
): Promise<string | undefined> {
  const onto = configFrom
    ? await withTrustedConfig(snapshots, baseline, [start, configFrom])
    : baseline
  const trees = carried && {
    from: await treeOf(snapshots, start),
    to: await treeOf(snapshots, carried.tip),
    onto,
  }
  const wanted = trees ? await mergeTrees(snapshots, trees, 'overwrite') : onto
  await checkOutFiles(snapshots, wanted, await differences(snapshots, baseline, wanted))
  if (carried) await takeOverCommits(snapshots, start, carried)
  for (const { commit, description } of stashes) {
    const variables = identityVariables(identity)
    await git(snapshots, argv`stash store --quiet -m ${description} ${commit}`, { variables })
  }
  return onto === baseline ? undefined : onto
}

/** Claude Code reads its configuration at every start, and a `git stash` undoes the swap. */
export async function keepConfigTrusted(task: WorkspaceTask): Promise<void> {
  const { root, tree: baseline, swapped } = task.state.work.baseline ?? {}
  if (root === undefined || baseline === undefined || swapped === undefined) return
  const snapshots = snapshotsOf(task, root)
  await swapIn(snapshots, { baseline, swapped }, (await takeSnapshot(snapshots)).tree)
}

/** Makes the work tree fit for the attempt that is about to start. */
export async function beforeAttempt(task: WorkspaceTask): Promise<void> {
  const { baseline, final } = task.state.work
  const { attempts } = task.state.agent
  if (baseline?.root === undefined) return
  if (final) task.apply({ kind: 'work-resumed' })
  const snapshots = snapshotsOf(task, baseline.root)
  await readAsFound(snapshots)
  await enterTaskBranch(task, snapshots)
  if (attempts.length === 1) return
  await keepConfigTrusted(task)
  await removePlaceholders(snapshots, baseline.atMs)
}
