import { existsSync, mkdirSync, rmSync, type Stats } from 'node:fs'
import { relative } from 'node:path'
import * as v from 'valibot'
import { addRepository } from '../git/snapshot-store.js'
import { takeSnapshot } from '../git/snapshots.js'
import { type Difference, isAbsent, rawPath } from '../git/trees.js'
import { readIfPresent, replaceFile } from '../system/files.js'
import { readJson } from '../system/json.js'
import { mirror, removeFolder, walk } from '../system/mirror.js'
import { text, texts } from '../task/schema.js'
import { isListed, listIgnored, readAsFound } from './as-found.js'
import { snapshotsOf, type WorkspaceTask } from './workspace-task.js'

// A copy of the work tree as the agent found it, ignored files and all. Clean checkouts are made from
// it. Dependency folders and large files are hard links, which cost no space. An installer replaces
// such a file and leaves the link as it was; one that is written to in place is lost to the copy.

const LARGE_FILE_BYTES = 1024 * 1024
/** Tools rewrite these in place, so a link would not keep them. */
const REWRITTEN =
  /(?:^|\/)(?:target|build|dist|out|obj|coverage|\.(?:next|nuxt|gradle|vite|[^/]*cache))\/$/
const GIT_OBJECT = /^\.git\/(?:.*\/)?objects\/(?!info\/)/

/** The work tree before `setup` ran: its tree, and what git ignored in it. */
const BeforeSetup = v.object({ tree: text, ignored: texts })

const KeptFiles = v.object({
  /** The files of the copy that git does not ignore. */
  tree: text,
  atMs: v.number(),
  count: v.number(),
  /** The size and time of each hard link, by its path. */
  links: v.record(text, text),
  /** The ignored files and folders that `setup` has made. */
  bySetup: texts,
})
export type KeptFiles = v.InferOutput<typeof KeptFiles>

type Owner = Pick<WorkspaceTask, 'directory'>

const folderOf = ({ directory }: Owner): string => directory.private('kept-files')
const listOf = ({ directory }: Owner): string => directory.private('kept-files.json')
const beforeSetupOf = ({ directory }: Owner): string => directory.private('before-setup.json')
const stampOf = ({ size, mtimeMs }: Stats): string => `${size} ${mtimeMs}`

const needsCleanCheckouts = ({ spec: { settings } }: WorkspaceTask): boolean =>
  (settings.verify !== undefined || settings.reviewer) && !settings.dryRun

export async function noteBeforeSetup(task: WorkspaceTask): Promise<void> {
  if (!needsCleanCheckouts(task) || task.spec.settings.setup === undefined) return
  const root = await addRepository(snapshotsOf(task, task.spec.projectDir))
  if (root === undefined) return
  const snapshots = snapshotsOf(task, root)
  const [{ tree }, ignored] = await Promise.all([takeSnapshot(snapshots), listIgnored(snapshots)])
  replaceFile(beforeSetupOf(task), JSON.stringify({ tree, ignored }))
}

export const readBeforeSetup = (task: Owner): v.InferOutput<typeof BeforeSetup> | undefined =>
  readJson(BeforeSetup, readIfPresent(beforeSetupOf(task)))

export const readKeptFiles = (task: Owner): KeptFiles | undefined =>
  readJson(KeptFiles, readIfPresent(listOf(task)))

