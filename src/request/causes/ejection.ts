import { type CiChecks, readChecks } from '../../forge/github/checks.js'
import { type Ejection, queueCommitOf } from '../../forge/github/pull-overviews.js'
import type { Pull } from '../../forge/github/pulls.js'
import type { FollowKind } from '../../task/follow.js'
import { digest } from '../../task/identity.js'
import type { CauseFinder } from './cause.js'

/** A merge, or a removal by a person, has a reason that neither pattern matches. */
const finder = (
  follow: FollowKind,
  reasons: RegExp,
  why: string,
  instruct: (pull: Pull) => string,
): CauseFinder => ({
  follow,
  isToldBy: ({ dequeueReason }) => dequeueReason !== undefined,
  find({ pull, overview }, { event, forge: { api } }) {
    const isAboutHead = event.pull?.number === pull.number && event.pull.head === pull.head
    const told =
      isAboutHead && event.dequeueReason !== undefined
        ? { reason: event.dequeueReason, at: pull.head }
        : undefined
    const ejection: Ejection | undefined = overview?.knowsQueue ? overview.ejection : told
    if (!ejection || !reasons.test(ejection.reason)) return []
    async function readQueueChecks(): Promise<CiChecks | undefined> {
      const commit =
        (await queueCommitOf(api, pull.number).catch(() => undefined)) ?? ejection?.commit
      return commit === undefined ? undefined : readChecks(api, commit)
    }
    return [
      {
        key: `queue-${digest(ejection.at)}`,
        why,
        instruction: instruct(pull),
        readChecks: readQueueChecks,
      },
    ]
  },
})

export const failedInQueue = finder(
  'ci',
  /fail|time_?d?_?out/i,
  'a failure in the merge queue',
  ({ base }) =>
    `The merge queue has taken it out, as checks failed on it together with the newest ${base} and the pull requests ahead of it. Run \`git merge origin/${base}\`, find the cause and fix it. Do not weaken or skip a check. If the change is not the cause, say so and change nothing.`,
)

export const conflictInQueue = finder(
  'conflicts',
  /conflict/i,
  'a conflict in the merge queue',
  ({ base }) =>
    `The merge queue has taken it out for a conflict. Run \`git merge origin/${base}\`, resolve the conflict so that both changes keep their purpose, and commit.`,
)
