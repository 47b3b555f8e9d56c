import { mkdtempSync } from 'node:fs'
import type { Forge, ForgeRemote } from '../forge/forge.js'
import type { ForgeContext } from '../forge/job-context.js'
import { findCheckout } from '../git/checkout.js'
import type { GitPlace } from '../git/git.js'
import { pushRefusal } from '../git/push.js'
import {
  type Connection,
  fetchCommit,
  type Heads,
  listHeads,
  NoRemote,
  type RemoteError,
} from '../git/remote.js'
import { createScratchRepo } from '../git/scratch-repo.js'
import type { Snapshots } from '../git/snapshot-store.js'
import { scriptEnvironment } from '../sandbox/environment.js'
import { Memo } from '../system/memo.js'
import type { Checkout } from '../task/workspace.js'

/** A checkout and its remote, before any agent has run. */
export interface Repository extends Omit<ForgeRemote, 'remote'> {
  readonly checkout: Checkout
  /** What is fetched goes here, and not into the checkout. */
  readonly scratch: Snapshots
  readonly forge: Forge
  /** Throws where there is no remote. */
  readonly connection: () => Connection
  readonly heads: () => Promise<Heads>
  /** What the remote says if it takes no push from this job. `commit` is any that it has. */
  readonly pushRefusal: (commit: string) => Promise<RemoteError | undefined>
  /** Fetches a branch, by default the one that work starts from. */
  readonly base: (name: string | undefined) => Promise<{ name: string; tip: string }>
}

export async function requireCheckout(place: GitPlace): Promise<Checkout> {
  const checkout = await findCheckout(place)
  if (checkout) return checkout
  throw new Error(
    `${place.cwd} is not a git repository with a commit, which this task needs. Check the repository out there, or set \`working-directory\`.`,
  )
}

/**
 * Opens each checkout once, so that tasks in different folders of it share what is fetched. The paths
 * of the scratch repositories start with `prefix`.
 */
export function repositoryCache(
  prefix: string,
  context: ForgeContext,
): (cwd: string) => Promise<Repository> {
  const [checkouts, repositories] = [new Memo<Checkout>(), new Memo<Repository>()]
  return async (cwd) => {
    const place = { cwd, spawner: context.sandbox }
    const checkout = await checkouts.get(cwd, () => requireCheckout(place))
    return repositories.get(checkout.root, () =>
      openRepository(place, checkout, mkdtempSync(prefix), context),
    )
  }
}

async function openRepository(
  place: GitPlace,
  checkout: Checkout,
  scratchPath: string,
  { forge, environment }: ForgeContext,
): Promise<Repository> {
  const { remote, identity, originUrl } = await forge.connect(place, checkout.root)
  const scratch = createScratchRepo(
    scratchPath,
    [checkout],
    [checkout.head],
    scriptEnvironment(environment),
  )
  const connection = (): Connection => {
    if (remote) return { scratch, remote, auth: forge.auth }
    throw new NoRemote(
      `${checkout.root} has no remote named origin. Use actions/checkout, or add one.`,
    )
  }
  let listing: Promise<Heads> | undefined
  const heads = async (): Promise<Heads> => (listing ??= listHeads(connection()))

  async function base(wanted: string | undefined): Promise<{ name: string; tip: string }> {
    const { name, tip } = await forge.findBase(wanted, place, heads)
    if (tip === undefined) throw new Error(`There is no branch ${name}. Check \`base\`.`)
    return { name, tip: await fetchCommit(connection(), tip, `refs/heads/${name}`) }
  }
  let trial: Promise<RemoteError | undefined> | undefined
  return {
    checkout,
    scratch,
    identity,
    originUrl,
    forge,
    connection,
    heads,
    base,
    pushRefusal: (commit) => (trial ??= pushRefusal(connection(), commit)),
  }
}
