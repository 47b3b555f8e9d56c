import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Spawner } from '../system/program.js'
import type { Alternate, Checkout, OwnWorkTree } from '../task/workspace.js'
import { gitPath } from './checkout.js'
import { git } from './git.js'
import { addAlternates, formatOf } from './scratch-repo.js'

/**
 * A work tree with a repository of its own that borrows the checkout's objects. One made by
 * `git worktree` would share the stash, the branches and the configuration with every other task.
 */
export async function createWorkTree(
  { path, branch, originUrl }: OwnWorkTree,
  [checkout, ...others]: readonly [Checkout, ...Alternate[]],
  start: string,
  spawner: Spawner,
): Promise<void> {
  rmSync(path, { recursive: true, force: true })
  const gitDir = join(path, '.git')
  mkdirSync(join(gitDir, 'info'), { recursive: true })
  const place = { cwd: path, spawner }
  const [exclude] = await Promise.all([
    gitPath({ cwd: checkout.root, spawner }, 'info/exclude'),
    git(place, ['init', '--quiet', '--template=', formatOf(start)]),
  ])
  if (existsSync(exclude)) copyFileSync(exclude, join(gitDir, 'info', 'exclude'))
  addAlternates([checkout, ...others], gitDir)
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
