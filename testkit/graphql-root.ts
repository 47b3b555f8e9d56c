// Where queries and mutations start.
import { type Caller, notAccessible } from './github-access.js'
import { type GitHubState, REPOSITORY } from './github-state.js'
import { commitNode, refNode } from './graphql-commits.js'
import { connection, type GraphNode, type Paging, QueryError } from './graphql-connection.js'
import type { Price } from './graphql-price.js'
import {
  commentNode,
  lineCommentNode,
  reviewNode,
  threadNode,
  type View,
} from './graphql-remarks.js'
import { type Order, ordered, stateOf, subjectNode } from './graphql-subjects.js'
import type { Issue, Pull } from './resources.js'
import { byNumber } from './rest-call.js'
import { hasLabel } from './routes-issues.js'
import { isTooNew } from './routes-pulls.js'

interface Filter extends Paging, Order {
  labels?: string[] | null
  states?: string[] | null
  filterBy?: { labels?: string[]; states?: string[]; since?: string } | null
  headRefName?: string | null
  baseRefName?: string | null
  /** Not GitHub's. Unlike `headRefName`, it leaves out the forks' branches of that name. */
  headLabel?: string
}

function resolved<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new QueryError('NOT_FOUND', `Could not resolve to ${what}.`)
  return value
}

function repositoryNode(view: View): GraphNode {
  const { github, tips, subject } = view
  const [login, name] = REPOSITORY.split('/')
  const issues = () => github.issues.filter((issue) => !('pull_request' in issue))
  const list = (subjects: (Issue | Pull)[], filter: Filter) => {
    const { labels, states, since } = { since: undefined, ...filter, ...filter.filterBy }
    const listed = subjects
      // One of the labels is enough, where REST wants them all.
      .filter((one) => labels?.some((label) => hasLabel(one, label)) ?? true)
      .filter((one) => states?.includes(stateOf(one)) ?? true)
      .filter((one) => !since || Date.parse(one.updated_at ?? '') >= Date.parse(since))
    return connection(ordered(listed, filter), filter, subject)
  }
  const numbered =
    (what: string, find: (number: number) => Issue | Pull | undefined) =>
    ({ number }: { number: number }) =>
      subject(resolved(find(number), `${what} with the number of ${number}`))
  return {
    __typename: 'Repository',
    id: 'R_1',
    databaseId: 1,
    name,
    nameWithOwner: REPOSITORY,
    owner: { __typename: 'Organization', login },
    url: `https://github.com/${REPOSITORY}`,
    hasIssuesEnabled: true,
    viewerPermission:
      view.user.type === 'Bot'
        ? null
        : (github.permissions[view.user.login] ?? 'read').toUpperCase(),
    issue: numbered('an Issue', (number) => byNumber(issues(), number)),
    pullRequest: numbered('a PullRequest', (number) =>
      isTooNew(github, number) ? undefined : byNumber(github.pulls, number),
    ),
    issueOrPullRequest: numbered('an issue or pull request', github.thread),
    issues: (filter: Filter) => list(issues(), filter),
    pullRequests: (filter: Filter) => {
      const fits = ({ head, base }: Pull) =>
        (filter.headRefName ?? head.ref) === head.ref &&
        (filter.headLabel ?? head.label) === head.label &&
        (filter.baseRefName ?? base.ref) === base.ref
      return list(github.pulls.filter(fits), filter)
    },
    defaultBranchRef: () => refNode(view, 'main'),
    ref: ({ qualifiedName }: { qualifiedName: string }) =>
      refNode(view, qualifiedName.replace(/^refs\/heads\//, '')),
    refs: (filter: Paging & { refPrefix: string; query?: string | null }) => {
      const { refPrefix, query } = filter
      const branches = [...tips().keys()].filter(
        (branch) => `refs/heads/${branch}`.startsWith(refPrefix) && branch.includes(query ?? ''),
      )
      return connection(branches, filter, (branch) => ({
        ...refNode(view, branch),
        name: `refs/heads/${branch}`.slice(refPrefix.length),
        prefix: refPrefix,
      }))
    },
    object: ({ oid, expression }: { oid?: string; expression?: string }) => {
      const commit = oid ?? tips().get(expression?.replace(/^refs\/heads\//, '') ?? '')
      return commit ? commitNode(view, commit) : null
    },
  }
}

function everyNode(view: View): GraphNode[] {
  const { issues, pulls, comments } = view.github
  return [
    view.repository(),
    ...[...issues, ...pulls].map(view.subject),
    ...comments.map((comment) => commentNode(view, comment)),
    ...pulls.flatMap((pull) => [
      ...(pull.reviews ?? []).map((review) => reviewNode(view, pull, review)),
      ...(pull.lineComments ?? []).flatMap((comment) => [
        lineCommentNode(view, pull, comment),
        threadNode(view, pull, comment),
      ]),
    ]),
  ]
}

export function rootOf(github: GitHubState, caller: Caller, price: Price): GraphNode {
  let tips: Map<string, string> | undefined
  const view: View = {
    ...caller,
    github,
    tips: () => (tips ??= github.origin?.tips() ?? new Map<string, string>()),
    repository: () => repositoryNode(view),
    subject: (subject) => subjectNode(view, subject),
  }
  const globalId = (id: string) => `a node with the global id of '${id}'`
  const nodeIn = (nodes: GraphNode[], id: string) =>
    resolved(
      nodes.find((node) => node.id === id),
      globalId(id),
    )
  const setDraft =
    (isDraft: boolean) =>
    ({ input }: { input: { pullRequestId: string; clientMutationId?: string } }) => {
      if (caller.grants['pull-requests'] !== 'write')
        throw new QueryError('FORBIDDEN', notAccessible(caller.user))
      const { pullRequestId: id, clientMutationId } = input
      const pull = resolved(
        github.pulls.find(({ node_id }) => node_id === id),
        globalId(id),
      )
      pull.draft = isDraft
      return { clientMutationId, pullRequest: view.subject(pull) }
    }

  return {
    // The viewer is the one place where a bot's login keeps its "[bot]".
    viewer: { id: `U_${caller.user.login}`, login: caller.user.login },
    rateLimit: () => {
      const { reset, ...usage } = github.meter(caller.user).usage('graphql')
      const resetAt = new Date(reset * 1000).toISOString().replace('.000', '')
      return { ...usage, resetAt, cost: price.points, nodeCount: price.nodes }
    },
    repository: ({ owner, name }: { owner: string; name: string }) => {
      const isOurs = `${owner}/${name}`.toLowerCase() === REPOSITORY
      return resolved(
        isOurs ? view.repository() : undefined,
        `a Repository with the name '${owner}/${name}'`,
      )
    },
    node: ({ id }: { id: string }) => nodeIn(everyNode(view), id),
    nodes: ({ ids }: { ids: string[] }) => {
      const nodes = everyNode(view)
      return ids.map((id) => Promise.resolve().then(() => nodeIn(nodes, id)))
    },
    resolveReviewThread({ input }: { input: { threadId: string } }) {
      if (caller.grants.contents !== 'write')
        throw new QueryError('FORBIDDEN', notAccessible(caller.user))
      const first = github.pulls
        .flatMap(({ lineComments = [] }) => lineComments)
        .find(({ id }) => `PRRT_${id}` === input.threadId)
      resolved(first, globalId(input.threadId)).isResolved = true
      return {}
    },
    convertPullRequestToDraft: setDraft(true),
    markPullRequestReadyForReview: setDraft(false),
  }
}
