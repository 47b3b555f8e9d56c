// Tells the task's own work from what earlier steps, `setup` and `verify` left in the work tree.
import { join } from 'node:path'
import type { Work } from '../git/commits.js'
import { gitDirsOf } from '../git/repo-state.js'
import { alternateAt, createScratchRepo } from '../git/scratch-repo.js'
import type { Snapshots } from '../git/snapshot-store.js'
import * as trees from '../git/trees.js'
import { withTempFolder } from '../system/files.js'
import { listed, LISTED_PATHS } from '../task/text.js'
import type { WorkState } from '../task/work-state.js'
import type { Leftover } from '../task/workspace.js'
import { isListed, isPlaceholder, readAsFound } from './as-found.js'
import { takenBackTest, upstreamOf } from './final-snapshot.js'
import { realSubmodules, withGitlinks } from './submodules.js'
import { snapshotsOf, type WorkspaceTask } from './workspace-task.js'

export interface OwnWork extends Work {
  /** The changed files that were in the work tree but not in the repository when the task began. */
  readonly untracked: readonly string[]
  readonly writtenByChecks: readonly string[]
  /** `final`, with the files of each submodule in place of its commit. */
  readonly files: string
}

/** Whether a task that has ended began on a commit, and its work could be read. */
export const hasCommittableWork = ({ baseline, final }: WorkState): boolean =>
  baseline?.head !== undefined && final !== undefined

/** For a task that has ended: why part of its work cannot be committed. */
export const gapsIn = ({ final, baseline }: WorkState): string[] => [
  ...(final?.complaints.filter((complaint) => !baseline?.complaints?.includes(complaint)) ?? []),
  ...(final?.unpublished ?? []).map(
    (path) =>
      `the submodule ${path} is another repository, and has changes that are not on its remote`,
  ),
  ...[unpushedWorkflows({ final }) ?? []]
    .flat()
    .map(
      ({ paths }) =>
        `the token may not push workflow files, so the changes to ${listed(paths, LISTED_PATHS)} are missing from the branch. They are a patch under leftovers/ in the run's artifact`,
    ),
]

export const WORKFLOWS = '.github/workflows/'

export const unpushedWorkflows = ({ final }: WorkState): Leftover | undefined =>
  final?.leftovers?.find(({ kind }) => kind === 'workflow')

/** The work in the form in which it is committed. `snapshots` is any repository that can read the task's store. */
export async function ownWorkOf(task: WorkspaceTask, snapshots: Snapshots): Promise<OwnWork> {
  const { baseline: found, final, workspace, checksTree } = task.state.work
  const { head: start, tree: baseline, root, swapped } = found ?? {}
  if (!found || !final || !start || !baseline || !root) throw new Error('The task has no commits.')
  const changes = await trees.differences(snapshots, baseline, final.tree)

  const after = await realSubmodules(snapshots, final.submodules ?? [], start, final.tree)
  const before = await realSubmodules(snapshots, found.submodules ?? after, start, baseline)
  const isInSubmodule = (path: string): boolean =>
    [...before, ...after].some((submodule) => path.startsWith(`${trees.rawPath(submodule.path)}/`))
  const added = (await trees.differences(snapshots, start, baseline)).filter((change) =>
    trees.isAbsent(change.before),
  )
  const untracked = new Set(added.map(({ path }) => path).filter((path) => !isInSubmodule(path)))
  const byChecks = new Set<string>()
  if (checksTree !== undefined) {
    const changedSince = await trees.changedPaths(snapshots, checksTree, final.tree)
    for (const path of await trees.changedPaths(snapshots, baseline, checksTree))
      if (!changedSince.has(path)) byChecks.add(path)
  }
  const isWithoutWorkflows = unpushedWorkflows(task.state.work) !== undefined
  const isLeftOut = ({ path }: trees.Difference): boolean =>
    untracked.has(path) || byChecks.has(path) || (isWithoutWorkflows && path.startsWith(WORKFLOWS))
  const tree = await trees.withoutChanges(snapshots, final.tree, changes.filter(isLeftOut))

  // A pointer to a commit that only this machine has would break every clone.
  const published = after.flatMap((submodule) =>
    final.unpublished?.includes(submodule.path)
      ? before.filter(({ path }) => path === submodule.path)
      : submodule,
  )
  const ignored = new Set((await readAsFound(snapshotsOf(task, root))).ignored)
  const delivered = new Set(changes.map(({ path }) => path))
  const isForeign = (change: trees.Difference): boolean => {
    if (trees.isSubmodule(change.after))
      return !published.some(
        ({ path, commit }) => trees.rawPath(path) === change.path && commit === change.after.id,
      )
    const { path } = change
    const isStray = isListed(ignored, path) || isPlaceholder(root, path, found.atMs)
    return isLeftOut(change) || (trees.isAbsent(change.before) && isStray && !delivered.has(path))
  }
  const named = (paths: ReadonlySet<string>): string[] =>
    changes
      .filter(({ path, after: now }) => paths.has(path) && !trees.isAbsent(now))
      .map(trees.readablePath)
  return {
    start,
    head: final.head,
    startedAtMs: task.state.run.startedAtMs,
    baseline: await withGitlinks(snapshots, baseline, before),
    final: await withGitlinks(snapshots, tree, published),
    seen: await withGitlinks(snapshots, swapped ?? baseline, before),
    upstream: upstreamOf(workspace),
    isForeign,
    hasTakenBack: takenBackTest(task),
    untracked: named(untracked),
    writtenByChecks: named(byChecks),
    files: tree,
  }
}

/** Lends `use` a scratch repository that can read all of a task's work. It is new, so the agent never saw it. */
export async function withScratchRepo<T>(
  task: WorkspaceTask,
  use: (scratch: Snapshots, work: OwnWork) => Promise<T>,
): Promise<T> {
  const { directory, spec, sandbox } = task
  const { workspace, baseline } = task.state.work
  const shallow = workspace?.own
    ? alternateAt(join(workspace.own.path, '.git')).shallow
    : (workspace?.checkout.shallow ??
      alternateAt(gitDirsOf(baseline?.root ?? spec.projectDir).commonDir).shallow)
  const alternates = [
    { objects: alternateAt(directory.private('git')).objects, shallow },
    ...(workspace ? [alternateAt(workspace.fetched)] : []),
  ]
  return withTempFolder(directory.private('scratch-'), async (path) => {
    const known = [baseline?.head ?? ''] as const
    const scratch = createScratchRepo(path, alternates, known, sandbox.outsideEnvironment)
    const untrustedRoot = task.state.machine.isolation?.namespaces && workspace?.checkout.root
    return use({ ...scratch, untrustedRoot }, await ownWorkOf(task, scratch))
  })
}
