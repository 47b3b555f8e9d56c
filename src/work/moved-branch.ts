import type { Forge } from '../forge/forge.js'
import { checkOutFiles } from '../git/checkout-files.js'
import { lineBetween } from '../git/commits.js'
import { git, isAncestor, packOf } from '../git/git.js'
import { takeCommits } from '../git/head.js'
import { Conflict, mergeTrees } from '../git/merge-trees.js'
import { fetchCommit, listHeads, RemoteError } from '../git/remote.js'
import { replay } from '../git/replay.js'
import { operationIn } from '../git/repo-state.js'
import { openScratchRepo } from '../git/scratch-repo.js'
import { takeSnapshot } from '../git/snapshots.js'
import { differences, treeOf } from '../git/trees.js'
import { withTrustedConfig } from '../git/trusted-config.js'
import { argv } from '../system/argv.js'
import { takeFinalSnapshot } from './final-snapshot.js'
import { withScratchRepo } from './own-work.js'
import { snapshotsOf, type WorkspaceTask } from './workspace-task.js'

// Someone may push to the task's branch while the agent works. Their commits are merged into the
// work tree before `verify`, so that the agent can mend what the two break together.

/** The branch that finished work is pushed to, if the task has started on its tip. */
function watchedBranch({ spec, state }: WorkspaceTask): { name: string; tip: string } | undefined {
  const { workspace, baseline } = state.work
  const { base, branch } = workspace?.destination ?? {}
  const { name, tip } = (spec.target.pull === undefined ? branch : base) ?? {}
  return name && tip && tip === baseline?.head && !state.effects.pushed ? { name, tip } : undefined
}

export const mayBranchMove = (task: WorkspaceTask): boolean =>
  task.spec.settings.verify !== undefined && watchedBranch(task) !== undefined

/** Fetches the branch if it has moved. Whatever fails here is met again at the push. */
export async function fetchMovedBranch(
  task: WorkspaceTask,
  forge: Forge,
  signal?: AbortSignal,
): Promise<void> {
  const { workspace } = task.state.work
  const branch = watchedBranch(task)
  if (!branch || !workspace?.destination || !forge.isShared || !mayBranchMove(task)) return
  try {
    const scratch = openScratchRepo(workspace.fetched, task.sandbox.outsideEnvironment)
    const connection = { scratch, remote: workspace.destination.remote, auth: forge.auth, signal }
    const tip = (await listHeads(connection)).branches.get(branch.name) ?? branch.tip
    await fetchCommit(connection, tip, `refs/heads/${branch.name}`)
    if (tip !== branch.tip && (await isAncestor(scratch, branch.tip, tip)))
      task.apply({ kind: 'branch-moved', tip })
  } catch (error) {
    if (!(error instanceof RemoteError)) throw error
  }
}

/** Makes the fetched commit the task's start. Work that clashes with it stays as it is, and is refused at the push. */
export async function mergeMovedBranch(task: WorkspaceTask): Promise<void> {
  const { movedTo: tip, workspace, baseline, checksTree } = task.state.work
  const { root, tree, head: start, swapped } = baseline ?? {}
  const { destination } = workspace ?? {}
  if (
    !tip ||
    !workspace ||
    !destination ||
    !baseline ||
    !root ||
    !tree ||
    !start ||
    operationIn(root)
  )
    return
  const snapshots = snapshotsOf(task, root)
  await takeCommits(snapshots, workspace.fetched, [tip])
  await takeFinalSnapshot(task)
  const own = task.state.work.final?.head ?? start
  if (own !== start && (await lineBetween(snapshots, start, own)).length === 0) return
  const [from, to] = [await treeOf(snapshots, start), await treeOf(snapshots, tip)]
  const moved = (onto: string): Promise<string> =>
    mergeTrees(snapshots, { from, to, onto }, 'overwrite')
  const found = await moved(tree)
  const seen = workspace.configFrom
    ? await withTrustedConfig(snapshots, found, [tip, workspace.configFrom])
    : found
  try {
    const { tree: now } = await takeSnapshot(snapshots)
    const merged = await mergeTrees(
      snapshots,
      { from: swapped ?? tree, to: seen, onto: now },
      'refuse',
    )
    const head = await withScratchRepo(task, async (scratch) => {
      const replayed = await replay(scratch, [start, own], tip)
      await git(snapshots, argv`unpack-objects -q`, {
        input: await packOf(scratch, [replayed], [tip]),
      })
      return replayed
    })
    await checkOutFiles(snapshots, merged, await differences(snapshots, now, merged))
    await git(snapshots, argv`read-tree -i -m HEAD ${head}`).catch(() =>
      git(snapshots, ['read-tree', head]),
    )
    await git(snapshots, ['update-ref', 'HEAD', head])
  } catch (error) {
    if (error instanceof Conflict) return
    throw error
  }
  const side = task.spec.target.pull === undefined ? 'branch' : 'base'
  task.say(
    `${destination[side].name} has moved to ${tip.slice(0, 12)}, which is now merged into the work tree`,
  )
  task.apply({
    kind: 'caught-up',
    workspace: {
      ...workspace,
      start: tip,
      destination: {
        ...destination,
        [side]: { ...destination[side], tip },
        continuesFrom: destination.continuesFrom && tip,
      },
    },
    baseline: { ...baseline, head: tip, tree: found, swapped: seen === found ? undefined : seen },
    checksTree: checksTree && (await moved(checksTree)),
  })
}
