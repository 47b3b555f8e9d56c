import { lstatSync, mkdirSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { checkOutFiles } from '../../git/checkout-files.js'
import { git } from '../../git/git.js'
import { lfsStorageOf, withLfsContent } from '../../git/lfs.js'
import type { Snapshots } from '../../git/snapshot-store.js'
import {
  changedPaths,
  differences,
  readablePath,
  withEntries,
  withoutChanges,
} from '../../git/trees.js'
import { argv } from '../../system/argv.js'
import type { Spawner } from '../../system/program.js'
import { layOutKeptFiles, readBeforeSetup, readKeptFiles } from '../../work/kept-files.js'
import type { WorkspaceTask } from '../../work/workspace-task.js'
import type { Subject } from '../subject.js'

// Makes a clean checkout: the files as the agent found them, with those of a tree in their place.
// Nothing of the agent's can reach the folder yet, so this runs outside its sandbox.

export interface CleanCheckout {
  readonly path: string
  /** The ignored files that it lacks, as they were changed in place. */
  readonly lost: readonly string[]
}

export interface Layout {
  readonly files: string
  /** `setup` is to run there, so what it has made before is left out. */
  readonly isBeforeSetup: boolean
}

/** Lays the checkout out in `home`, under the name of the work tree. */
export async function layOut(
  task: WorkspaceTask,
  { scratch, root }: Subject,
  home: string,
  layout: Layout,
): Promise<CleanCheckout> {
  const kept = readKeptFiles(task)
  if (!kept) throw new Error('the copy of the files as the agent found them is gone')
  const path = join(home, basename(root))
  mkdirSync(path, { recursive: true })
  const lost = new Set(await layOutKeptFiles(task, kept, path, layout.isBeforeSetup))
  await detachRepository(scratch, root, path)

  const files = layout.isBeforeSetup
    ? await withoutSetup(task, scratch, layout.files)
    : layout.files
  const whole = await withLfsContent(scratch, lfsStorageOf(root), [kept.tree, files])
  const empty = await withEntries(scratch, undefined, [])
  const restored =
    lost.size > 0
      ? (await differences(scratch, empty, whole)).filter((file) => lost.delete(file.path))
      : []
  const changes = await differences(scratch, kept.tree, whole)
  for (const change of changes) lost.delete(change.path)
  const inCheckout = { GIT_DIR: scratch.cwd, GIT_WORK_TREE: path }
  const spawner: Spawner = {
    spawn: (program) =>
      scratch.spawner.spawn({ ...program, variables: { ...program.variables, ...inCheckout } }),
  }
  await checkOutFiles({ ...scratch, cwd: path, spawner }, whole, [...changes, ...restored])
  return { path, lost: [...lost].map((name) => readablePath({ path: name })) }
}

async function withoutSetup(
  task: WorkspaceTask,
  scratch: Snapshots,
  files: string,
): Promise<string> {
  const [before, after] = [readBeforeSetup(task)?.tree, task.state.work.baseline?.tree]
  if (before === undefined || after === undefined) return files
  const changedSince = await changedPaths(scratch, after, files)
  const written = (await differences(scratch, before, after)).filter(
    ({ path }) => !changedSince.has(path),
  )
  return withoutChanges(scratch, files, written)
}

/** In a linked work tree, .git only points at the repository, whose index the checkout must not share. */
async function detachRepository({ spawner }: Snapshots, root: string, path: string): Promise<void> {
  const gitDir = join(path, '.git')
  if (lstatSync(gitDir, { throwIfNoEntry: false })?.isDirectory()) return
  rmSync(gitDir, { force: true })
  const place = { cwd: path, spawner }
  await git(place, argv`clone --quiet --bare --shared ${root} ${gitDir}`)
  await git(place, argv`config core.bare false`)
  await git(place, ['reset', '--quiet'])
}
