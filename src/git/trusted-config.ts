// Claude Code runs a repository's hooks and MCP servers unasked, so on a pull request they must not
// be the pull request's own.
import { checkOutFiles } from './checkout-files.js'
import type { GitPlace } from './git.js'
import type { Snapshots } from './snapshot-store.js'
import { changedPaths, differences, pathsIn, withChanges } from './trees.js'

/** Claude Code's configuration files, at any depth and in any letter case, which some file systems ignore. */
const CONFIG = /(?:^|\/)(?:\.claude(?:\/|$)|(?:\.mcp\.json|CLAUDE(?:\.local)?\.md|AGENTS\.md)$)/i

export const hasClaudeConfig = async (place: GitPlace): Promise<boolean> =>
  (await pathsIn(place, 'HEAD')).some((path) => CONFIG.test(path))

/** `baseline`, with the configuration of `trusted` wherever that of `head` differs from it. */
export async function withTrustedConfig(
  snapshots: Snapshots,
  baseline: string,
  [head, trusted]: readonly [string, string],
): Promise<string> {
  const swapped = (await differences(snapshots, head, trusted)).filter(({ path }) =>
    CONFIG.test(path),
  )
  return withChanges(snapshots, baseline, swapped)
}

export interface Swap {
  readonly baseline: string
  readonly swapped: string
}

/** Swaps each file that is as in the baseline: all at first, later those that the agent put back. */
export async function swapIn(
  snapshots: Snapshots,
  { baseline, swapped }: Swap,
  current: string,
): Promise<void> {
  const touched = await changedPaths(snapshots, baseline, current)
  const changes = await differences(snapshots, baseline, swapped)
  await checkOutFiles(
    snapshots,
    swapped,
    changes.filter(({ path }) => !touched.has(path)),
  )
}

/** Leaves the swapped files as they are in `final`, which is the work without the swap. */
export async function swapOut(
  snapshots: Snapshots,
  { baseline, swapped }: Swap,
  final: string,
): Promise<void> {
  const paths = await changedPaths(snapshots, baseline, swapped)
  const changes = await differences(snapshots, swapped, final)
  await checkOutFiles(
    snapshots,
    final,
    changes.filter(({ path }) => paths.has(path)),
  )
}
