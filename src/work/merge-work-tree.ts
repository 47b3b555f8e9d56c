import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { checkOutFiles } from '../git/checkout-files.js'
import { currentBranch, findCommit, git, type GitPlace, toEntries } from '../git/git.js'
import { operationIn } from '../git/repo-state.js'
import { differences, isAbsent, readablePath } from '../git/trees.js'
import { filesOf } from '../system/agent-files.js'
import { argv } from '../system/argv.js'
import { isListed, listIgnored, statsOf } from './as-found.js'
import type { Reading } from './final-snapshot.js'
import { mergeInto, startOfNewCommits } from './leftovers.js'

/**
 * Claude Code's own tools put the agent into a work tree under .claude/worktrees. If just one of
 * those holds work, and that merges cleanly, it is brought into the task's work tree and the other
 * is removed. Says whether that was done.
 */
export async function mergeAgentWorkTree(reading: Reading): Promise<boolean> {
  const { task, snapshots, tree } = reading
  const folder = join(snapshots.cwd, '.claude', 'worktrees')
  const inWorkTrees =
    task.state.work.final?.leftovers?.filter(({ kind }) => kind === 'work-tree') ?? []
  const [leftover] = inWorkTrees
  if (!leftover?.name.startsWith(`${folder}/`) || inWorkTrees.length > 1) return false
  const merged = await mergeInto(snapshots, leftover, tree)
  if (merged === undefined) return false
  const inner = { ...snapshots, cwd: leftover.name }
  const [branch, tip, head] = await Promise.all([
    currentBranch(inner),
    findCommit(inner, 'HEAD'),
    findCommit(snapshots, 'HEAD'),
  ])
  // From here on the reading is out of date, and what changes is still the agent's work.
  task.apply({ kind: 'work-resumed' })
  await checkOutFiles(snapshots, merged, await differences(snapshots, tree, merged))
  const isAhead = tip && head && (await startOfNewCommits(reading, tip)) === head
  // The agent's commits come along where HEAD is the task's to move.
  if (isAhead && task.state.work.workspace?.destination && !operationIn(snapshots.cwd)) {
    await git(snapshots, argv`read-tree -i -m ${head} ${tip}`)
    await git(snapshots, ['update-ref', 'HEAD', tip])
  }
  // Staged, a new file stays part of the work even if it is ignored.
  const added = (await differences(snapshots, tree, merged)).filter(({ before }) =>
    isAbsent(before),
  )
  const ignored = new Set(await listIgnored(snapshots))
  const input = toEntries(added.map(({ path }) => path).filter((path) => isListed(ignored, path)))
  await git(snapshots, argv`update-index --add -z --stdin`, { input })
  await moveIgnoredFiles(inner, snapshots.cwd)
  await git(snapshots, argv`worktree remove --force --force ${leftover.name}`)
  if (branch?.startsWith('worktree-'))
    await git(snapshots, ['update-ref', '-d', `refs/heads/${branch}`])
  task.say(`the agent worked in ${leftover.name}; its changes are now in the task's work tree`)
  return true
}

/** The other work tree's ignored files may be the agent's work too, or dependencies that it installed for `verify`. */
async function moveIgnoredFiles(from: GitPlace, root: string): Promise<void> {
  for (const path of await listIgnored(from)) {
    const name = readablePath({ path }).replace(/\/$/, '')
    if (!existsSync(join(from.cwd, name)) || statsOf(root, path.replace(/\/$/, ''))) continue
    await filesOf(from.spawner).mkdir(dirname(join(root, name)), { recursive: true })
    await filesOf(from.spawner).rename(join(from.cwd, name), join(root, name))
  }
}
