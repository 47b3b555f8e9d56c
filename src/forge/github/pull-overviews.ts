import * as v from 'valibot'
import type { Patience } from './budget.js'
import { askRepository, type GitHubClient } from './client.js'

// What only GraphQL tells of pull requests, or tells of many in one request.

export interface Ejection {
  readonly reason: string
  /** Tells one ejection from the next. */
  readonly at: string
  /** A commit of the queue's, if GitHub names one. */
  readonly commit?: string
}

export interface PullOverview {
  readonly isQueued: boolean
  /** Set if nothing has been pushed or queued since it was taken out of the merge queue. */
  readonly ejection?: Ejection
  /** Whether the timeline says anything of the merge queue. */
  readonly knowsQueue: boolean
  /** The reviews that comment or request changes. Undefined if there are too many. */
  readonly reviewIds?: readonly number[]
}

const FIELDS = `isInMergeQueue
  timelineItems(last: 20, itemTypes: [ADDED_TO_MERGE_QUEUE_EVENT, REMOVED_FROM_MERGE_QUEUE_EVENT, PULL_REQUEST_COMMIT]) {
    nodes { __typename ... on RemovedFromMergeQueueEvent { reason createdAt beforeCommit { oid } } } }
  reviews(first: 50, states: [CHANGES_REQUESTED, COMMENTED]) { pageInfo { hasNextPage } nodes { fullDatabaseId } }`

const Item = v.object({
  __typename: v.string(),
  reason: v.nullish(v.string()),
  createdAt: v.optional(v.string(), ''),
  beforeCommit: v.nullish(v.object({ oid: v.string() })),
})

const Overview = v.pipe(
  v.object({
    isInMergeQueue: v.boolean(),
    timelineItems: v.object({ nodes: v.array(Item) }),
    reviews: v.object({
      pageInfo: v.object({ hasNextPage: v.boolean() }),
      nodes: v.array(v.object({ fullDatabaseId: v.union([v.string(), v.number()]) })),
    }),
  }),
  v.transform(({ isInMergeQueue, timelineItems: { nodes }, reviews }): PullOverview => {
    const last = nodes.at(-1)
    const isEjected = last?.__typename === 'RemovedFromMergeQueueEvent'
    return {
      isQueued: isInMergeQueue,
      ejection: isEjected
        ? { reason: last.reason ?? '', at: last.createdAt, commit: last.beforeCommit?.oid }
        : undefined,
      knowsQueue: nodes.some(({ __typename: type }) => type.includes('MergeQueue')),
      reviewIds: reviews.pageInfo.hasNextPage
        ? undefined
        : reviews.nodes.map((review) => Number(review.fullDatabaseId)),
    }
  }),
)

/** Empty where GraphQL does not answer, as on an Enterprise Server without merge queues. */
export async function readOverviews(
  api: GitHubClient,
  numbers: readonly number[],
  patience?: Patience,
): Promise<Map<number, PullOverview>> {
  if (numbers.length === 0) return new Map()
  const fields = numbers.map((number) => `p${number}: pullRequest(number: ${number}) { ${FIELDS} }`)
  const answers = await askRepository(
    api,
    fields.join('\n'),
    v.record(v.string(), Overview),
    patience,
  ).catch(() => ({}))
  return new Map(
    Object.entries<PullOverview>(answers).map(([name, overview]) => [
      Number(name.slice(1)),
      overview,
    ]),
  )
}

const QueueRun = v.object({
  id: v.number(),
  head_sha: v.string(),
  head_branch: v.nullish(v.string()),
})

/** The commit that the merge queue has tested last for a pull request. */
export async function queueCommitOf(
  api: GitHubClient,
  number: number,
): Promise<string | undefined> {
  const runs = await api.list(
    'actions.listWorkflowRunsForRepo',
    { event: 'merge_group' },
    QueueRun,
    { maxPages: 3, field: 'workflow_runs' },
  )
  const branch = new RegExp(`^gh-readonly-queue/.*/pr-${number}-`)
  return runs.toSorted((a, b) => b.id - a.id).find((run) => branch.test(run.head_branch ?? ''))
    ?.head_sha
}
