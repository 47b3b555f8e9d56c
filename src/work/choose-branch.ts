import type { Forge } from '../forge/forge.js'
import type { Patience } from '../forge/github/budget.js'
import type { BranchWithPull, PullRequests } from '../forge/github/pulls.js'
import type { Target } from '../task/identity.js'

/** A task's pull requests, or nothing for a task that only pushes a branch. */
export const pullsOf = ({ deliver, pull }: Target, forge: Forge): PullRequests | undefined =>
  deliver === 'pull-request' || pull !== undefined ? forge.pulls : undefined

/**
 * The branch that a task goes on with. One whose pull request was merged or closed is left alone,
 * since only a forced push could reuse it, and the next is `<stem>--2`.
 */
export async function chooseBranch(
  stem: string,
  heads: ReadonlyMap<string, string>,
  pulls: PullRequests | undefined,
  patience?: Patience,
): Promise<BranchWithPull> {
  const spent = new Set<string>()
  for (const [name, tip] of heads) {
    if (!pulls || !isBranchOf({ branch: stem }, name)) continue
    const made = await pulls.listFrom(name, patience)
    const openPull = made.find(({ isOpen }) => isOpen)
    if (openPull) return { name, tip, openPull }
    if (made.some(({ head }) => head === tip)) spent.add(name)
  }
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}--${number}`
    if (!spent.has(name)) return { name, tip: heads.get(name) }
  }
}

/** Whether a branch is one of those that `chooseBranch` gives the task. */
export const isBranchOf = ({ branch: stem }: Pick<Target, 'branch'>, name: string): boolean =>
  name === stem || name.replace(/--\d+$/, '') === stem
