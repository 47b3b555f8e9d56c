// What people write, as GraphQL shows it: bodies, comments, reviews and review threads.
import type { Caller } from './github-access.js'
import type { GitHubState } from './github-state.js'
import { connection, type GraphNode, type Paging } from './graphql-connection.js'
import type { Account, Comment, Issue, LineComment, Pull, Remark, Review } from './resources.js'

/** What one query sees. */
export interface View extends Caller {
  github: GitHubState
  tips: () => Map<string, string>
  repository: () => GraphNode
  subject: (subject: Issue | Pull) => GraphNode
}

/** An author, editor or actor that is a bot has no "[bot]" in its login, unlike in REST. */
export const actor = ({ login, type }: Account): GraphNode => ({
  __typename: type,
  id: `U_${login}`,
  login: login.replace(/\[bot\]$/, ''),
})

export function authored({ github, user }: View, text: Issue | Pull | Remark): GraphNode {
  const edits = (text.edits ?? []).toReversed().map(({ editedAt, editor }) => ({
    editedAt,
    createdAt: editedAt,
    editor: actor({ login: editor.login, type: editor.__typename }),
  }))
  const isCollaborator = (github.permissions[text.user.login] ?? 'read') !== 'read'
  return {
    author: actor(text.user),
    authorAssociation: isCollaborator ? 'COLLABORATOR' : 'NONE',
    viewerDidAuthor: text.user.login === user.login,
    body: text.body,
    bodyText: text.body,
    createdAt: text.created_at,
    publishedAt: text.created_at,
    updatedAt: text.updated_at,
    lastEditedAt: edits[0]?.editedAt ?? null,
    editor: edits[0]?.editor ?? null,
    userContentEdits: (paging: Paging) => connection(edits, paging),
  }
}

const remarkNode = (view: View, remark: Remark, prefix: string): GraphNode => ({
  ...authored(view, remark),
  // Tests also edit a comment by giving it a later `updated_at`.
  ...(!remark.edits &&
    remark.updated_at !== remark.created_at && { lastEditedAt: remark.updated_at }),
  id: `${prefix}_${remark.id}`,
  databaseId: remark.id,
  fullDatabaseId: String(remark.id),
  isMinimized: remark.minimizedReason !== undefined,
  minimizedReason: remark.minimizedReason,
  repository: view.repository,
})

export function commentNode(view: View, comment: Comment): GraphNode {
  const thread = view.github.thread(comment.issue)
  return {
    __typename: 'IssueComment',
    ...remarkNode(view, comment, 'IC'),
    url: comment.html_url,
    issue: () => thread && view.subject(thread),
    pullRequest: () => (thread && 'head' in thread ? view.subject(thread) : null),
  }
}

export const reviewNode = (view: View, pull: Pull, review: Review): GraphNode => ({
  __typename: 'PullRequestReview',
  ...remarkNode(view, review, 'PRR'),
  url: `${pull.html_url}#pullrequestreview-${review.id}`,
  state: review.state ?? 'COMMENTED',
  submittedAt: review.submitted_at,
  commit: { oid: review.commit_id ?? pull.head.sha },
  authorCanPushToRepository: (view.github.permissions[review.user.login] ?? 'read') !== 'read',
  pullRequest: () => view.subject(pull),
  comments: lineComments(view, pull, (one) => one.pull_request_review_id === review.id),
})

const place = (comment: LineComment): GraphNode => ({
  path: comment.path,
  line: comment.line,
  originalLine: comment.original_line ?? comment.line,
  startLine: comment.start_line,
  subjectType: 'LINE',
})

export function lineCommentNode(view: View, pull: Pull, comment: LineComment): GraphNode {
  const parent = pull.lineComments?.find(({ id }) => id === comment.in_reply_to_id)
  const review = pull.reviews?.find(({ id }) => id === comment.pull_request_review_id)
  return {
    __typename: 'PullRequestReviewComment',
    ...remarkNode(view, comment, 'PRRC'),
    ...place(comment),
    url: `${pull.html_url}#discussion_r${comment.id}`,
    diffHunk: comment.diff_hunk,
    outdated: comment.line === null,
    state: review?.state === 'PENDING' ? 'PENDING' : 'SUBMITTED',
    replyTo: () => parent && lineCommentNode(view, pull, parent),
    pullRequest: () => view.subject(pull),
    pullRequestReview: () => review && reviewNode(view, pull, review),
  }
}

const lineComments =
  (view: View, pull: Pull, isIn: (comment: LineComment) => boolean) => (paging: Paging) =>
    connection(pull.lineComments?.filter(isIn) ?? [], paging, (comment) =>
      lineCommentNode(view, pull, comment),
    )

export const threadNode = (view: View, pull: Pull, first: LineComment): GraphNode => ({
  __typename: 'PullRequestReviewThread',
  ...place(first),
  id: `PRRT_${first.id}`,
  diffSide: first.side ?? 'RIGHT',
  isResolved: first.isResolved ?? false,
  isOutdated: first.line === null,
  pullRequest: () => view.subject(pull),
  comments: lineComments(view, pull, (one) => (one.in_reply_to_id ?? one.id) === first.id),
})
