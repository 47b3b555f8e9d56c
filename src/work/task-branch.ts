// A task in the checkout works on a branch of its own, so that no branch of the user's moves and no
// hook takes it for work on `main`. Only refs change here, and never a file.
import { currentBranch, findCommit, git, type GitPlace, tryGit } from '../git/git.js'
import { operationIn } from '../git/repo-state.js'
import { argv } from '../system/argv.js'
import type { Target } from '../task/identity.js'
import type { Destination } from '../task/workspace.js'
import { snapshotsOf, type WorkspaceTask } from './workspace-task.js'

/** The name of the branch that the task's work is for. */
const wantedBranch = ({ base, branch }: Destination, { pull }: Target): string =>
  pull === undefined ? branch.name : base.name

export async function enterTaskBranch(task: WorkspaceTask, place: GitPlace): Promise<void> {
  const { workspace, taskBranch: earlier } = task.state.work
  const { tag } = task.state.machine
  if (!workspace?.destination || workspace.own || (earlier && earlier.leftAt === undefined)) return
  const wanted = wantedBranch(workspace.destination, task.spec.target)
  const [original, before] = await Promise.all([currentBranch(place), findCommit(place, 'HEAD')])
  if (original === wanted || before === undefined) return
  // A task that is taken up again gets its commits back, unless a person has moved on since.
  const at = earlier?.before === before ? (earlier.leftAt ?? before) : before
  const create = async (name: string): Promise<boolean> =>
    (await tryGit(place, ['update-ref', `refs/heads/${name}`, at, ''])).exitCode === 0
  // A branch of that name may exist already, and is then not Longhaul's to move.
  const name = (await create(wanted)) ? wanted : `longhaul-${tag}`
  if (name !== wanted) await create(name)
  task.apply({ kind: 'task-branch-moved', taskBranch: { name, before, original } })
  await git(place, ['symbolic-ref', 'HEAD', `refs/heads/${name}`])
}

/** Puts HEAD back on the branch that it was on. What the agent committed stays as staged changes. */
export async function leaveTaskBranch(task: WorkspaceTask): Promise<void> {
  const { taskBranch, baseline, final } = task.state.work
  const { tag } = task.state.machine
  if (!taskBranch || taskBranch.leftAt !== undefined || baseline?.root === undefined) return
  const { name, before, original } = taskBranch
  const place = snapshotsOf(task, baseline.root)
  const ref = `refs/heads/${name}`
  const [current, tip = before] = await Promise.all([currentBranch(place), findCommit(place, ref)])
  if (current === name) {
    const isFree = tip === before || operationIn(place.cwd) === undefined
    const goesBack =
      original !== undefined && isFree && (await findCommit(place, original)) === before
    const args = goesBack
      ? ['symbolic-ref', 'HEAD', `refs/heads/${original}`]
      : argv`update-ref --no-deref HEAD ${tip}`
    await git(place, args)
  }
  // The name is needed for the delivery. Commits that are only on this branch keep another.
  if (final?.leftovers?.some((leftover) => leftover.kind === 'branch' && leftover.name === name))
    await git(place, ['update-ref', `refs/heads/longhaul-${tag}-unmerged`, tip])
  await git(place, ['update-ref', '-d', ref])
  task.apply({
    kind: 'task-branch-moved',
    taskBranch: { ...taskBranch, leftAt: current === name ? tip : before },
  })
}
