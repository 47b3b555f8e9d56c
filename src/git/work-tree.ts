import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cutOffAt, gitPath, type Checkout, type Lender } from './checkout.js'
import type { Commits } from './commits.js'
import { formatOf } from './courier.js'
import { findCommit, git, type GitPlace } from './git.js'
import { borrowObjects } from './store.js'

export interface OwnTree {
  readonly path: string
  readonly branch: string
  readonly originUrl: string | undefined
}

/**
 * A work tree with a repository of its own that borrows the checkout's objects. One made by
 * `git worktree` would share the stash, the branches and the configuration with every other task.
 */
export async function createWorkTree(
  { path, branch, originUrl }: OwnTree,
  [checkout, ...others]: readonly [Checkout, ...Lender[]],
  start: string,
  environment: GitPlace['environment'],
): Promise<void> {
  rmSync(path, { recursive: true, force: true })
  const gitDir = join(path, '.git')
  mkdirSync(join(gitDir, 'info'), { recursive: true })
  const place = { cwd: path, environment }
  const [exclude] = await Promise.all([
    gitPath({ cwd: checkout.root, environment }, 'info/exclude'),
    git(place, ['init', '--quiet', '--template=', formatOf(start)]),
  ])
  if (existsSync(exclude)) copyFileSync(exclude, join(gitDir, 'info', 'exclude'))
  for (const { objects } of [checkout, ...others]) borrowObjects(join(gitDir, 'objects'), objects)
  const shallow = cutOffAt([checkout, ...others])
  if (shallow !== '') writeFileSync(join(gitDir, 'shallow'), shallow)
  if (originUrl !== undefined) await git(place, ['remote', 'add', '--', 'origin', originUrl])
  await git(place, ['checkout', '--quiet', '-b', branch, start])
  // Some versions of git pass over a file whose content they cannot find.
  if ((await git(place, ['ls-files', '--deleted'])).length > 0) {
    throw new Error(
      'the checkout is a partial clone. Leave out `filter` and `sparse-checkout` in actions/checkout',
    )
  }
}

/** Frees the disk. The repository stays, as it holds the agent's commits. */
export function emptyWorkTree(path: string): void {
  for (const name of readdirSync(path)) {
    if (name !== '.git') rmSync(join(path, name), { recursive: true, force: true })
  }
}

/** Copies commits from a courier. No ref changes, and a full history stays full. */
export async function takeCommits(
  place: GitPlace,
  courierPath: string,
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
      courierPath,
      `refs/known/${commit}:${ref}`,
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
