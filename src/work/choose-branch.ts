import type { Forge } from '../forge/forge.js'
import type { Patience } from '../forge/github/budget.js'
import { taskIdIn } from '../forge/github/marker.js'
import type { Pull, PullRequests } from '../forge/github/pulls.js'
import { gitLine } from '../git/git.js'
import { fetchCommit } from '../git/remote.js'
import type { TaskSpec } from '../options/task-spec.js'
import type { Target } from '../task/identity.js'
import { oneLine } from '../task/text.js'
import type { Branch } from '../task/workspace.js'
import type { Repository } from './repository.js'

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

/** The task's target, with its former branch in place of its own if its work is on that. */
export async function withFormerBranch(
  repository: Repository,
  { identity, target }: TaskSpec,
): Promise<Target> {
  const { formerBranch: stem } = target
  if (stem === undefined || target.deliver === 'none') return target
  const pulls = pullsOf(target, repository.forge)
  const { name, tip, openPull } = await chooseBranch(
    stem,
    (await repository.heads()).branches,
    pulls,
  )
  if (tip === undefined) return target
  // Without a pull request to name its task, a branch is known by the commit with the task's title.
  const hasOwnCommit = async (): Promise<boolean> => {
    await fetchCommit(repository.connection(), tip, `refs/heads/${name}`)
    const subjects = await gitLine(repository.scratch, ['log', '-50', '--format=%s', tip])
    return subjects.split('\n').includes(oneLine(identity.title, 200))
  }
  const isOwn = openPull ? taskIdIn(openPull.body) === identity.id : await hasOwnCommit()
  return isOwn ? { ...target, branch: stem } : target
}
