import type { Forge } from '../forge/forge.js'
import type { Patience } from '../forge/github/budget.js'
import type { Pull, PullRequests } from '../forge/github/pulls.js'
import type { Target } from '../task/identity.js'
import type { Branch } from '../task/workspace.js'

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
): Promise<Branch<Pull>> {
  const spent = new Set<string>()
  for (const [name, tip] of heads) {
    if (!pulls || (name !== stem && name.replace(/--\d+$/, '') !== stem)) continue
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
