// GitHub signs a commit that a bot makes through its API. The files go there by git, under a ref of
// Longhaul's own, so modes, links, submodules and large files arrive as they are.
import * as v from 'valibot'
import { git, gitLine, rangeInput } from '../../git/git.js'
import { type Connection, fetchCommit, OWN_REFS, runWithRemote } from '../../git/remote.js'
import { treeOf } from '../../git/trees.js'
import { argv } from '../../system/argv.js'
import type { GitHubClient } from './client.js'

/** Each commit takes a write, of which GitHub allows 500 an hour. */
const MAX_COMMITS = 100

const Made = v.object({
  sha: v.pipe(v.string(), v.regex(/^[\da-f]{40,64}$/)),
  verification: v.object({ verified: v.boolean() }),
})

const UNSIGNED =
  'The commits are not signed, as GitHub signs only for an App and for the token of a job. Use one of those for `sign-commits`.'

export interface Signed {
  readonly tip: string
  readonly warning?: string
}

/** Makes the commits up to `tip` again, apart from those that are `published`, with the same trees and merges. */
export async function signCommits(
  api: GitHubClient,
  connection: Connection,
  tip: string,
  published: readonly string[],
): Promise<Signed> {
  const { scratch } = connection

  const args = argv`rev-list --ignore-missing --topo-order --reverse --parents --stdin`
  const rows = (await gitLine(scratch, args, rangeInput([tip], published))).match(/.+/g) ?? []
  if (rows.length === 0) return { tip }
  if (rows.length > MAX_COMMITS) {
    throw new Error(
      `it has ${rows.length} commits, and \`sign-commits\` takes ${MAX_COMMITS} at most. Ask for fewer`,
    )
  }
  const ref = `${OWN_REFS}unsigned/${tip}`
  const push = (refspec: string): Promise<string> =>
    runWithRemote(connection, argv`push --quiet --porcelain --no-thin`, [refspec])
  await push(`${tip}:${ref}`)
  try {
    const copies = new Map<string, string>()
    for (const [commit = '', ...parents] of rows.map((row) => row.split(' '))) {
      const raw = String(await git(scratch, ['cat-file', 'commit', commit]))
      const wanted = {
        message: raw.slice(raw.indexOf('\n\n') + 2).trimEnd() || 'No message',
        tree: await treeOf(scratch, commit),
        parents: parents.map((parent) => copies.get(parent) ?? parent),
      }
      const made = await api.ask('git.createCommit', wanted, Made)
      if (!made.verification.verified) return { tip, warning: UNSIGNED }
      copies.set(commit, made.sha)
    }
    const signed = await fetchCommit(connection, copies.get(tip) ?? tip)
    if ((await treeOf(scratch, signed)) !== (await treeOf(scratch, tip)))
      throw new Error('the commit that GitHub has signed holds other files than were checked')
    return { tip: signed }
  } finally {
    await push(`:${ref}`).catch(() => undefined)
  }
}
