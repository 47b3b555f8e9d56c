// A snapshot holds a submodule's files, and a commit only a pointer into another repository.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { git, tryGit } from '../git/git.js'
import { inStore, type Snapshots } from '../git/snapshot-store.js'
import { type Difference, rawPath, withEntries } from '../git/trees.js'
import { argv } from '../system/argv.js'
import type { Submodule } from '../task/workspace.js'
import type { Survey } from './leftovers.js'

/** `tree` with a pointer in place of each of these repositories' files. */
export const withGitlinks = (
  snapshots: Snapshots,
  tree: string,
  submodules: readonly Submodule[],
): Promise<string> =>
  withEntries(
    snapshots,
    tree,
    submodules.map(({ path, commit }) => ({ path: rawPath(path), mode: '160000', id: commit })),
  )

/** Those that the start commit has, or `tree` names in .gitmodules. Any other repository is just files. */
export async function realSubmodules(
  snapshots: Snapshots,
  repositories: readonly Submodule[],
  start: string,
  tree: string,
): Promise<Submodule[]> {
  if (repositories.length === 0) return []
  const store = inStore(snapshots)
  const paths = repositories.map(({ path }) => path)
  const config = argv`config -z --blob ${tree}:.gitmodules --get-regexp ${'\\.path$'}`
  const declared = String((await tryGit(snapshots, config, store)).stdout)
  const atStart = String(await git(snapshots, argv`ls-tree -z ${start} -- ${paths}`, store))
  const pointers = atStart.match(/(?<=(?:^|\0)160000 commit \w+\t)[^\0]+/g) ?? ([] as string[])
  return repositories.filter(
    ({ path }) => declared.includes(`\n${path}\0`) || pointers.includes(path),
  )
}

/** The submodules in which the agent has edited files, or made commits that no remote has. */
export async function findUnpublished(
  { snapshots, baseline, tree, task }: Survey,
  repositories: readonly Submodule[],
  changes: readonly Difference[],
): Promise<string[]> {
  if (baseline.head === undefined) return []
  const unpublished = []
  for (const { path, commit } of await realSubmodules(
    snapshots,
    repositories,
    baseline.head,
    tree,
  )) {
    const inner = { ...snapshots, cwd: join(snapshots.cwd, path) }
    const before = baseline.submodules?.find((submodule) => submodule.path === path)?.commit
    const isTouched = changes.some((change) => `${change.path}/`.startsWith(`${rawPath(path)}/`))
    if ((!isTouched && before === commit) || !existsSync(join(inner.cwd, '.git'))) continue
    const since = `--max-age=${Math.floor(task.state.run.startedAtMs / 1000)}`
    const known = ['--not', '--remotes', '--tags', ...(before ? [before] : [])]
    const edits = await git(inner, argv`--no-optional-locks status --porcelain`)
    const commits = await git(inner, argv`rev-list --ignore-missing -1 ${since} HEAD ${known}`)
    if (edits.length + commits.length > 0) unpublished.push(path)
  }
  return unpublished
}
