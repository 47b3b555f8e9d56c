import { existsSync, rmSync } from 'node:fs'
import type { Work } from '../git/commits.js'
import { findCommit } from '../git/git.js'
import { removeOverlay } from '../git/overlay.js'
import { addRepository } from '../git/snapshot-store.js'
import { listChanges, takeSnapshot } from '../git/snapshots.js'
import { swapOut } from '../git/trusted-config.js'
import { hasChangedSince } from '../system/changed-files.js'
import { errorMessage } from '../system/errors.js'
import type { Changes } from '../task/manifest.js'
import type { TaskState } from '../task/state.js'
import { oneLine } from '../task/text.js'
import type { Snapshot, WorkMark } from '../task/workspace.js'
import { writeSafePatch } from './patch.js'
import { snapshotsOf, type WorkspaceTask } from './workspace-task.js'

const LISTED_FILES = 200

/** The work tree without the swap of Claude Code's configuration, which is no part of the work. */
async function snapshotNow(task: WorkspaceTask): Promise<Snapshot | undefined> {
  const { root, tree: onto, swapped: from, head: start } = task.state.baseline ?? {}
  if (root === undefined || onto === undefined) return undefined
  const snapshots = snapshotsOf(task, root)
  const snapshot = await takeSnapshot(snapshots)
  if (from === undefined || start === undefined) return snapshot
  const head = (await findCommit(snapshots, 'HEAD')) ?? start
  const history = { start, head, upstream: task.state.workspace?.configFrom }
  const { tree, misfits } = await removeOverlay(
    snapshots,
    { from, to: snapshot.tree, onto },
    history,
  )
  const complaints = misfits.map(
    (path) => `the agent edited the base branch's ${path}, and the edit does not fit this branch's`,
  )
  return { ...snapshot, tree, complaints: [...snapshot.complaints, ...complaints] }
}

/** For a task that has ended: why part of its work is in no snapshot. */
export const gapsIn = ({ final, baseline }: TaskState): string[] =>
  final?.complaints.filter((complaint) => !baseline?.complaints?.includes(complaint)) ?? []

/** What a task that has ended did. Undefined if it never began, or not on a commit. */
export function workOf({ baseline: found, final, workspace }: TaskState): Work | undefined {
  const { head: start, tree: baseline, swapped } = found ?? {}
  if (start === undefined || baseline === undefined || !final) return undefined
  const upstream = workspace?.configFrom
  return {
    start,
    head: final.head,
    baseline,
    final: final.tree,
    seen: swapped ?? baseline,
    upstream,
  }
}

export const markWork = async (task: WorkspaceTask): Promise<WorkMark> => ({
  tree: (await snapshotNow(task))?.tree,
  atMs: Date.now(),
})

/** Whether any file changed since `mark`, or since the task began. */
export async function hasWorkChanged(
  task: WorkspaceTask,
  mark: WorkMark | undefined = task.state.baseline,
): Promise<boolean> {
  if (mark?.tree !== undefined) return (await markWork(task)).tree !== mark.tree
  return hasChangedSince(task.spec.projectDir, mark?.atMs ?? 0, task.directory.path)
}

/** A line for each changed file. */
export async function describeWork(task: WorkspaceTask): Promise<string> {
  const { root, tree } = task.state.baseline ?? {}
  if (root === undefined || tree === undefined) return '(not a git repository, so not known)'
  const now = (await markWork(task)).tree ?? tree
  const files = await listChanges(snapshotsOf(task, root), tree, now)
  const lines = files.map(
    ({ path, added, deleted }) => `${path} +${added ?? '?'} -${deleted ?? '?'}`,
  )
  return task.sanitize(lines.join('\n')) || '(no file changed)'
}

/** Writes changes.patch. The work tree is read once for each ending, and the patch as often as asked. */
export async function writeChanges(task: WorkspaceTask): Promise<Changes | undefined> {
  const { directory, sanitize } = task
  const { root, tree, swapped } = task.state.baseline ?? {}
  if (root === undefined || tree === undefined) return undefined
  const snapshots = snapshotsOf(task, root)
  // If the store was deleted, a baseline that the repository holds too can still be read.
  if (!existsSync(snapshots.storeDir)) await addRepository(snapshots)
  let { final } = task.state
  if (!final) {
    const wantsCommits = task.state.workspace !== undefined || task.spec.hasCheckpoints
    const [snapshot, head] = await Promise.all([
      snapshotNow(task),
      wantsCommits ? findCommit(snapshots, 'HEAD') : undefined,
    ])
    if (!snapshot) return undefined
    final = { ...snapshot, head }
    task.writer.note({ final })
    if (swapped) await swapOut(snapshots, { baseline: tree, swapped }, final.tree)
  }

  const doubts = [
    ...final.complaints,
    ...(final.unwatched ?? []).map(
      (inner) => `the submodule ${inner} was not checked out when the task began`,
    ),
  ]
  const path = directory.report('patch')
  if (final.tree === tree) rmSync(path, { force: true })
  const [files, notes] = await Promise.all([
    listChanges(snapshots, tree, final.tree),
    final.tree === tree ? undefined : writeSafePatch(task, snapshots, [tree, final.tree], path),
  ])
  return {
    files_changed: files.length,
    files: files.slice(0, LISTED_FILES).map(({ path: file, added = null, deleted = null }) => ({
      path: sanitize(file),
      added,
      deleted,
    })),
    redacted: notes?.redacted.map(sanitize) ?? [],
    left_out: notes?.leftOut.map(({ path: file, why }) => ({ path: sanitize(file), why })) ?? [],
    problem:
      doubts.length > 0
        ? oneLine(sanitize(`git left files out: ${doubts.join('; ')}`), 1000)
        : null,
  }
}

export const unsavedChanges = (task: WorkspaceTask, error: unknown): Changes => ({
  files_changed: 0,
  files: [],
  redacted: [],
  left_out: [],
  problem: oneLine(
    task.sanitize(`changes.patch could not be written: ${errorMessage(error)}`),
    1000,
  ),
})
