import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { filesOf, isPresent } from '../system/agent-files.js'
import { argv } from '../system/argv.js'
import { namesIn } from '../system/files.js'
import type { Spawner } from '../system/program.js'
import type { Alternate, Checkout, OwnWorkTree } from '../task/workspace.js'
import { findCheckout, readConfiguration } from './checkout.js'
import { findCommit, git, type GitPlace, tryGit } from './git.js'
import { checkOutLfsContent, lfsStorageOf, WITHOUT_DOWNLOADS } from './lfs.js'
import { gitDirsOf } from './repo-state.js'
import { cutsOf, formatOf } from './scratch-repo.js'
import { alternateLine } from './snapshot-store.js'
import { GITLINK } from './snapshots.js'

/**
 * A work tree with a repository of its own that borrows the checkout's objects. One made by
 * `git worktree` would share the stash, the branches and the configuration with every other task.
 */
export async function createWorkTree(
  { path, branch, originUrl }: Pick<OwnWorkTree, 'path' | 'originUrl'> & { branch?: string },
  [checkout, ...others]: readonly [Checkout, ...Alternate[]],
  start: string,
  spawner: Spawner,
): Promise<void> {
  const files = filesOf(spawner)
  // The folder itself stays, as it is a mount point for an isolated task.
  for (const name of namesIn(path))
    await files.rm(join(path, name), { recursive: true, force: true })
  const gitDir = join(path, '.git')
  await files.mkdir(join(gitDir, 'info'), { recursive: true })
  const place = { cwd: path, spawner }
  await git(place, argv`init --quiet --template= --object-format=${formatOf(start)}`)
  const exclude = join(gitDirsOf(checkout.root).commonDir, 'info', 'exclude')
  if (await isPresent(files, exclude))
    await files.copyFile(exclude, join(gitDir, 'info', 'exclude'))
  // The scratch repository knows where the checkout's history is cut off, and may have deepened it.
  const cuts = cutsOf(others.length > 0 ? others : [checkout])
  if (cuts !== '') await files.writeFile(join(gitDir, 'shallow'), cuts)
  const alternates = [checkout, ...others].map(({ objects }) => alternateLine(objects)).join('')
  await files.writeFile(join(gitDir, 'objects', 'info', 'alternates'), alternates)
  if (originUrl !== undefined) await git(place, argv`remote add -- origin ${originUrl}`)
  const head = branch === undefined ? ['--detach'] : ['-b', branch]
  const storage = lfsStorageOf(checkout.root)
  if (existsSync(storage)) await shareLfs(place, { cwd: checkout.root, spawner }, storage)
  await git(place, ['checkout', '--quiet', ...head, start], WITHOUT_DOWNLOADS)
  await checkOutLfsContent(place, storage)
  await copySubmodules(place, checkout.root)
  // Some versions of git pass over a file whose content they cannot find.
  if ((await git(place, ['ls-files', '--deleted'])).length > 0) {
    throw new Error(
      'the checkout is a partial clone. Leave out `filter` and `sparse-checkout` in actions/checkout',
    )
  }
}

/** actions/checkout sets git-lfs up in the checkout's own configuration. */
async function shareLfs(own: GitPlace, checkout: GitPlace, storage: string): Promise<void> {
  const { stdout } = await tryGit(checkout, argv`config --local --get-regexp ${'^filter\\.lfs\\.'}`)
  for (const [, key = '', value = ''] of String(stdout).matchAll(/^(\S+) (.*)$/gm))
    await git(own, ['config', key, value])
  await filesOf(own.spawner).symlink(storage, join(own.cwd, '.git', 'lfs'))
}

/** Gives the work tree each submodule that the checkout has, with no fetch. */
async function copySubmodules(own: GitPlace, checkoutRoot: string): Promise<void> {
  if (!existsSync(join(own.cwd, '.gitmodules'))) return
  const { spawner } = own
  const entries = String(await git(own, argv`ls-files -z --stage`))
  for (const [, commit = '', path = ''] of entries.matchAll(GITLINK)) {
    const source = { cwd: join(checkoutRoot, path), spawner }
    const inner = existsSync(join(source.cwd, '.git')) ? await findCheckout(source) : undefined
    if (!inner) continue
    const originUrl = (await readConfiguration(source)).origin?.url
    const start = (await findCommit(source, commit)) ?? inner.head
    await createWorkTree({ path: join(own.cwd, path), originUrl }, [inner], start, spawner)
    await tryGit(own, argv`submodule init -- ${path}`)
  }
}

/** Frees the disk. The repository stays, as it holds the agent's commits. */
export function emptyWorkTree(path: string): void {
  for (const name of readdirSync(path)) {
    if (name !== '.git') rmSync(join(path, name), { recursive: true, force: true })
  }
}
