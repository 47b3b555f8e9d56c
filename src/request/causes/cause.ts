import type { CiChecks } from '../../forge/github/checks.js'
import type { WorkflowEvent } from '../../forge/github/event.js'
import type { PullOverview } from '../../forge/github/pull-overviews.js'
import type { Pull } from '../../forge/github/pulls.js'
import type { Review } from '../../forge/github/reviews.js'
import type { FollowKind, Standing } from '../../task/follow.js'
import type { EventContext } from '../event-context.js'

// Why a followed pull request needs its task. A cause is read from GitHub's present state and not from
// the event, so events may come twice, late or not at all.

export interface Cause {
  /** A cause wakes the task once, and is known by this. */
  readonly key: string
  /** For people, in a few words. */
  readonly why: string
  readonly instruction: string
  readonly review?: Review & { readonly threads: readonly number[] }
  /** Checks to tell the agent of, beside the pull request's own. */
  readonly readChecks?: () => Promise<CiChecks | undefined>
}

/** A followed pull request as it is now. */
export interface FollowedState {
  readonly pull: Pull
  /** How its CI checks stand. */
  readonly standing: Standing
  readonly overview: PullOverview | undefined
  /** The keys of the causes and requests that earlier runs have taken. */
  readonly pastKeys: ReadonlySet<string>
}

/** One kind of cause. */
export interface CauseFinder {
  /** The value of `follow` that turns it on. */
  readonly follow: FollowKind
  /** Whether an event tells of such a cause. A sweep looks for every kind. */
  readonly isToldBy?: (event: WorkflowEvent) => boolean
  /** A cause that has been taken before may be among those that it returns. */
  readonly find: (state: FollowedState, context: EventContext) => Cause[] | Promise<Cause[]>
}

/** The key of a cause that holds for one commit of the pull request. */
export const keyAtHead = (kind: string, { head }: Pull): string => `${kind}-${head.slice(0, 12)}`
