import { rmSync } from 'node:fs'
import { scriptEnvironment } from '../claude/environment.js'
import { writePatch } from '../git/patch.js'
import { listChanges, takeSnapshot, type Snapshot } from '../git/snapshots.js'
import { addRepository, type Snapshots } from '../git/store.js'
import type { Changes } from '../store/manifest.js'
import { hasChangedSince } from '../system/changed-files.js'
import { errorMessage } from '../system/errors.js'
import type { WorkMark } from '../task/review.js'
import { brief } from '../task/text.js'
import type { Task } from './task.js'

const LISTED_FILES = 200

/** The work tree as the task found it. Outside a repository it has no root and no tree. */
interface Baseline extends WorkMark {
  readonly root?: string
}

const baselineOf = ({ directory }: Task): Baseline | undefined =>
  directory.load('baseline') as Baseline | undefined

const snapshotsOf = (task: Task, cwd: string): Snapshots => ({
  cwd,
  environment: scriptEnvironment(task.environment),
  storeDir: task.directory.private('git'),
})

/** Records what was there before the agent, so that it is not counted as the task's change. */
export async function recordBaseline(task: Task): Promise<void> {
  if (baselineOf(task)) return
  const root = await addRepository(snapshotsOf(task, task.record.projectDir))
  const snapshot = root === undefined ? undefined : await takeSnapshot(snapshotsOf(task, root))
  task.directory.save('baseline', { root, tree: snapshot?.tree, atMs: Date.now() })
}

async function snapshotNow(task: Task): Promise<Snapshot | undefined> {
  const root = baselineOf(task)?.root
  return root === undefined ? undefined : takeSnapshot(snapshotsOf(task, root))
}

export const markWork = async (task: Task): Promise<WorkMark> => ({
  tree: (await snapshotNow(task))?.tree,
  atMs: Date.now(),
})

/** Whether any file changed since `mark`, or since the task began. */
export async function hasWorkChanged(task: Task, mark = baselineOf(task)): Promise<boolean> {
  if (mark?.tree !== undefined) return (await markWork(task)).tree !== mark.tree
  return hasChangedSince(task.record.projectDir, mark?.atMs ?? 0, task.directory.path)
}

/** A line for each changed file. */
export async function describeWork(task: Task): Promise<string> {
  const { root, tree } = baselineOf(task) ?? {}
  if (root === undefined || tree === undefined) return '(not a git repository, so not known)'
  const snapshots = snapshotsOf(task, root)
  const files = await listChanges(snapshots, tree, (await takeSnapshot(snapshots)).tree)
  const lines = files.map(
    ({ path, added, deleted }) => `${path} +${added ?? '?'} -${deleted ?? '?'}`,
  )
  return task.clean(lines.join('\n')) || '(no file changed)'
}

/** Writes changes.patch. The work tree is read once for each ending, which `endedAtMs` names. */
export async function saveChanges(task: Task, endedAtMs: number): Promise<Changes | undefined> {
  const { directory, clean } = task
  const { root, tree } = baselineOf(task) ?? {}
  if (root === undefined || tree === undefined) return undefined
  const snapshots = snapshotsOf(task, root)
  const saved = directory.load('final') as (Snapshot & { endedAtMs: number }) | undefined
  const final = saved?.endedAtMs === endedAtMs ? saved : await takeSnapshot(snapshots)
  directory.save('final', { ...final, endedAtMs })

  const path = directory.report('patch')
  if (final.tree === tree) rmSync(path, { force: true })
  const [files, notes] = await Promise.all([
    listChanges(snapshots, tree, final.tree),
    final.tree === tree ? undefined : writePatch(snapshots, [tree, final.tree], path, task.redact),
  ])
  return {
    files_changed: files.length,
    files: files.slice(0, LISTED_FILES).map(({ path: file, added = null, deleted = null }) => ({
      path: clean(file),
      added,
      deleted,
    })),
    redacted: notes?.redacted.map(clean) ?? [],
    left_out: notes?.leftOut.map(({ path: file, why }) => ({ path: clean(file), why })) ?? [],
    problem:
      final.complaints.length > 0
        ? brief(clean(`git left files out: ${final.complaints.join('; ')}`), 1000)
        : null,
  }
}

export const unsavedChanges = (task: Task, error: unknown): Changes => ({
  files_changed: 0,
  files: [],
  redacted: [],
  left_out: [],
  problem: brief(task.clean(`changes.patch could not be written: ${errorMessage(error)}`), 1000),
})
