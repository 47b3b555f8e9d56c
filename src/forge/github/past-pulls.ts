// The pull requests that earlier runs have opened from a task's branches, whether or not those still exist.
import * as v from 'valibot'
import type { GitHubForge } from '../github-forge.js'
import { BRIEF } from './budget.js'
import { askRepository, type GitHubClient } from './client.js'
import { passingFault } from './errors.js'
import type { Pull } from './pulls.js'

export type PastPull = Pick<
  Pull,
  'number' | 'url' | 'title' | 'body' | 'branch' | 'isDraft' | 'isOpen' | 'isMerged' | 'closedAtMs'
>

const BRANCHES_PER_QUERY = 100
const FIELDS = 'nodes { number url title body state isDraft closedAt isCrossRepository }'

const Node = v.object({
  number: v.number(),
  url: v.string(),
  title: v.string(),
  body: v.string(),
  state: v.string(),
  isDraft: v.boolean(),
  closedAt: v.nullish(v.string()),
  isCrossRepository: v.boolean(),
})

export const isRejected = (pull: Pick<Pull, 'isOpen' | 'isMerged'> | undefined): boolean =>
  pull !== undefined && !pull.isOpen && !pull.isMerged

async function askFor(api: GitHubClient, branches: readonly string[]): Promise<PastPull[]> {
  const fields = branches.map(
    (branch, index) =>
      `b${index}: pullRequests(headRefName: ${JSON.stringify(branch)}, last: 5) { ${FIELDS} }`,
  )
  const answers = await askRepository(
    api,
    fields.join('\n'),
    v.record(v.string(), v.object({ nodes: v.array(Node) })),
    BRIEF,
  )
  return branches.flatMap((branch, index) =>
    (answers[`b${index}`]?.nodes ?? [])
      .filter(({ isCrossRepository }) => !isCrossRepository)
      .map(({ state, closedAt, ...same }) => ({
        ...same,
        branch,
        isOpen: state === 'OPEN',
        isMerged: state === 'MERGED',
        closedAtMs: Date.parse(closedAt ?? '') || undefined,
      })),
  )
}

/** A token that may not read pull requests has opened none. */
async function askEach({ pulls }: GitHubForge, branches: readonly string[]): Promise<PastPull[]> {
  const found: PastPull[] = []
  try {
    for (const branch of branches) found.push(...(await pulls.listFrom(branch)))
  } catch (error) {
    if (passingFault(error)) throw error
  }
  return found
}

/** For each stem, the pull requests from that branch and its numbered successors, oldest first. */
export async function readPastPulls(
  forge: GitHubForge,
  stems: readonly string[],
): Promise<Map<string, PastPull[]>> {
  const found = new Map(stems.map((stem): [string, PastPull[]] => [stem, []]))
  const nameOf = (stem: string, number: number): string =>
    number === 1 ? stem : `${stem}--${number}`
  // A number is taken only when the one before has had a pull request, so each round looks twice as far.
  for (let [first, open] = [1, stems]; open.length > 0; first *= 2) {
    const stemOf = new Map(
      open.flatMap((stem) =>
        Array.from({ length: first }, (_none, at) => [nameOf(stem, first + at), stem] as const),
      ),
    )
    const branches = [...stemOf.keys()]
    while (branches.length > 0) {
      const some = branches.splice(0, BRANCHES_PER_QUERY)
      for (const pull of await askFor(forge.api, some).catch(() => askEach(forge, some)))
        found.get(stemOf.get(pull.branch) ?? '')?.push(pull)
    }
    open = open.filter((stem) => {
      const pulls = found.get(stem) ?? []
      return (
        !pulls.some(({ isOpen }) => isOpen) &&
        pulls.some(({ branch }) => branch === nameOf(stem, 2 * first - 1))
      )
    })
  }
  for (const pulls of found.values()) pulls.sort((a, b) => a.number - b.number)
  return found
}
