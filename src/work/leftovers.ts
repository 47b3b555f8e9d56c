// Work that the agent has put somewhere other than its work tree.
import { existsSync } from 'node:fs'
import { findCommit, gitLine } from '../git/git.js'
import { Conflict, mergeTrees } from '../git/merge-trees.js'
import { commitsIn, detachedHeadsLeft, otherWorkTrees, readRefs } from '../git/repo-state.js'
import { addRepository, indexOf, type Snapshots } from '../git/snapshot-store.js'
import { takeSnapshot } from '../git/snapshots.js'
import * as trees from '../git/trees.js'
import { argv } from '../system/argv.js'
import type { Baseline, Leftover } from '../task/workspace.js'
import { type AsFound, ignoredAtStart } from './as-found.js'
import type { WorkspaceTask } from './workspace-task.js'

const LISTED_PATHS = 20

/** The task's repository at one moment, with what it takes to tell the agent's work from the rest. */
export interface Survey {
  readonly task: WorkspaceTask
  readonly snapshots: Snapshots
  readonly found: AsFound
  readonly baseline: Baseline & { readonly tree: string }
  /** The work tree now, with the trusted configuration still in it. */
  readonly tree: string
}

export async function toLeftover(
  snapshots: Snapshots,
  kind: Leftover['kind'],
  name: string,
  changes: readonly trees.Difference[],
): Promise<Leftover> {
  return {
    kind,
    name,
    from: await trees.withoutChanges(snapshots, undefined, changes),
    to: await trees.withChanges(snapshots, undefined, changes),
    paths: changes.slice(0, LISTED_PATHS).map(trees.readablePath),
  }
}

/** The work in new stashes, on other branches, in new work trees and on commits that HEAD has left. */
export async function findLeftovers(survey: Survey): Promise<Leftover[]> {
  const { task, snapshots, found } = survey
  const root = snapshots.cwd
  const { branches, stashes } = await readRefs(snapshots)
  const workTrees = await otherWorkTrees(snapshots)
  const leftovers: Leftover[] = []
  const add = async (
    kind: Leftover['kind'],
    name: string,
    from: string,
    to: string,
  ): Promise<void> => {
    const leftover = await unlessInWorkTree(survey, kind, name, [from, to])
    const isKnown = leftovers.some((one) => one.from === leftover?.from && one.to === leftover.to)
    if (leftover && !isKnown) leftovers.push(leftover)
  }

  const autostashes = ['MERGE_AUTOSTASH', 'rebase-merge/autostash', 'rebase-apply/autostash']
  for (const [name, commit] of [
    ...stashes.map((stash, index) => [`stash@{${index}}`, stash] as const),
    ...autostashes.flatMap((file) => commitsIn(root, file)).map((id) => ['autostash', id] as const),
  ]) {
    if (!found.stashes.includes(commit))
      await add('stash', name, `${commit}^`, await filesOfStash(snapshots, commit))
  }
  for (const { path } of workTrees.filter((tree) => !found.workTrees.includes(tree.path))) {
    const inner = { ...snapshots, cwd: path }
    const head = await findCommit(inner, 'HEAD')
    if (head === undefined) continue
    if (!existsSync(indexOf(inner))) await addRepository(inner)
    const from = (await startOfNewCommits(survey, head)) ?? head
    await add('work-tree', path, from, (await takeSnapshot(inner)).tree)
  }
  // Other tasks deliver their work to the branches with Longhaul's prefix.
  const own = task.state.work.taskBranch?.name ?? task.state.work.workspace?.own?.branch
  const isOthers = (name: string): boolean =>
    workTrees.some(({ branch }) => branch === name) ||
    (name !== own &&
      (name.startsWith(task.spec.settings.branchPrefix) || /^longhaul-[\da-f]{12}$/.test(name)))
  const detached = [
    ...commitsIn(root, 'rebase-merge/orig-head'),
    ...detachedHeadsLeft(root, found.headLogBytes),
  ]
  for (const [kind, name, tip] of [
    ...[...branches]
      .filter(([name]) => !isOthers(name))
      .map((entry) => ['branch', ...entry] as const),
    ...[...new Set(detached)].map((commit) => ['commit', commit.slice(0, 12), commit] as const),
  ]) {
    const from = found.branchTips.includes(tip) ? undefined : await startOfNewCommits(survey, tip)
    if (from !== undefined) await add(kind, name, from, tip)
  }
  return leftovers
}

