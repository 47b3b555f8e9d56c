// What a repository holds beside its work tree: branches, stashes, other work trees, and an
// operation that git is in the middle of.
import { existsSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { filesOf, isPresent, readAgentFile, readAgentText } from '../system/agent-files.js'
import { argv } from '../system/argv.js'
import { findProgram } from '../system/environment.js'
import { namesIn } from '../system/files.js'
import { git, gitLine, type GitPlace } from './git.js'

export interface GitDirs {
  readonly gitDir: string
  /** The folder that all work trees of the repository share. */
  readonly commonDir: string
}

const firstLine = (path: string): string | undefined => readAgentText(path)?.split('\n', 1)[0]

/** The top of the repository around a directory, found without starting git. */
export function repositoryAround(path: string): string | undefined {
  if (existsSync(join(path, '.git'))) return path
  return dirname(path) === path ? undefined : repositoryAround(dirname(path))
}

export function gitDirsOf(root: string): GitDirs {
  const dotGit = join(root, '.git')
  const isLink = statSync(dotGit, { throwIfNoEntry: false })?.isFile()
  const gitDir = isLink ? resolve(root, firstLine(dotGit)?.replace(/^gitdir: /, '') ?? '') : dotGit
  return { gitDir, commonDir: resolve(gitDir, firstLine(join(gitDir, 'commondir')) ?? '.') }
}

export interface WorkTree {
  readonly path: string
  readonly branch: string | undefined
}

/** The work trees that `git worktree add` has made, apart from the one at `cwd`. */
export async function otherWorkTrees({ cwd: root, spawner }: GitPlace): Promise<WorkTree[]> {
  const folder = join(gitDirsOf(root).commonDir, 'worktrees')
  const listed = namesIn(folder).flatMap((name) => {
    const link = firstLine(join(folder, name, 'gitdir'))
    const dotGit = link && resolve(folder, name, link)
    if (!dotGit || dirname(dotGit) === root) return []
    const branch = /^ref: refs\/heads\/(.+)/.exec(firstLine(join(folder, name, 'HEAD')) ?? '')?.[1]
    return { path: dirname(dotGit), branch }
  })
  // One in an isolated agent's own HOME or /tmp is not there for this process.
  const isThere = await Promise.all(
    listed.map(({ path }) => isPresent(filesOf(spawner), join(path, '.git'))),
  )
  return listed.filter((_tree, index) => isThere[index])
}

export interface Refs {
  readonly branches: ReadonlyMap<string, string>
  /** Newest first, as in `git stash list`. */
  readonly stashes: readonly string[]
}

export async function readRefs(place: GitPlace): Promise<Refs> {
  const format = '--format=%(objectname) %(refname)'
  const list = await gitLine(place, argv`for-each-ref ${format} refs/heads refs/stash`)
  const rows = list.matchAll(/^(\w+) refs\/heads\/(.+)$/gm)
  const stashes = / refs\/stash$/m.test(list)
    ? (await gitLine(place, argv`rev-list --walk-reflogs refs/stash`)).match(/\w+/g)
    : undefined
  return {
    branches: new Map(Array.from(rows, ([, commit = '', name = '']) => [name, commit])),
    stashes: stashes ?? [],
  }
}

/** The paths of the hooks that could reject a commit. */
export async function findCommitHooks(place: GitPlace): Promise<string[]> {
  // The last value is Longhaul's own, which turns hooks off.
  const paths = await git(place, argv`config -z --path --get-all core.hooksPath`)
  const folder = String(paths).split('\0').at(-3) ?? join(gitDirsOf(place.cwd).commonDir, 'hooks')
  return ['pre-commit', 'commit-msg'].flatMap(
    (name) => findProgram(resolve(place.cwd, folder, name), {}) ?? [],
  )
}

const OPERATIONS = [
  ['rebase-merge', 'rebase'],
  ['rebase-apply/applying', 'am'],
  ['rebase-apply', 'rebase'],
  ['sequencer', 'cherry-pick or revert'],
  ['BISECT_LOG', 'bisect'],
  ['MERGE_HEAD', 'merge'],
] as const

/** The git command that was begun and not concluded, if there is one. */
export function operationIn(root: string): (typeof OPERATIONS)[number][1] | undefined {
  const { gitDir } = gitDirsOf(root)
  return OPERATIONS.find(([file]) => existsSync(join(gitDir, file)))?.[1]
}

/** The commits that one of git's own files names, such as MERGE_HEAD. */
export const commitsIn = (root: string, file: string): string[] =>
  readAgentText(join(gitDirsOf(root).gitDir, file))?.match(/^[\da-f]{40,64}$/gm) ?? []

export const headLogOf = (root: string): string => join(gitDirsOf(root).gitDir, 'logs', 'HEAD')

/** The commits at which a checkout left a detached HEAD, after the first `offset` bytes of HEAD's reflog. */
export const detachedHeadsLeft = (root: string, offset: number): string[] =>
  String(readAgentFile(headLogOf(root))?.subarray(offset) ?? '').match(
    /^[\da-f]+(?= .*\tcheckout: moving from [\da-f]{40,64} to )/gm,
  ) ?? []
