// Only GraphQL knows whether a review thread is resolved, and can resolve one.
import * as v from 'valibot'
import type { GitHubClient } from './client.js'

const MAX_PAGES = 5

const QUERY = `query ($owner: String!, $repo: String!, $pull: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $pull) {
    reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
    } } } }`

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

const Answer = v.object({
  repository: v.object({ pullRequest: v.object({ reviewThreads: Threads }) }),
})

export interface ReviewThread {
  readonly nodeId: string
  /** The id of its first comment. */
  readonly first: number
  readonly isResolved: boolean
}

async function listThreads(api: GitHubClient, pull: number): Promise<ReviewThread[]> {
  const { owner, repo } = api.run
  const threads: ReviewThread[] = []
  let after: string | null | undefined
  for (let page = 0; page < MAX_PAGES; page++) {
    const answer = await api.graphql(QUERY, { owner, repo, pull, after }, Answer)
    const { nodes, pageInfo } = answer.repository.pullRequest.reviewThreads
    for (const { id, isResolved, comments } of nodes)
      threads.push({ nodeId: id, isResolved, first: Number(comments.nodes[0]?.fullDatabaseId) })
    if (!pageInfo.hasNextPage) break
    after = pageInfo.endCursor
  }
  return threads
}

export async function resolveThread(api: GitHubClient, pull: number, first: number): Promise<void> {
  const thread = (await listThreads(api, pull)).find((one) => one.first === first)
  if (!thread) throw new Error('GitHub does not list it')
  const mutation =
    'mutation ($id: ID!) { resolveReviewThread(input: { threadId: $id }) { clientMutationId } }'
  if (!thread.isResolved) await api.graphql(mutation, { id: thread.nodeId }, v.object({}))
}