/** A stash keeps untracked files in a third parent. */
async function filesOfStash(snapshots: Snapshots, commit: string): Promise<string> {
  const untracked = await findCommit(snapshots, `${commit}^3`)
  if (untracked === undefined) return commit
  const empty = await trees.withEntries(snapshots, undefined, [])
  return trees.withChanges(snapshots, commit, await trees.differences(snapshots, empty, untracked))
}

/** The parent of the oldest commit up to `tip` that was made since the task began, and is neither in HEAD nor pushed. */
export async function startOfNewCommits(
  { snapshots, found, baseline, task }: Survey,
  tip: string,
): Promise<string | undefined> {
  const known = [...found.branchTips, baseline.head, task.state.work.workspace?.base?.tip, 'HEAD']
  const input = Buffer.from([tip, ...known.flatMap((id) => (id ? `^${id}` : [])), ''].join('\n'))
  const since = `--max-age=${Math.floor(task.state.run.startedAtMs / 1000)}`
  const args = argv`rev-list --ignore-missing --first-parent --parents ${since} --stdin`
  const oldest = (await gitLine(snapshots, [...args, '--not', '--remotes'], { input }))
    .split('\n')
    .at(-1)
  if (!oldest) return undefined
  return oldest.split(' ')[1] ?? trees.withEntries(snapshots, undefined, [])
}

/** The agent's own part of a change, unless the work tree has all of that too. */
async function unlessInWorkTree(
  { snapshots, found, baseline, tree, task }: Survey,
  kind: Leftover['kind'],
  name: string,
  [from, to]: readonly [string, string],
): Promise<Leftover | undefined> {
  // What an earlier step, the trusted configuration or `verify` put there gets stashed along.
  const others = new Set([tree, baseline.tree, baseline.swapped, task.state.work.checksTree])
  const differing: Set<string>[] = []
  for (const other of others)
    if (other) differing.push(await trees.changedPaths(snapshots, other, to))
  const wasIgnored = ignoredAtStart(found, snapshots.cwd, baseline.atMs)
  const changes = (await trees.differences(snapshots, from, to)).filter(
    ({ path, after }) =>
      differing.every((paths) => paths.has(path)) && !wasIgnored(path) && !trees.isSubmodule(after),
  )
  if (changes.length === 0) return undefined
  const leftover = await toLeftover(snapshots, kind, name, changes)
  return (await mergeInto(snapshots, leftover, tree)) === tree ? undefined : leftover
}

/** Undefined if the leftover and the tree have changed the same lines. */
export const mergeInto = (
  snapshots: Snapshots,
  { from, to }: Leftover,
  onto: string,
): Promise<string | undefined> =>
  mergeTrees(snapshots, { from, to, onto }, 'refuse').catch((error: unknown) => {
    if (!(error instanceof Conflict)) throw error
    return undefined
  })

const PLACES: Readonly<Record<Leftover['kind'], (name: string) => string>> = {
  stash: (name) => `in the stash (${name})`,
  branch: (name) => `on the branch ${name}`,
  'work-tree': (name) => `in the work tree ${name}`,
  commit: (name) => `in commit ${name}, which is on no branch`,
  ignored: () => 'in files that git ignores',
  workflow: () => 'that the token may not push',
}

/** Such as "changes to a.txt in the stash (stash@{0})". */
export const describeLeftover = ({ kind, name, paths }: Leftover): string =>
  `changes to ${paths.join(', ')}${paths.length === LISTED_PATHS ? ' and more' : ''} ${PLACES[kind](name)}`
