import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { checkOutFiles } from '../git/checkout-files.js'
import { lfsStorageOf, withLfsContent } from '../git/lfs.js'
import type { PatchNotes } from '../git/patch.js'
import { addRepository } from '../git/snapshot-store.js'
import { type FileChange, listChanges } from '../git/snapshots.js'
import { changedPaths, differences, readablePath, withChanges } from '../git/trees.js'
import { swapOut } from '../git/trusted-config.js'
import { errorMessage } from '../system/errors.js'
import { hasChangedSince } from '../system/files.js'
import type { Changes } from '../task/manifest.js'
import { listed, LISTED_PATHS, oneLine } from '../task/text.js'
import type { WorkMark } from '../task/workspace.js'
import { readWorkTree, takeFinalSnapshot } from './final-snapshot.js'
import { describeLeftover } from './leftovers.js'
import { writeSafePatch } from './patch.js'
import { leaveTaskBranch } from './task-branch.js'
import { snapshotsOf, type WorkspaceTask } from './workspace-task.js'

const LISTED_FILES = 200

export const markWork = async (task: WorkspaceTask): Promise<WorkMark> => ({
  tree: (await readWorkTree(task))?.snapshot.tree,
  atMs: Date.now(),
})

/** Whether any file changed since `mark`, or since the task began. */
export async function hasWorkChanged(
  task: WorkspaceTask,
  mark: WorkMark | undefined = task.state.work.baseline,
): Promise<boolean> {
  if (mark?.tree === undefined)
    return hasChangedSince(task.spec.projectDir, mark?.atMs ?? 0, task.directory.path)
  return (task.state.work.final ?? (await markWork(task))).tree !== mark.tree
}

/** The files that have changed so far. Undefined outside a repository. */
export async function changedSoFar(task: WorkspaceTask): Promise<FileChange[] | undefined> {
  const { root, tree } = task.state.work.baseline ?? {}
  if (root === undefined || tree === undefined) return undefined
  const now = (task.state.work.final ?? (await markWork(task))).tree ?? tree
  return listChanges(snapshotsOf(task, root), tree, now)
}

/** A line for each changed file. */
export async function describeWork(task: WorkspaceTask): Promise<string> {
  const files = await changedSoFar(task)
  if (!files) return '(not a git repository, so not known)'
  const lines = files.map(
    ({ path, added, deleted }) => `${path} +${added ?? '?'} -${deleted ?? '?'}`,
  )
  return task.sanitize(lines.join('\n')) || '(no file changed)'
}

/** Takes the trusted configuration and the task's branch out of the checkout again, once the work is read. */
export async function leaveWorkspace(task: WorkspaceTask): Promise<void> {
  const { baseline, final } = task.state.work
  const { root, tree, swapped } = baseline ?? {}
  if (root && tree && swapped && final)
    await swapOut(snapshotsOf(task, root), { baseline: tree, swapped }, final.tree)
  await leaveTaskBranch(task)
}

/** Writes changes.patch and leftovers/. The work tree is read once for each ending, and these as often as asked. */
export async function writeChanges(task: WorkspaceTask): Promise<Changes | undefined> {
  const { directory, sanitize } = task
  if (!task.state.work.final) await takeFinalSnapshot(task)
  const { baseline, final } = task.state.work
  const { root, tree } = baseline ?? {}
  if (root === undefined || tree === undefined || !final) return undefined
  const snapshots = snapshotsOf(task, root)
  if (!existsSync(snapshots.storeDir)) await addRepository(snapshots)
  const notes: PatchNotes[] = []
  const write = async (from: string, to: string, path: string): Promise<void> => {
    const whole = await withLfsContent(snapshots, lfsStorageOf(root), [from, to])
    notes.push(await writeSafePatch(task, snapshots, [from, whole], path))
  }

  if (final.tree === tree) rmSync(directory.report('patch'), { force: true })
  const [files] = await Promise.all([
    listChanges(snapshots, tree, final.tree),
    final.tree === tree ? undefined : write(tree, final.tree, directory.report('patch')),
  ])
  const leftovers = []
  rmSync(directory.leftovers, { recursive: true, force: true })
  for (const [index, leftover] of (final.leftovers ?? []).entries()) {
    const name = `${index + 1}-${leftover.kind}.patch`
    mkdirSync(directory.leftovers, { recursive: true, mode: 0o700 })
    await write(leftover.from, leftover.to, join(directory.leftovers, name))
    const description = oneLine(sanitize(describeLeftover(leftover)), 600)
    leftovers.push({ file: `${basename(directory.leftovers)}/${name}`, description })
  }
  const doubts = [
    ...final.complaints,
    ...(final.unwatched ?? []).map(
      (inner) => `the submodule ${inner} was not checked out when the task began`,
    ),
  ]
  return {
    files_changed: files.length,
    files: files.slice(0, LISTED_FILES).map(({ path, added = null, deleted = null }) => ({
      path: sanitize(path),
      added,
      deleted,
    })),
    redacted: notes.flatMap(({ redacted }) => redacted.map(sanitize)),
    left_out: notes
      .flatMap(({ leftOut }) => leftOut)
      .map(({ path, why }) => ({ path: sanitize(path), why })),
    ...(leftovers.length > 0 && { leftovers }),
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

// A person's checkout does not stand still between the end of a task and `longhaul resume`.

/**
 * Puts delivered work back into a checkout that has been tidied up, or the next commit would take
 * it off the branch. Returns a warning if the files differ in any other way from how the task left them.
 */
export async function reconcileWorkTree(task: WorkspaceTask): Promise<string | undefined> {
  const { baseline, final } = task.state.work
  const { pushed } = task.state.effects
  if (baseline?.root === undefined || baseline.tree === undefined || !final) return undefined
  const snapshots = snapshotsOf(task, baseline.root)
  let { tree: now = final.tree } = await markWork(task)
  if (now === final.tree) return undefined
  const work = await differences(snapshots, baseline.tree, final.tree)
  const present = await changedPaths(snapshots, baseline.tree, now)
  if (pushed && work.length > 0 && !work.some(({ path }) => present.has(path))) {
    now = await withChanges(snapshots, now, work)
    await checkOutFiles(snapshots, now, work)
    task.say("the task's work was no longer in the files, and has been put back")
  }
  const others = (await differences(snapshots, final.tree, now)).map(readablePath)
  return others.length === 0
    ? undefined
    : `These files were changed or removed after the task had ended, and that now counts as part of its work: ${listed(others, LISTED_PATHS)}.`
}
