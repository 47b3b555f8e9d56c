// Following a pull request: what wakes its task, and what stands in the way of a merge.

export const FOLLOW_KINDS = ['ci', 'reviews', 'conflicts', 'reruns'] as const

export type FollowKind = (typeof FOLLOW_KINDS)[number]

/** One run in which a task was woken. */
export interface WakeUp {
  readonly runId: string
  readonly why: string
}

/** A marker lists the follow-ups, so their number has a limit. */
export const MAX_FOLLOW_UPS = 50

/** Where a pull request stands when nothing wakes its task. `names` are those of checks. */
export type Standing =
  | { readonly kind: 'waiting' | 'green' | 'no-checks' | 'person-pushed' | 'conflict' | 'queued' }
  | {
      readonly kind:
        | 'awaits-approval'
        | 'fails-on-base'
        | 'not-fixed'
        | 'cancelled'
        | 'red'
        | 'required-missing'
        | 'rerunning'
      readonly names: readonly string[]
    }
  | { readonly kind: 'unchanged'; readonly why?: string }
  | { readonly kind: 'unreadable'; readonly lacking: readonly string[] }
  | { readonly kind: 'handed-over'; readonly why: string; readonly wakeUps: readonly WakeUp[] }
