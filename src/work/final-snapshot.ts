// Reads all of a task's work out of its repository.
import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { checkOutFiles } from '../git/checkout-files.js'
import { commitTree } from '../git/checkout.js'
import { findCommit } from '../git/git.js'
import { removeOverlay } from '../git/overlay.js'
import { commitsIn, gitDirsOf } from '../git/repo-state.js'
import { addRepository, inStore } from '../git/snapshot-store.js'
import { takeSnapshot } from '../git/snapshots.js'
import * as trees from '../git/trees.js'
import { readAgentText } from '../system/agent-files.js'
import type { FinalSnapshot, Snapshot, Workspace } from '../task/workspace.js'
import { ignoredAtStart, isPlaceholder, readAsFound } from './as-found.js'
import { findIgnoredWork } from './ignored-files.js'
import { findLeftovers, type Survey } from './leftovers.js'
import { findUnpublished, withGitlinks } from './submodules.js'
import { snapshotsOf, toolUsesOf, type WorkspaceTask } from './workspace-task.js'

export interface Reading extends Survey {
  /** `snapshot.tree` is without the trusted configuration, which is no part of the work. */
  readonly snapshot: Snapshot
  readonly head: string | undefined
}

/** Undefined outside a repository. */
export async function readWorkTree(task: WorkspaceTask): Promise<Reading | undefined> {
  const { root, tree: onto, swapped: from, head: start, atMs = 0 } = task.state.work.baseline ?? {}
  if (!task.state.work.baseline || root === undefined || onto === undefined) return undefined
  const baseline = { ...task.state.work.baseline, tree: onto }
  const snapshots = snapshotsOf(task, root)
  // If the store was deleted, a baseline that the repository holds too can still be read.
  if (!existsSync(snapshots.storeDir)) await addRepository(snapshots)
  const found = await readAsFound(snapshots)
  const { workspace } = task.state.work
  const [whole, actualHead] = await Promise.all([
    takeSnapshot(snapshots),
    workspace || task.spec.hasCheckpoints ? findCommit(snapshots, 'HEAD') : undefined,
  ])
  const wasIgnored = ignoredAtStart(found, root, atMs)
  const foreign = (await trees.differences(snapshots, onto, whole.tree)).filter(
    ({ path, before }) =>
      trees.isAbsent(before) && (wasIgnored(path) || isPlaceholder(root, path, atMs)),
  )
  const tree = await trees.withoutChanges(snapshots, whole.tree, foreign)
  const survey = { task, snapshots, found, baseline, tree }
  const head = actualHead && (await concludeMerge(survey, actualHead, whole))
  if (from === undefined || start === undefined)
    return { ...survey, head, snapshot: { ...whole, tree } }

  const history = {
    start,
    head: head ?? start,
    upstream: upstreamOf(workspace),
    hasTakenBack: takenBackTest(task),
  }
  const own = await removeOverlay(snapshots, { from, to: tree, onto }, history)
  const misfits = own.misfits.map(
    (path) => `the agent edited the base branch's ${path}, and the edit does not fit this branch's`,
  )
  const complaints = [...whole.complaints, ...misfits]
  // The swap takes away a file that only this branch has, so only the agent's commands show that it is to go.
  const deletions = (await trees.differences(snapshots, own.tree, tree)).filter(
    (change) =>
      trees.isAbsent(change.after) &&
      commandsWith(task, /\b(?:rm|mv) /).some((command) =>
        command
          .split(/[\s'"]+/)
          .some(
            (word) =>
              resolve(task.spec.projectDir, word) === join(root, trees.readablePath(change)),
          ),
      ),
  )
  return {
    ...survey,
    head,
    snapshot: {
      ...whole,
      tree: await trees.withChanges(snapshots, own.tree, deletions),
      complaints,
    },
  }
}

/** The commands of the agent's that have run this program. */
const commandsWith = (task: WorkspaceTask, program: RegExp): string[] =>
  toolUsesOf(task)
    .flatMap(({ hasSucceeded, input: { command } }) =>
      hasSucceeded && typeof command === 'string' ? command.split(/[;&|\n]/) : [],
    )
    .filter((command) => program.test(command))

export const takenBackTest =
  (task: WorkspaceTask) =>
  (path: string): boolean =>
    commandsWith(task, /\bgit (?:checkout|restore|show) /).some((command) =>
      command.includes(basename(path)),
    )

export const upstreamOf = (workspace: Workspace | undefined): string | undefined =>
  workspace?.base?.tip ?? workspace?.configFrom

/** A merge that waits to be committed is a merge. Its commit is made in the store, and not in the repository. */
async function concludeMerge(
  { task, snapshots, tree }: Survey,
  head: string,
  { submodules = [] }: Snapshot,
): Promise<string> {
  const parents = [head, ...commitsIn(snapshots.cwd, 'MERGE_HEAD')]
  if (parents.length === 1) return head
  const message = readAgentText(join(gitDirsOf(snapshots.cwd).gitDir, 'MERGE_MSG'))?.split(
    '\n',
    1,
  )[0]
  const linked = await withGitlinks(snapshots, tree, submodules)
  const { identity } = task.state.work.workspace ?? {}
  const { variables } = inStore(snapshots)
  return commitTree(snapshots, [linked, ...parents], message || 'Merge', identity, variables)
}

/**
 * Reads all the work and notes it in the state. No agent has run since an earlier reading that is
 * still there, so what has changed since was written by `verify` or a commit hook.
 */
export async function takeFinalSnapshot(task: WorkspaceTask): Promise<Reading | undefined> {
  const reading = await readWorkTree(task)
  if (!reading) return undefined
  const { snapshot } = reading
  const earlier = task.state.work.final
  if (earlier && earlier.tree !== snapshot.tree) {
    if (await restoreUndoneWork(reading, earlier.tree)) return takeFinalSnapshot(task)
    await noteWritesOfChecks(reading, earlier.tree)
  }
  task.apply({ kind: 'work-read', final: await withLeftovers(reading, earlier) })
  return reading
}

/** Reads all the work while the agent may still change it, and notes nothing. */
export async function peekAtWork(task: WorkspaceTask): Promise<FinalSnapshot | undefined> {
  const reading = await readWorkTree(task)
  return reading && withLeftovers(reading, undefined)
}

async function withLeftovers(
  reading: Reading,
  earlier: FinalSnapshot | undefined,
): Promise<FinalSnapshot> {
  const { snapshots, snapshot, baseline, head } = reading
  const changes = await trees.differences(snapshots, baseline.tree, snapshot.tree)
  const [elsewhere, ignored, unpublished] = await Promise.all([
    findLeftovers(reading),
    earlier?.leftovers?.filter(({ kind }) => kind === 'ignored') ??
      findIgnoredWork(reading, changes),
    findUnpublished(reading, snapshot.submodules ?? [], changes),
  ])
  return { ...snapshot, head, leftovers: [...elsewhere, ...ignored], unpublished }
}

/** `verify` may run `git stash` or `git clean`. Says whether files of the agent's had to be put back. */
async function restoreUndoneWork(
  { task, snapshots, snapshot, baseline }: Reading,
  before: string,
): Promise<boolean> {
  const { checksTree = baseline.tree } = task.state.work
  const isStillChanged = await trees.changedPaths(snapshots, baseline.tree, snapshot.tree)
  const notByChecks = await trees.changedPaths(snapshots, checksTree, before)
  const undone = (await trees.differences(snapshots, snapshot.tree, before)).filter(
    ({ path, after }) =>
      !isStillChanged.has(path) && notByChecks.has(path) && !trees.isSubmodule(after),
  )
  if (undone.length === 0) return false
  await checkOutFiles(snapshots, before, undone)
  // The second reading has to show a difference, or it would not be the last.
  if ((await readWorkTree(task))?.snapshot.tree === snapshot.tree) return false
  const paths = undone.slice(0, 20).map(trees.readablePath).join(', ')
  task.warn(
    `\`verify\` or a commit hook took back the agent's changes to ${paths}. They have been restored.`,
  )
  return true
}

/** A formatter's edit of a file that the agent changed is part of that change. Any other write is not. */
async function noteWritesOfChecks(
  { task, snapshots, snapshot, baseline }: Reading,
  before: string,
): Promise<void> {
  const { checksTree = baseline.tree } = task.state.work
  const changed = await trees.changedPaths(snapshots, baseline.tree, before)
  const notByChecks = await trees.changedPaths(snapshots, checksTree, before)
  const writes = (await trees.differences(snapshots, before, snapshot.tree)).filter(
    ({ path }) => !changed.has(path) || !notByChecks.has(path),
  )
  task.apply({ kind: 'checks-wrote', tree: await trees.withChanges(snapshots, checksTree, writes) })
}
