// Branches, commits and their checks as GraphQL shows them. Every commit has the same checks.
import { notAccessible } from './github-access.js'
import { connection, type GraphNode, type Paging, QueryError } from './graphql-connection.js'
import type { View } from './graphql-remarks.js'
import type { Fields } from './resources.js'

const upper = (value: unknown) => (typeof value === 'string' ? value.toUpperCase() : null)

const checkNode = ({ id, name, status, conclusion, output, details_url }: Fields): GraphNode => ({
  __typename: 'CheckRun',
  ...(output as Fields | undefined),
  databaseId: id,
  name,
  status: upper(status) ?? (conclusion ? 'COMPLETED' : 'IN_PROGRESS'),
  conclusion: upper(conclusion),
  detailsUrl: details_url,
})

const statusNode = ({ context, state, description, target_url }: Fields): GraphNode => ({
  __typename: 'StatusContext',
  context,
  state: upper(state),
  description,
  targetUrl: target_url,
})

/** Null for a commit without checks. */
export function rollupNode({ github, grants, user }: View): GraphNode | null {
  const [checks, statuses] = [github.checks.map(checkNode), github.statuses.map(statusNode)]
  const results = [...checks, ...statuses].map((one) => one.conclusion ?? one.state ?? 'PENDING')
  if (results.length === 0) return null
  const open = results.filter(
    (result) => !['SUCCESS', 'NEUTRAL', 'SKIPPED'].includes(result as string),
  )
  const unfinished = open.every((result) => result === 'PENDING') ? 'PENDING' : 'FAILURE'
  // Each node that the token may not see is null, with an error of its own.
  const shown = (nodes: GraphNode[], level: string) =>
    level === 'none' ? nodes.map(() => new QueryError('FORBIDDEN', notAccessible(user))) : nodes
  const contexts = [...shown(checks, grants.checks), ...shown(statuses, grants.statuses)]
  return {
    state: open.length === 0 ? 'SUCCESS' : unfinished,
    contexts: (paging: Paging) => connection(contexts, paging),
  }
}

export function commitNode(view: View, oid: string): GraphNode {
  const shown = (format: string) => () =>
    view.github.origin?.git('show', '--no-patch', `--format=${format}`, oid) ?? ''
  return {
    __typename: 'Commit',
    id: `C_${oid}`,
    oid,
    abbreviatedOid: oid.slice(0, 7),
    message: shown('%B'),
    messageHeadline: shown('%s'),
    messageBody: shown('%b'),
    committedDate: shown('%cI'),
    authoredDate: shown('%aI'),
    author: { name: shown('%an'), email: shown('%ae') },
    committer: { name: shown('%cn'), email: shown('%ce') },
    tree: { oid: shown('%T') },
    statusCheckRollup: () => rollupNode(view),
  }
}

export function refNode(view: View, name: string): GraphNode | null {
  // Without a git repository, the stand-in has only the default branch.
  const oid = view.tips().get(name) ?? (!view.github.origin && name === 'main' && '0'.repeat(40))
  if (!oid) return null
  const pulls = view.repository().pullRequests as (filter: Fields) => GraphNode
  return {
    id: `REF_${name}`,
    name,
    prefix: 'refs/heads/',
    target: commitNode(view, oid),
    repository: view.repository,
    associatedPullRequests: (filter: Fields) => pulls({ ...filter, headLabel: `example:${name}` }),
  }
}
