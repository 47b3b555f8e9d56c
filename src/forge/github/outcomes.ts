// What became of Longhaul's pull requests, as GitHub tells it.
import * as v from 'valibot'
import type { GitHubClient, Listing } from './client.js'
import { mayBeOurs, type Pull, RawPull, toPull } from './pulls.js'

export interface OwnPull extends Pull {
  readonly openedAtMs: number
}

const MAX_PAGES = 100

/** Those that were opened since then, newest first. */
export async function listOwnPullsSince(
  api: GitHubClient,
  sinceMs: number,
): Promise<Listing<OwnPull>> {
  const shape = v.pipe(
    v.object({ ...RawPull.entries, created_at: v.string() }),
    v.transform((raw): OwnPull => ({
      ...toPull(raw, api.run),
      openedAtMs: Date.parse(raw.created_at),
    })),
  )
  const isOlder = ({ openedAtMs }: OwnPull): boolean => openedAtMs < sinceMs
  const query = { state: 'all', sort: 'created', direction: 'desc' } as const
  const all = await api.list('pulls.list', query, shape, { maxPages: MAX_PAGES, until: isOlder })
  return Object.assign(
    all.filter((pull) => !isOlder(pull) && mayBeOurs(pull)),
    { isWhole: all.isWhole },
  )
}

const Commit = v.object({
  commit: v.object({ author: v.nullish(v.object({ email: v.optional(v.string()) })) }),
  parents: v.array(v.unknown()),
})

/** The first commit is Longhaul's, so one by another author is a person's. A merge, as by "Update branch", is no edit. */
export async function hasPersonsCommits(api: GitHubClient, number: number): Promise<boolean> {
  const commits = await api.list('pulls.listCommits', { pull_number: number }, Commit, 3)
  return (
    new Set(
      commits.filter(({ parents }) => parents.length < 2).map(({ commit }) => commit.author?.email),
    ).size > 1
  )
}
