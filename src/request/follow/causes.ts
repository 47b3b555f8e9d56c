// What a followed pull request needs now. It is read from GitHub's present state and not from the
// event, so events may come twice, late or not at all.
import { type CiChecks, readChecks } from '../../forge/github/checks.js'
import { type Pull, tipOf } from '../../forge/github/pulls.js'
import {
  type ChangeRequest,
  listChangeRequests,
  listLineComments,
} from '../../forge/github/reviews.js'
import { requestKey } from '../../task/comment.js'
import type { FollowKind, Standing } from '../../task/follow.js'
import { oneLine } from '../../task/text.js'
import type { EventContext } from '../event-context.js'
import { wordsWith } from '../trigger.js'

export interface Cause {
  /** A cause wakes the task once, and is known by this. */
  readonly key: string
  /** For people, in a few words. */
  readonly why: string
  readonly instruction: string
  readonly review?: ChangeRequest & { readonly threads: readonly number[] }
}

export interface PullStatus {
  readonly causes: readonly Cause[]
  /** Holds if there is no cause. */
  readonly standing: Standing
  /** The failures that the agent is to hear of. */
  readonly checks: CiChecks
}

export async function readPullStatus(
  context: EventContext,
  pull: Pull,
  pastKeys: ReadonlySet<string>,
): Promise<PullStatus> {
  const follows = (kind: FollowKind): boolean =>
    context.inputs.settings.follow?.includes(kind) === true
  const head = pull.head.slice(0, 12)
  const [reviews, { standing, checks }] = await Promise.all([
    follows('reviews') ? reviewCauses(context, pull, pastKeys) : [],
    judgeChecks(context, pull),
  ])
  const causes = [...reviews]
  const names = standing.kind === 'red' ? standing.names : []
  const isTried = pastKeys.has(`ci-${head}`)
  if (follows('ci') && names.length > 0 && !isTried) {
    causes.push({
      key: `ci-${head}`,
      why: `failed checks (${oneLine(context.sanitize(names.join(', ')), 80)})`,
      instruction:
        'Checks have failed on its last commit. Find the cause and fix it. Do not weaken or skip a check. If the change is not the cause, say so and change nothing.',
    })
  }
  if (follows('conflicts') && pull.hasConflict && !pastKeys.has(`conflict-${head}`)) {
    causes.push({
      key: `conflict-${head}`,
      why: 'a conflict with the base branch',
      instruction: `It has a conflict with its base. Run \`git merge origin/${pull.base}\`, resolve the conflict so that both changes keep their purpose, and commit.`,
    })
  }
  if (pull.hasConflict) return { causes, checks, standing: { kind: 'conflict' } }
  const isUnfixed = isTried && names.length > 0
  return { causes, checks, standing: isUnfixed ? { kind: 'not-fixed', names } : standing }
}

async function reviewCauses(
  { forge: { api }, trust, inputs }: EventContext,
  { number }: Pull,
  pastKeys: ReadonlySet<string>,
): Promise<Cause[]> {
  const fresh: ChangeRequest[] = []
  for (const review of await listChangeRequests(api, number))
    if (!pastKeys.has(requestKey('review', review.id)) && (await trust(review.author)))
      fresh.push(review)
  const lineComments = fresh.length > 0 ? await listLineComments(api, number) : []
  const causes: Cause[] = []
  for (const review of fresh) {
    const own = lineComments.filter((comment) => comment.review === review.id)
    const asked = await Promise.all(
      [review, ...own].map(({ body }) =>
        wordsWith(inputs.settings.triggerPhrase, body, inputs.settings.triggerAnywhere),
      ),
    )
    // A review that says the trigger phrase has a run of its own.
    if (asked.some((words) => words !== undefined)) continue
    const { login } = review.author
    causes.push({
      key: requestKey('review', review.id),
      why: `a review by ${login}`,
      instruction: `${login}, who may direct this task, has requested changes in a review. Make them, or say why not.${own.length > 0 ? ' Answer each of its comments on lines with reply_to_thread.' : ''}`,
      review: { ...review, threads: [...new Set(own.map(({ id, thread = id }) => thread))] },
    })
  }
  return causes
}

/** Failures count only once all checks have ended, and only if the base branch does not have them too. */
async function judgeChecks(
  { forge: { api } }: EventContext,
  pull: Pull,
): Promise<Pick<PullStatus, 'standing' | 'checks'>> {
  const all = await readChecks(api, pull.head)
  const named = (state: string, { checks } = all): string[] => [
    ...new Set(checks.filter((check) => check.state === state).map(({ name }) => name)),
  ]
  const only = (standing: Standing): Pick<PullStatus, 'standing' | 'checks'> => ({
    standing,
    checks: { ...all, checks: [] },
  })
  if (named('pending').length > 0) return only({ kind: 'waiting' })
  const failed = named('failed')
  const onBase =
    failed.length > 0 ? named('failed', await readChecks(api, await tipOf(api, pull.base))) : []
  const names = failed.filter((name) => !onBase.includes(name))
  if (names.length > 0) {
    const checks = all.checks.filter(({ name }) => names.includes(name))
    return { standing: { kind: 'red', names }, checks: { ...all, checks } }
  }
  if (failed.length > 0) return only({ kind: 'fails-on-base', names: failed })
  for (const kind of ['awaits-approval', 'cancelled'] as const)
    if (named(kind).length > 0) return only({ kind, names: named(kind) })
  if (all.lacking.length > 0 || !all.isWhole)
    return only({ kind: 'unreadable', lacking: all.lacking })
  return only({ kind: named('passed').length > 0 ? 'green' : 'no-checks' })
}
