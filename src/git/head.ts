// What Longhaul does to HEAD, the index and the objects of the repository that a task works in.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { argv } from '../system/argv.js'
import type { Commits } from '../task/workspace.js'
import { findCommit, forkPoint, git, type GitPlace, tryGit } from './git.js'
import { checkOutLfsContent, lfsStorageOf, WITHOUT_DOWNLOADS } from './lfs.js'
import { ALL_HISTORY } from './remote.js'
import { knownRef } from './scratch-repo.js'

const FETCH = argv`fetch --quiet --no-tags --no-recurse-submodules --no-auto-gc --update-shallow`

/** Copies commits from a scratch repository. No ref changes, and a full history stays full. */
export async function takeCommits(
  place: GitPlace,
  scratchPath: string,
  commits: readonly string[],
): Promise<void> {
  for (const commit of commits) {
    if (await findCommit(place, commit)) continue
    // git records where a fetched history is cut off only for a ref that it may keep.
    const ref = `refs/longhaul/${commit}`
    await git(place, [...FETCH, scratchPath, `${knownRef(commit)}:${ref}`])
    await git(place, ['update-ref', '-d', ref])
  }
}

/** Deepens a shallow history from a scratch repository, unless these two commits meet in it already. */
export async function takeMergeBase(
  place: GitPlace,
  scratchPath: string,
  a: string,
  b: string,
): Promise<void> {
  if (a === b || (await forkPoint(place, a, b))) return
  const args = [...FETCH, `--depth=${ALL_HISTORY}`, scratchPath, knownRef(a), knownRef(b)]
  await git(place, args)
}

/** Checks out a commit. No branch moves, and local changes are kept or make it fail. */
export async function moveTo(place: GitPlace, commit: string): Promise<void> {
  if ((await findCommit(place, 'HEAD')) === commit) return
  await git(place, argv`checkout --quiet --detach ${commit}`, WITHOUT_DOWNLOADS)
  await checkOutLfsContent(place, lfsStorageOf(place.cwd))
  // A submodule whose commit is not at hand stays as it is.
  if (existsSync(join(place.cwd, '.gitmodules')))
    await tryGit(place, argv`submodule update --no-fetch --checkout --recursive`)
}

/** Makes HEAD and the index agree with work whose files are in place already. */
export async function takeOverCommits(
  place: GitPlace,
  start: string,
  { own, tip }: Commits,
): Promise<void> {
  if (own !== start) {
    // A branch of the user's never moves.
    await git(place, argv`update-ref --no-deref HEAD ${own}`)
    await git(place, ['reset', '--quiet'])
  }
  // Staged, a new file stays part of the work even if it is ignored.
  const added = argv`diff-tree -r -z --name-only --no-renames --diff-filter=A ${own} ${tip}`
  const input = await git(place, added)
  await git(place, argv`update-index --add --replace --remove -z --stdin`, { input })
}

/** The tracked files that differ from HEAD. */
export async function localChanges(place: GitPlace): Promise<string[]> {
  const args = argv`--no-optional-locks status --porcelain -z --no-renames --untracked-files=no`
  return String(await git(place, args)).match(/(?<=(?:^|\0)...)[^\0]+/g) ?? []
}