/** Makes the copy, unless the task has one or needs none. */
export async function keepFiles(task: WorkspaceTask): Promise<void> {
  const { root, head } = task.state.work.baseline ?? {}
  if (!needsCleanCheckouts(task) || !root || !head || existsSync(listOf(task))) return
  const snapshots = snapshotsOf(task, root)
  const { setup, plugins } = task.spec.settings
  const [{ tree }, ignored, found] = await Promise.all([
    takeSnapshot(snapshots),
    listIgnored(snapshots),
    readAsFound(snapshots),
    removeFolder(folderOf(task)),
    (setup ?? plugins ?? task.state.agent.attempts[0]) && task.sandbox.views?.keepSetup(),
  ])
  const large = found.ignored.filter((path) => path.endsWith('/') && !REWRITTEN.test(path))
  const isShared = (path: string): boolean =>
    GIT_OBJECT.test(path) ||
    large.some((folder) => path.startsWith(folder) && isInPackage(path.slice(folder.length)))
  const isOwn = ownFilesTest(task, root)
  const links: KeptFiles['links'] = {}
  let count = 0
  mkdirSync(folderOf(task))
  await mirror(root, folderOf(task), (path, stats) => {
    if (isOwn(path)) return 'skip'
    if (!stats.isDirectory() && !isGits(path)) count++
    if (!stats.isFile() || (stats.size < LARGE_FILE_BYTES && !isShared(path))) return 'copy'
    // git touches an object when it is asked to write it again.
    if (!GIT_OBJECT.test(path)) links[path] = stampOf(stats)
    return 'link'
  })
  const before = new Set(readBeforeSetup(task)?.ignored ?? ignored)
  const bySetup = ignored.filter(
    (path) => !isListed(before, path) && ![...before].some((old) => old.startsWith(path)),
  )
  replaceFile(listOf(task), JSON.stringify({ tree, atMs: Date.now(), count, links, bySetup }))
}

/** Caches and an installer's own lists lie in a dependency folder under names with a dot. */
const isInPackage = (path: string): boolean => !path.startsWith('.') || path.startsWith('.pnpm/')

const isGits = (path: string): boolean => /(?:^|\/)\.git(?:\/|$)/.test(path)

/** The job's directory may lie in the work tree, and holds the copy itself. */
function ownFilesTest({ directory }: Owner, root: string): (path: string) => boolean {
  const own = rawPath(relative(root, directory.path))
  return (path) => (own === '' ? /^(?:state|attempts|\.batch)$/.test(path) : path === own)
}

/** Fills `target` from the copy. Returns the paths that are missing there, as they were written to in place. */
export async function layOutKeptFiles(
  task: Owner,
  kept: KeptFiles,
  target: string,
  isBeforeSetup: boolean,
): Promise<string[]> {
  const left = new Set(isBeforeSetup ? kept.bySetup : [])
  const lost: string[] = []
  await mirror(folderOf(task), target, (path, stats) => {
    if (left.has(path) || left.has(`${path}/`)) return 'skip'
    if (!Object.hasOwn(kept.links, path)) return GIT_OBJECT.test(path) ? 'link' : 'copy'
    if (kept.links[path] === stampOf(stats)) return 'link'
    lost.push(path)
    return 'skip'
  })
  return lost
}

/** Whether the work tree differs from the copy in these changes alone. */
export async function differsOnlyIn(
  task: Owner,
  root: string,
  kept: KeptFiles,
  changes: readonly Difference[],
): Promise<boolean> {
  const changed = new Set(
    changes.flatMap(({ path }) =>
      path.split('/').map((_name, at, names) => names.slice(0, at + 1).join('/')),
    ),
  )
  const isOwn = ownFilesTest(task, root)
  let missing = changes.reduce(
    (sum, { before, after }) => sum + Number(isAbsent(before)) - Number(isAbsent(after)),
    kept.count,
  )
  const others: string[] = []
  await walk(root, (path, stats) => {
    if (others.length > 0 || isOwn(path) || isGits(path)) return false
    if (!stats.isDirectory()) missing--
    const sinceMs = stats.isDirectory() ? stats.birthtimeMs || stats.ctimeMs : stats.ctimeMs
    if (sinceMs > kept.atMs && !changed.has(path)) others.push(path)
    return true
  })
  return others.length === 0 && missing === 0
}

export async function discardKeptFiles(task: Owner): Promise<void> {
  rmSync(listOf(task), { force: true })
  await removeFolder(folderOf(task))
}
