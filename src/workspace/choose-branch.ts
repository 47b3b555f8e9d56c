import type { GitHubClient } from '../github/client.js'
import { pullsFrom, type Pull } from '../github/pulls.js'

export interface Branch {
  readonly name: string
  /** Undefined for a branch that is yet to be made. */
  readonly tip: string | undefined
  readonly openPull?: Pull
}

/**
 * The branch that a task goes on with. One whose pull request was merged or closed is left alone,
 * since only a forced push could reuse it, and the next is `<stem>--2`.
 */
export async function chooseBranch(
  stem: string,
  heads: ReadonlyMap<string, string>,
  api: GitHubClient | undefined,
): Promise<Branch> {
  const spent = new Set<string>()
  for (const [name, tip] of heads) {
    if (!api || (name !== stem && name.replace(/--\d+$/, '') !== stem)) continue
    const pulls = await pullsFrom(api, name)
    const openPull = pulls.find(({ isOpen }) => isOpen)
    if (openPull) return { name, tip, openPull }
    if (pulls.some(({ head }) => head === tip)) spent.add(name)
  }
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}--${number}`
    if (!spent.has(name)) return { name, tip: heads.get(name) }
  }
}
