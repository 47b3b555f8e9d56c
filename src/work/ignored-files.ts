// Files that the agent wrote and git ignores. Most ignored files are the output of tools, so a file
// counts only with a sign that the agent wrote it itself, or that its change needs it.

import { basename, relative, resolve } from 'node:path'
import { toEntries, tryGit } from '../git/git.js'
import { editTree, inStore, type Snapshots } from '../git/snapshot-store.js'
import { type Difference, differences, rawPath, readablePath } from '../git/trees.js'
import { argv } from '../system/argv.js'
import type { Leftover } from '../task/workspace.js'
import {
  filesUnder,
  ignoredAtStart,
  isListed,
  isPlaceholder,
  listIgnored,
  statsOf,
} from './as-found.js'
import { type Survey, toLeftover } from './leftovers.js'
import { toolUsesOf } from './workspace-task.js'

const GENERATED_FOLDER =
  /(?:^|\/)(?:node_modules|dist|build|target|out|obj|coverage|vendor|te?mp|\.?venv|__pycache__|[^/]*\.egg-info|\.[^/]*cache|\.(?:git|claude|next|nuxt|gradle|tox|turbo|terraform|yarn))\//
const GENERATED_FILE = /\.(?:log|out|tmp|bak|orig|pid|pyc|o|a|so|class|map|tsbuildinfo)$/
const MAX_FILES = 5000

const FILE_TOOLS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit']

/** The agent's ignored files, as a leftover. `changes` is the rest of its work. */
export async function findIgnoredWork(
  { task, snapshots, found, baseline, tree }: Survey,
  changes: readonly Difference[],
): Promise<Leftover[]> {
  const root = snapshots.cwd
  const ownFolder = `${rawPath(relative(root, task.directory.path))}/`
  const ignored = (await listIgnored(snapshots)).filter((path) => !path.startsWith(ownFolder))
  if (ignored.length === 0) return []
  const wasIgnored = ignoredAtStart(found, root, baseline.atMs)
  const isNew = (path: string): boolean => {
    const stats = statsOf(root, path)
    if (!stats?.isFile() || wasIgnored(path) || isPlaceholder(root, path, baseline.atMs))
      return false
    return (stats.birthtimeMs || stats.ctimeMs) > baseline.atMs
  }
  const uses = toolUsesOf(task)
  const listed = new Set(ignored)
  const written = uses
    .filter(({ name }) => FILE_TOOLS.includes(name))
    .map(({ input }) => input.file_path ?? input.notebook_path)
    .filter((path) => typeof path === 'string')
    .map((path) => rawPath(relative(root, resolve(task.spec.projectDir, path))))
    .filter((path) => isListed(listed, path) && !path.startsWith('.claude/worktrees/'))
  const commands = uses.map(({ input }) => input.command).filter((text) => typeof text === 'string')
  const writes =
    commands
      .join('\n')
      .match(/(?:>|\b(?:tee|touch|cp|mv) )[^;&|\n]*/g)
      ?.join('\n') ?? ''
  const others = filesUnder(root, ignored, MAX_FILES, GENERATED_FOLDER).filter(
    (path) => !GENERATED_FILE.test(path) && isNew(path),
  )
  const needed = await namedIn(snapshots, tree, changes, others)
  const isWritten = (path: string): boolean => writes.includes(basename(readablePath({ path })))
  const paths = new Set([
    ...written.filter(isNew),
    ...others.filter((path) => isWritten(path) || needed.has(path)),
  ])
  if (paths.size === 0) return []

  const withFiles = await editTree(snapshots, tree, (run) =>
    run(argv`update-index --add --replace -z --stdin`, toEntries(paths)),
  )
  const added = await differences(snapshots, tree, withFiles)
  return added.length === 0 ? [] : [await toLeftover(snapshots, 'ignored', 'files', added)]
}

/** These files name what a build makes, and not what it needs. */
const NAMES_OUTPUTS = /^(?:\.gitignore|(?:GNU)?makefile|.*\.mk)$/i

/** The files that a changed file names as an import would: `lib/util` or `lib.util` for src/lib/util.js. */
async function namedIn(
  snapshots: Snapshots,
  tree: string,
  changes: readonly Difference[],
  files: readonly string[],
): Promise<Set<string>> {
  const changed = changes.map(readablePath).filter((path) => !NAMES_OUTPUTS.test(basename(path)))
  if (files.length === 0 || changed.length === 0) return new Set()
  const namesOf = (path: string): string[] => {
    const parts = readablePath({ path }).split('/').slice(-2)
    if (parts.length === 1) return parts
    return ['/', '.'].map((separator) => parts.join(separator).replace(/(?<=\w)\.\w+$/, ''))
  }
  const input = Buffer.from(files.flatMap(namesOf).join('\n'))
  const args = argv`--literal-pathspecs grep -Ihow --no-color -F -f - ${tree}`
  const { stdout } = await tryGit(snapshots, [...args, '--', ...changed.slice(0, 200)], {
    ...inStore(snapshots),
    input,
  })
  const named = new Set(String(stdout).split('\n'))
  return new Set(files.filter((path) => namesOf(path).some((name) => named.has(name))))
}
