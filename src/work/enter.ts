import { existsSync } from 'node:fs'
import { join, relative } from 'node:path'
import { git } from '../git/git.js'
import { moveTo, takeCommits, takeMergeBase } from '../git/head.js'
import { alternateAt } from '../git/scratch-repo.js'
import { createWorkTree } from '../git/work-tree.js'
import { errorMessage, isDiskFull } from '../system/errors.js'
import type { Spawner } from '../system/program.js'
import { failed, type Outcome } from '../task/outcome.js'
import { causeOf } from '../task/text.js'
import type { Workspace } from '../task/workspace.js'
import type { WorkspaceTask } from './workspace-task.js'

/** Where a directory of the checkout is in the task's work tree. */
export const pathIn = ({ own, checkout }: Workspace, directory: string): string =>
  own ? join(own.path, relative(checkout.root, directory)) : directory

/** Puts the work tree on the commit that the task starts from. Returns an outcome if that fails. */
export async function enterWorkspace(task: WorkspaceTask): Promise<Outcome | undefined> {
  const { workspace } = task.state.work
  if (!workspace) return undefined
  const commit = workspace.start.slice(0, 12)
  if (workspace.start !== workspace.checkout.head) {
    task.say(`the task starts from ${commit}, the commit of its own branch, checkpoint or \`base\``)
  }
  try {
    await checkOutStart(workspace, task.sandbox)
  } catch (error) {
    if (isDiskFull(error)) throw error
    return failed(
      'setup',
      `Commit ${commit}, which the task starts from, could not be checked out: ${causeOf(errorMessage(error), 600)} If an earlier step changes tracked files, move it into \`setup\`.`,
    )
  }
  if (existsSync(task.spec.projectDir)) return undefined
  return failed('setup', `Commit ${commit} has no such \`working-directory\`. Correct it.`)
}

async function checkOutStart(workspace: Workspace, spawner: Spawner): Promise<void> {
  const { checkout, fetched, start, own, configFrom, carried, base, stashes = [] } = workspace
  const place = { cwd: own?.path ?? checkout.root, spawner }
  if (own) await createWorkTree(own, [checkout, alternateAt(fetched)], start, spawner)
  else {
    const needed = [
      start,
      configFrom,
      base?.tip,
      carried?.tip,
      ...stashes.map(({ commit }) => commit),
    ]
    await takeCommits(
      place,
      fetched,
      [...new Set(needed)].filter((commit) => commit !== undefined),
    )
    if (base) await takeMergeBase(place, fetched, start, base.tip)
    await moveTo(place, start)
  }
  if (base) await git(place, ['update-ref', `refs/remotes/origin/${base.name}`, base.tip])
}
