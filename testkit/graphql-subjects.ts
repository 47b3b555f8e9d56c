// Issues and pull requests as GraphQL shows them.
import { REPOSITORY } from './github-state.js'
import { commitNode, refNode, rollupNode } from './graphql-commits.js'
import { connection, type GraphNode, type Paging } from './graphql-connection.js'
import {
  actor,
  authored,
  commentNode,
  reviewNode,
  threadNode,
  type View,
} from './graphql-remarks.js'
import type { Issue, Pull, TimelineEvent } from './resources.js'
import { current } from './routes-pulls.js'

export interface Order {
  orderBy?: { field: string; direction: 'ASC' | 'DESC' } | null
}

/** `items` are in the order of their creation. */
export function ordered<T extends { updated_at?: string }>(items: T[], { orderBy }: Order): T[] {
  const timeOf = (item: T) => (orderBy?.field === 'UPDATED_AT' ? (item.updated_at ?? '') : '')
  const sorted = items.toSorted((a, b) => timeOf(a).localeCompare(timeOf(b)))
  return orderBy?.direction === 'DESC' ? sorted.reverse() : sorted
}

export const stateOf = (subject: Issue | Pull): string =>
  'head' in subject && subject.merged_at ? 'MERGED' : subject.state.toUpperCase()

function eventNode(event: TimelineEvent): GraphNode {
  const common = {
    id: `E_${event.created_at}`,
    actor: actor(event.actor),
    createdAt: event.created_at,
  }
  if (event.event === 'renamed') {
    const titles = { previousTitle: event.rename?.from, currentTitle: event.rename?.to }
    return { __typename: 'RenamedTitleEvent', ...common, ...titles }
  }
  const __typename = event.event === 'labeled' ? 'LabeledEvent' : 'UnlabeledEvent'
  return { __typename, ...common, label: event.label }
}

interface TimelineFilter extends Paging {
  itemTypes?: string[] | null
  since?: string | null
  skip?: number | null
}

function timeline(items: GraphNode[], filter: TimelineFilter): GraphNode {
  const { itemTypes, since, skip } = filter
  const timeOf = ({ createdAt }: GraphNode) => Date.parse(String(createdAt))
  const typeOf = ({ __typename }: GraphNode) =>
    String(__typename)
      .replace(/\B[A-Z]/g, '_$&')
      .toUpperCase()
  const listed = items
    .filter((item) => itemTypes?.includes(typeOf(item)) ?? true)
    .filter((item) => !since || timeOf(item) >= Date.parse(since))
    .sort((a, b) => timeOf(a) - timeOf(b))
    .slice(skip ?? 0)
  // As on GitHub, the total ignores the filter.
  return { ...connection(listed, filter), totalCount: items.length, filteredCount: listed.length }
}

function pullFields(view: View, pull: Pull): GraphNode {
  const { head, base, files = [], reviews = [], lineComments = [] } = pull
  const [login = '', name] = (head.repo as Pull['head']['repo'] | null)?.full_name.split('/') ?? []
  const isCrossRepository = `${login}/${name ?? ''}` !== REPOSITORY
  const owner = { __typename: 'User', login }
  const fork = name
    ? {
        name,
        nameWithOwner: head.repo.full_name,
        owner,
        isFork: true,
        pushedAt: head.repo.pushed_at,
      }
    : null
  const headOid = () => current(pull, (branch) => view.tips().get(branch)).head.sha
  const changeTypes: Record<string, string> = { removed: 'DELETED' }
  return {
    __typename: 'PullRequest',
    id: pull.node_id,
    url: pull.html_url,
    isDraft: pull.draft,
    merged: Boolean(pull.merged_at),
    mergedAt: pull.merged_at,
    closedAt: pull.closed_at ?? pull.merged_at,
    mergeable: 'UNKNOWN',
    isInMergeQueue: pull.queue?.length ? pull.queue.at(-1)?.reason === undefined : false,
    isCrossRepository,
    headRefName: head.ref,
    headRefOid: headOid,
    headRef: () => (isCrossRepository ? null : refNode(view, head.ref)),
    headRepository: isCrossRepository ? fork : view.repository,
    headRepositoryOwner: name ? owner : null,
    baseRefName: base.ref,
    baseRefOid: () => base.sha ?? view.tips().get(base.ref) ?? '',
    baseRef: () => refNode(view, base.ref),
    baseRepository: view.repository,
    statusCheckRollup: () => rollupNode(view),
    commits: (paging: Paging) =>
      connection([headOid()], paging, (oid) => ({ commit: commitNode(view, oid) })),
    changedFiles: files.length,
    files: (paging: Paging) =>
      connection(files, paging, ({ filename, status, ...file }) => ({
        ...file,
        path: filename,
        changeType: changeTypes[String(status)] ?? String(status).toUpperCase(),
      })),
    reviews: (filter: Paging & { states?: string[] | null; author?: string | null }) => {
      const listed = reviews
        .filter(({ state = 'COMMENTED' }) => filter.states?.includes(state) ?? true)
        .filter(({ user }) => (filter.author ?? user.login) === user.login)
      return connection(listed, filter, (review) => reviewNode(view, pull, review))
    },
    reviewThreads: (paging: Paging) =>
      connection(
        lineComments.filter((comment) => !comment.in_reply_to_id),
        paging,
        (first) => threadNode(view, pull, first),
      ),
  }
}

export function subjectNode(view: View, subject: Issue | Pull): GraphNode {
  const { number, title, labels = [], events = [] } = subject
  const comments = () => view.github.comments.filter(({ issue }) => issue === number)
  const reviews = () =>
    'head' in subject ? (subject.reviews ?? []).map((one) => reviewNode(view, subject, one)) : []
  return {
    __typename: 'Issue',
    ...authored(view, subject),
    id: `I_${number}`,
    databaseId: number,
    fullDatabaseId: String(number),
    url: `https://github.com/${REPOSITORY}/issues/${number}`,
    number,
    title,
    state: stateOf(subject),
    closed: subject.state === 'closed',
    locked: subject.locked,
    repository: view.repository,
    labels: (paging: Paging) => connection(labels, paging, (name) => ({ id: `LA_${name}`, name })),
    comments: (filter: Paging & Order) =>
      connection(ordered(comments(), filter), filter, (comment) => commentNode(view, comment)),
    timelineItems: (filter: TimelineFilter) => {
      const said = comments().map((comment) => commentNode(view, comment))
      const queue = ('head' in subject ? (subject.queue ?? []) : []).map(({ at, reason }) => ({
        __typename: reason === undefined ? 'AddedToMergeQueueEvent' : 'RemovedFromMergeQueueEvent',
        createdAt: at,
        reason,
      }))
      return timeline([...events.map(eventNode), ...queue, ...said, ...reviews()], filter)
    },
    closedByPullRequestsReferences: (paging: Paging) => {
      const closing = new RegExp(`\\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?) #${number}\\b`, 'i')
      const pulls = view.github.pulls.filter(
        (pull) => stateOf(pull) !== 'CLOSED' && pull.base.ref === 'main' && closing.test(pull.body),
      )
      return connection(pulls, paging, view.subject)
    },
    ...('head' in subject && pullFields(view, subject)),
  }
}
