import type { GitIdentity } from '../task/workspace.js'
import { identityVariables } from './checkout.js'
import { forkPoint, gitLine, isAncestor } from './git.js'
import { mergeAsGitWould } from './replay.js'
import type { Snapshots } from './snapshot-store.js'

/** A commit that holds all of `commits`: one of them, or a new merge. Throws a `Conflict` if they clash. */
export async function joinCommits(
  scratch: Snapshots,
  [first, ...others]: readonly [string, ...string[]],
  message: string,
  identity: GitIdentity,
): Promise<string> {
  let joined = first
  for (const other of others) {
    if (await isAncestor(scratch, other, joined)) continue
    const base = await forkPoint(scratch, joined, other)
    if (base === undefined) throw new Error('their branches have no recent commit in common')
    if (base === joined) {
      joined = other
      continue
    }
    const tree = await mergeAsGitWould(scratch, base, joined, other)
    joined = await gitLine(scratch, ['commit-tree', '-p', joined, '-p', other, tree], {
      input: Buffer.from(`${message}\n`),
      variables: identityVariables(identity),
    })
  }
  return joined
}
