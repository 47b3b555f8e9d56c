import {
  findCheckout,
  NOBODY,
  readConfiguration,
  type Checkout,
  type Configuration,
  type Identity,
} from '../git/checkout.js'
import { findCommit, type GitPlace } from '../git/git.js'
import { fetchCommit, listHeads, type Connection, type GitAuth, type Heads } from '../git/remote.js'
import { createScratchRepo } from '../git/scratch-repo.js'
import type { Snapshots } from '../git/snapshot-store.js'
import type { GitHubClient } from '../github/client.js'

/** A step's way to GitHub. The client is loaded when it is first needed. */
export interface Access {
  readonly auth: GitAuth | undefined
  readonly api: () => Promise<GitHubClient>
}

/** What the action has and the command lacks. */
export interface Hub extends Access {
  readonly defaultBranch: string | undefined
  readonly configurationAt: (place: GitPlace) => Promise<Configuration>
}

const ACTIONS_BOT: Identity = {
  name: 'github-actions[bot]',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
}

/** A checkout and its remote, before any agent has run. For the command, it is its own remote. */
export interface Repository {
  readonly checkout: Checkout
  readonly scratch: Snapshots
  readonly identity: Identity
  readonly originUrl: string | undefined
  readonly hub: Hub | undefined
  /** Throws where there is no remote. */
  readonly connection: () => Connection
  readonly heads: () => Promise<Heads>
  /** Fetches a branch, by default the one that work starts from. */
  readonly base: (name: string | undefined) => Promise<{ name: string; tip: string }>
}

export async function openRepository(
  place: GitPlace,
  scratchPath: string,
  hub?: Hub,
): Promise<Repository> {
  const checkout = await findCheckout(place)
  if (!checkout) {
    throw new Error(
      `${place.cwd} is not a git repository with a commit, which this task needs. Check the repository out there, or set \`working-directory\`.`,
    )
  }
  const [{ origin, identity }, scratch] = await Promise.all([
    (hub?.configurationAt ?? readConfiguration)(place),
    createScratchRepo(scratchPath, [checkout], [checkout.head], place.environment),
  ])
  const connection = (): Connection => {
    const remote = hub ? origin : { url: checkout.root, config: [] }
    if (remote) return { scratch, remote, auth: hub?.auth }
    throw new Error(
      `${checkout.root} has no remote named origin. Use actions/checkout, or add one.`,
    )
  }
  let listing: Promise<Heads> | undefined
  const heads = async (): Promise<Heads> => (listing ??= listHeads(connection()))

  async function base(wanted: string | undefined): Promise<{ name: string; tip: string }> {
    const name = hub
      ? (wanted?.replace(/^refs\/heads\//, '') ??
        hub.defaultBranch ??
        (await heads()).defaultBranch)
      : (wanted ?? 'HEAD')
    if (name === undefined) throw new Error('origin names no default branch. Set `base`.')
    const tip = hub ? (await heads()).branches.get(name) : await findCommit(place, name)
    if (tip === undefined) throw new Error(`There is no branch ${name}. Check \`base\`.`)
    return { name, tip: await fetchCommit(connection(), tip, `refs/heads/${name}`) }
  }
  const fallback = hub ? ACTIONS_BOT : NOBODY
  return {
    checkout,
    scratch,
    identity: identity ?? fallback,
    originUrl: origin?.url,
    hub,
    connection,
    heads,
    base,
  }
}
