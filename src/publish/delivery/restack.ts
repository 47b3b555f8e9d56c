// A dependant has worked on stand-ins for the commits of its needs. Before it is pushed, its own
// commits are made again on what those tasks have really pushed, so that nothing else goes along.
import { dirname, join } from 'node:path'
import type { Forge } from '../../forge/forge.js'
import { BRIEF } from '../../forge/github/budget.js'
import { Conflict } from '../../git/merge-trees.js'
import { type Connection, fetchCommit, listHeads, RemoteError } from '../../git/remote.js'
import { joinCommits, replay } from '../../git/replay.js'
import { readablePath, treeOf } from '../../git/trees.js'
import { readTask } from '../../record/directory/directory-format.js'
import { TaskDirectory } from '../../record/directory/task-directory.js'
import type { Task } from '../../record/task.js'
import type { Layer } from '../../task/stack.js'
import { pullsOf } from '../../work/choose-branch.js'
import { baseFor, fetchTip, type StackRemote, type Tip } from '../../work/stack-base.js'
import type { Push } from './push.js'

type Placement = Pick<Push, 'destination' | 'start' | 'tip' | 'warning'>

/** The commits to push, and the base for their pull request. A task without needs stays as it is. */
export async function restack(
  task: Task,
  connection: Connection,
  forge: Forge,
  work: Placement,
): Promise<Placement> {
  const { workspace } = task.state.work
  const { pushed } = task.state.effects
  const { destination, start, tip } = work
  const { branch } = destination
  const stack = workspace?.stack
  if (!stack || stack.layers.length + stack.roots.length === 0 || pushed) return work
  if (start === branch.tip && (branch.openPull ?? !pullsOf(task.spec.target, forge))) return work

  const { scratch } = connection
  const remote = {
    connection,
    forge,
    heads: (
      await (task.state.run.isLive ? listHeads(connection) : forge.pushes.listRefs(connection))
    ).branches,
  }
  try {
    const needs = []
    for (const layer of stack.layers) needs.push(await branchOf(layer, task, remote))
    const open = needs.filter((need) => need !== undefined)
    const { name: trunk, tip: known } = destination.base
    const fetchTrunk = (): Promise<Tip> =>
      fetchTip(connection, { name: trunk, tip: remote.heads.get(trunk) ?? known })
    const [first = await fetchTrunk(), ...others] =
      open.length < needs.length ? [...open, await fetchTrunk()] : open
    const base = await baseFor([first, ...others], branch.name, workspace.identity, remote)
    const own = destination.continuesFrom === undefined ? undefined : branch.tip
    const onto =
      own === start
        ? start
        : await joinCommits(
            scratch,
            own ? [own, base.tip] : [base.tip],
            `Merge ${base.name}`,
            workspace.identity,
          )
    const moved = onto === start ? tip : await replay(scratch, [start, tip], onto)
    const isSame = (await treeOf(scratch, onto)) === (await treeOf(scratch, start))
    const warning = isSame
      ? undefined
      : `${base.name} differs from what the task started from, so the work was put on top of it.`
    const stacked = { ...destination, base }
    task.apply({
      kind: 'stacked',
      workspace: {
        ...workspace,
        destination: stacked,
        stack: {
          ...stack,
          base: base.name,
          trunk: stack.trunk ?? trunk,
          needs: open.map((need) => ({ branch: need.name, commit: need.tip })),
        },
      },
    })
    return { destination: stacked, start: onto, tip: moved, warning }
  } catch (cause) {
    if (!(cause instanceof Conflict)) throw cause
    throw new Error(
      `the work that it builds on has changed meanwhile, and clashes in ${readablePath(cause)}. Run the task again.`,
      { cause },
    )
  }
}

/** Where a need's work is now. Undefined once it has been merged. */
async function branchOf(
  { name, branch: planned, folder }: Layer,
  task: Pick<Task, 'directory' | 'spec'>,
  { connection, forge, heads }: StackRemote,
): Promise<Tip | undefined> {
  const need =
    folder && readTask(new TaskDirectory(join(dirname(task.directory.path), folder))).state
  if (need && !need.effects.delivery?.commit) {
    const message = `it builds on the work of ${name}, which was not pushed`
    // If the need's push can be tried again later, so can its dependant's.
    const mayFollow = !need.effects.done.push || need.effects.delivery?.is_repeatable
    throw mayFollow ? new RemoteError(message) : new Error(message)
  }
  const branch = (need ? need.effects.delivery?.branch : undefined) ?? planned
  // The list of branches may be older than the need's push.
  const tip = (need ? need.effects.delivery?.commit : undefined) ?? heads.get(branch)
  const requests = pullsOf(task.spec.target, forge)
  // In a live job, a need's pull request is open, and can be merged, while its dependant works.
  const opened = need && need.run.isLive ? need.effects.delivery?.pull_request : undefined
  const current = opened ? await requests?.get(opened, BRIEF).catch(() => undefined) : undefined
  const pulls = need ? (current ? [current] : []) : ((await requests?.listFrom(branch)) ?? [])
  const closed = pulls.some(({ isOpen }) => isOpen)
    ? undefined
    : pulls.find(({ head }) => current !== undefined || tip === undefined || head === tip)
  if (closed?.isMerged) return undefined
  if (closed || tip === undefined)
    throw new Error(
      `it builds on the work of ${name}, whose branch ${branch} is gone or was rejected`,
    )
  return { name: branch, tip: await fetchCommit(connection, tip, `refs/heads/${branch}`) }
}
