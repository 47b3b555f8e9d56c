// What Longhaul does to HEAD, the index and the objects of the repository that a task works in.
import type { Commits } from '../task/workspace.js'
import { findCommit, git, type GitPlace } from './git.js'
import { knownRef } from './scratch-repo.js'

/** Copies commits from a courier. No ref changes, and a full history stays full. */
export async function takeCommits(
  place: GitPlace,
  scratchPath: string,
  commits: readonly string[],
): Promise<void> {
  for (const commit of commits) {
    if (await findCommit(place, commit)) continue
    const flags = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc']
    // git records where a fetched history is cut off only for a ref that it may keep.
    const ref = `refs/longhaul/${commit}`
    await git(place, [
      'fetch',
      ...flags,
      '--update-shallow',
      scratchPath,
      `${knownRef(commit)}:${ref}`,
    ])
    await git(place, ['update-ref', '-d', ref])
  }
}

/** No branch moves, and local changes are kept or make it fail. */
export async function moveTo(place: GitPlace, commit: string): Promise<void> {
  if ((await findCommit(place, 'HEAD')) === commit) return
  await git(place, ['checkout', '--quiet', '--detach', commit])
}

/** Makes HEAD and the index agree with work whose files are in place already. */
export async function takeOverCommits(
  place: GitPlace,
  start: string,
  { own, tip }: Commits,
): Promise<void> {
  if (own !== start) {
    // A branch of the user's never moves.
    await git(place, ['update-ref', '--no-deref', 'HEAD', own])
    await git(place, ['reset', '--quiet'])
  }
  // Staged, a new file stays part of the work even if it is ignored.
  const added = [
    'diff-tree',
    '-r',
    '-z',
    '--name-only',
    '--no-renames',
    '--diff-filter=A',
    own,
    tip,
  ]
  const input = await git(place, added)
  await git(place, ['update-index', '--add', '--replace', '--remove', '-z', '--stdin'], { input })
}

/** The tracked files that differ from HEAD. */
export async function localChanges(place: GitPlace): Promise<string[]> {
  const args = [
    '--no-optional-locks',
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=no',
  ]
  return String(await git(place, args)).match(/(?<=(?:^|\0)...)[^\0]+/g) ?? []
}
