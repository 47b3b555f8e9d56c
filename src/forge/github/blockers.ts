import * as v from 'valibot'
import type { GitHubClient } from './client.js'
import { statusOf } from './errors.js'
import type { Issue } from './issues.js'

const Blockers = v.array(v.object({ state: v.string() }))

/** Returns a counter of the open issues that block an issue. It asks only where the list of issues has not said. */
export function blockerCounter(api: GitHubClient): (issue: Issue) => Promise<number> {
  let isSupported = true
  return async ({ number, blockerCount }) => {
    if (blockerCount !== undefined || !isSupported) return blockerCount ?? 0
    try {
      // An issue has at most 50 blockers.
      const { items } = await api.list(
        (rest) => rest.issues.listDependenciesBlockedBy,
        { issue_number: number },
        Blockers,
        { maxPages: 1 },
      )
      return items.filter(({ state }) => state === 'open').length
    } catch (error) {
      if (statusOf(error) !== 404) throw error
      // Older versions of GitHub Enterprise Server have no dependencies.
      isSupported = false
      return 0
    }
  }
}
