// Only GraphQL knows whether a review thread is resolved, and can resolve one.
import * as v from 'valibot'
import { askRepository, type GitHubClient } from './client.js'

const MAX_PAGES = 5

const threadFields = (pull: number, after: string | null): string =>
  `pullRequest(number: ${pull}) { reviewThreads(first: 100, after: ${JSON.stringify(after)}) {
    pageInfo { hasNextPage endCursor }
    nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
  } }`

const Threads = v.object({
  pageInfo: v.object({ hasNextPage: v.boolean(), endCursor: v.nullish(v.string()) }),
  nodes: v.array(
    v.object({
      id: v.string(),
      isResolved: v.boolean(),
      comments: v.object({
        nodes: v.array(v.object({ fullDatabaseId: v.union([v.string(), v.number()]) })),
      }),
    }),
  ),
})

const Answer = v.object({ pullRequest: v.object({ reviewThreads: Threads }) })

type ReviewThread = v.InferOutput<typeof Threads>['nodes'][number]

async function listThreads(api: GitHubClient, pull: number): Promise<ReviewThread[]> {
  const threads: ReviewThread[] = []
  for (let page = 0, after = null as string | null; page < MAX_PAGES; page++) {
    const answer = await askRepository(api, threadFields(pull, after), Answer)
    const { nodes, pageInfo } = answer.pullRequest.reviewThreads
    threads.push(...nodes)
    if (!pageInfo.hasNextPage) break
    after = pageInfo.endCursor ?? null
  }
  return threads
}

/** `first` is the id of the thread's first comment. */
export async function resolveThread(api: GitHubClient, pull: number, first: number): Promise<void> {
  const threads = await listThreads(api, pull)
  const thread = threads.find(({ comments }) => Number(comments.nodes[0]?.fullDatabaseId) === first)
  if (!thread) throw new Error('GitHub does not list it')
  const mutation =
    'mutation ($id: ID!) { resolveReviewThread(input: { threadId: $id }) { clientMutationId } }'
  if (!thread.isResolved) await api.graphql(mutation, { id: thread.id }, v.object({}))
}

/** The ids of the first comments of the threads that are resolved. */
export const resolvedThreads = async (api: GitHubClient, pull: number): Promise<number[]> =>
  (await listThreads(api, pull))
    .filter(({ isResolved }) => isResolved)
    .map(({ comments }) => Number(comments.nodes[0]?.fullDatabaseId))
