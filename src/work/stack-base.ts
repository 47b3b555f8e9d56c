import type { Forge } from '../forge/forge.js'
import { type Connection, fetchCommit, fetchMergeBase } from '../git/remote.js'
import { joinCommits } from '../git/replay.js'
import { digest } from '../task/identity.js'
import type { Destination, GitIdentity } from '../task/workspace.js'

export type Tip = Destination['base']

export interface StackRemote {
  readonly connection: Connection
  readonly forge: Forge
  readonly heads: ReadonlyMap<string, string>
}

export const fetchTip = async (connection: Connection, { name, tip }: Tip): Promise<Tip> => ({
  name,
  tip: await fetchCommit(connection, tip, `refs/heads/${name}`),
})

/** Whether a branch is one on which the needs of `branch` are merged. */
export const isJoinFor = (branch: string, name: string): boolean =>
  name.startsWith(`${branch}--needs-`)

/** A pull request has one base, so the work of several needs gets a branch on which it is merged. */
export async function baseFor(
  [first, ...others]: readonly [Tip, ...Tip[]],
  branch: string,
  identity: GitIdentity,
  { connection, forge, heads }: StackRemote,
): Promise<Tip> {
  if (others.length === 0) return first
  const tips = [first.tip, ...others.map(({ tip }) => tip)] as const
  const name = `${branch}--needs-${digest(...tips).slice(0, 6)}`
  const existing = heads.get(name)
  if (existing) return fetchTip(connection, { name, tip: existing })
  for (const { tip } of others) await fetchMergeBase(connection, first.tip, tip)
  const message = `Merge ${[first, ...others].map((part) => part.name).join(', ')}`
  const tip = await joinCommits(connection.scratch, tips, message, identity)
  const whole = [first, ...others].find((part) => part.tip === tip)
  if (whole) return whole
  await forge.pushes.push(connection, [{ ref: `refs/heads/${name}`, commit: tip }])
  return { name, tip }
}
