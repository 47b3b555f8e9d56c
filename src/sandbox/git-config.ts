// git runs what a repository's configuration and hooks name, also in a later step or a person's
// shell. So these are put back as they were, at a time when nothing runs in the sandbox.
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { readAgentText } from '../system/agent-files.js'
import { readIfPresent, replaceFile } from '../system/files.js'
import { realPathOf } from '../system/paths.js'
import { digest } from '../task/identity.js'
import { gitConfigWithoutCredentials } from './credential-files.js'

/** `commondir` would make git take the other three from another folder. */
const NAMES = ['config', 'config.worktree', 'hooks', 'commondir']
const COPY = { recursive: true, verbatimSymlinks: true }
const LARGEST_BYTES = 16 * 1024 * 1024

const statsOf = (path: string): fs.Stats | undefined =>
  fs.lstatSync(path, { throwIfNoEntry: false })

function foldersIn(path: string): string[] {
  try {
    const entries = statsOf(path)?.isDirectory()
      ? fs.readdirSync(path, { withFileTypes: true })
      : []
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(path, name))
  } catch {
    // What cannot be read here, the agent cannot read either.
    return []
  }
}

/** A git folder, with those of its submodules and other work trees. A submodule's name may hold slashes. */
const withInner = (folder: string): string[] =>
  statsOf(join(folder, 'HEAD'))
    ? [
        folder,
        ...['modules', 'worktrees']
          .flatMap((name) => foldersIn(join(folder, name)))
          .flatMap(withInner),
      ]
    : foldersIn(folder).flatMap(withInner)

/** git makes no links in its own folders, and would write through one. With `unlocks`, no folder can refuse the search. */
function linksIn(folder: string, unlocks: boolean): string[] {
  const stats = statsOf(folder)
  if (!stats?.isDirectory()) return []
  try {
    if (unlocks && (stats.mode & 0o700) !== 0o700) fs.chmodSync(folder, stats.mode | 0o700)
    return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name)
      if (entry.isSymbolicLink()) return path
      return entry.isDirectory() ? linksIn(path, unlocks) : []
    })
  } catch {
    // The folder is another user's, so the agent could not write there.
    return []
  }
}

const readList = (path: string): string[] => readIfPresent(path)?.split('\0').filter(Boolean) ?? []

/** Does nothing while an earlier copy waits to be put back. An entry of `gitDirs` may be a .git file. */
export function saveGitConfig(gitDirs: readonly string[], folder: string): void {
  if (gitDirs.length === 0 || hasSavedGitConfig(folder)) return
  const paths = gitDirs.flatMap((path) =>
    statsOf(path)?.isFile()
      ? path
      : withInner(path).flatMap((inner) => NAMES.map((name) => join(inner, name))),
  )
  fs.rmSync(folder, { recursive: true, force: true })
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  const distinct = [...new Set(paths)]
  for (const path of distinct.filter(statsOf)) fs.cpSync(path, join(folder, digest(path)), COPY)
  replaceFile(join(folder, 'links'), gitDirs.flatMap((path) => linksIn(path, false)).join('\0'))
  replaceFile(join(folder, 'paths'), distinct.join('\0'))
}

/** Takes the credentials out of the configuration that is saved in `folder`, until that is put back. */
export function takeOutCredentials(folder: string): void {
  for (const path of readList(join(folder, 'paths')).filter(isConfigFile)) {
    const [saved, shown] = [join(folder, digest(path)), shownCopy(folder, path)]
    const text = readAgentText(saved)
    const safe = text && gitConfigWithoutCredentials(text)
    if (safe === undefined || safe === text || statsOf(shown)) continue
    fs.copyFileSync(saved, shown)
    fs.writeFileSync(shown, safe)
    fs.writeFileSync(path, safe)
  }
}

const shownCopy = (folder: string, path: string): string => join(folder, `${digest(path)}.shown`)

const isConfigFile = (path: string): boolean => basename(path).startsWith('config')

/** The configuration files in these git folders. */
export const gitConfigsIn = (gitDirs: readonly string[]): string[] =>
  gitDirs
    .flatMap(withInner)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .filter((path) => isConfigFile(path) && statsOf(path))

/** The git folders of the repositories that a job has checked out in `folder`, side by side or inside each other. */
export const gitDirsBelow = (folder: string, depth = 3): string[] =>
  foldersIn(folder).flatMap((inner) => {
    if (basename(inner) === '.git') return inner
    return depth > 0 && basename(inner) !== 'node_modules' ? gitDirsBelow(inner, depth - 1) : []
  })

export const hasSavedGitConfig = (folder: string): boolean => fs.existsSync(join(folder, 'paths'))

/** Returns the paths that had been changed. What was there is kept, under a name that git ignores. */
export function restoreGitConfig(gitDirs: readonly string[], folder: string): string[] {
  if (!hasSavedGitConfig(folder)) return []
  const known = readList(join(folder, 'links'))
  const links = [...new Set(gitDirs.flatMap((path) => linksIn(path, true)))].filter(
    (path) => !known.includes(path),
  )
  for (const link of links) fs.unlinkSync(link)
  const changed = readList(join(folder, 'paths')).filter((path) => {
    const [parent, saved] = [dirname(path), join(folder, digest(path))]
    if (realPathOf(dirname(parent)) !== dirname(parent) || !statsOf(parent)) return false
    if (!statsOf(parent)?.isDirectory()) {
      // A link or a .git file in the git folder's place leads to a configuration of the agent's.
      fs.unlinkSync(parent)
      return true
    }
    if (contentOf(path) === contentOf(saved)) return false
    if (
      statsOf(shownCopy(folder, path)) &&
      contentOf(path) === contentOf(shownCopy(folder, path))
    ) {
      fs.cpSync(saved, path, COPY)
      return false
    }
    fs.rmSync(`${path}.replaced`, { recursive: true, force: true })
    if (statsOf(path)) fs.renameSync(path, `${path}.replaced`)
    if (statsOf(saved)) fs.cpSync(saved, path, COPY)
    return true
  })
  fs.rmSync(folder, { recursive: true, force: true })
  return [...new Set([...changed, ...links])]
}

/** Equal for equal files and folders. It follows no link. */
function contentOf(path: string): string {
  try {
    const stats = fs.lstatSync(path)
    if (stats.isSymbolicLink()) return digest('link', fs.readlinkSync(path))
    if (stats.isDirectory())
      return digest(fs.readdirSync(path).map((name) => [name, contentOf(join(path, name))]))
    const isReadable = stats.isFile() && stats.size <= LARGEST_BYTES
    return digest(stats.mode, isReadable ? fs.readFileSync(path, 'latin1') : stats.size)
  } catch {
    return fs.existsSync(path) ? 'unreadable' : 'absent'
  }
}
