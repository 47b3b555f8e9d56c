// GitHub's resources, with only the fields that the stand-in keeps. openapi.ts fills in the rest.

/** Fields that the stand-in passes on without reading them. */
export type Fields = Record<string, unknown>

export interface Account {
  login: string
  type: 'User' | 'Bot'
}

/** What comments, reviews and comments on lines have in common. */
export interface Remark {
  id: number
  body: string
  user: Account
  created_at: string
  updated_at: string
  /** The changes to its body, oldest first. */
  edits?: Edit[]
  /** Why a maintainer has hidden it. */
  minimizedReason?: string
}

export interface Review extends Remark {
  state?: string
  submitted_at?: string
  commit_id?: string
  html_url?: string
}

export interface LineComment extends Remark {
  path?: string
  /** Null once the line has changed. */
  line?: number | null
  original_line?: number | null
  start_line?: number | null
  side?: string
  start_side?: string
  commit_id?: string
  diff_hunk?: string
  /** The first comment of its thread. */
  in_reply_to_id?: number
  pull_request_review_id?: number
  /** On the first comment of a thread. */
  isResolved?: boolean
}

export interface Comment extends Remark {
  html_url: string
  /** The number of its issue or pull request. */
  issue: number
  /** Every body that it has had, oldest first. */
  history: string[]
}

export type TimelineEvent = { actor: Account; created_at: string } & (
  | { event: 'labeled' | 'unlabeled'; label: { name: string } }
  | { event: 'renamed'; rename?: { from: string; to: string } }
)

/** A change to a body, of which only GraphQL tells. */
export interface Edit {
  editedAt: string
  editor: { login: string; __typename: Account['type'] }
}

/** What issues and pull requests have in common. */
interface Subject {
  number: number
  title: string
  body: string
  user: Account
  state: 'open' | 'closed'
  created_at?: string
  updated_at?: string
  locked?: boolean
  labels?: string[]
  events?: TimelineEvent[]
  edits?: Edit[]
}

export interface Issue extends Subject {
  subIssues?: number[]
  labels: string[]
  events: TimelineEvent[]
  edits: Edit[]
}

export interface Pull extends Subject {
  node_id: string
  html_url: string
  draft: boolean
  head: { label: string; ref: string; sha: string; repo: { full_name: string; pushed_at?: string } }
  base: { ref: string; sha?: string }
  created_at?: string
  /** The authors of its commits, by address. */
  authors?: string[]
  merged_at?: string
  closed_at?: string
  requested_reviewers?: Account[]
  /** What has happened to it in the merge queue, oldest first. An entry with a reason is a removal. */
  queue?: { at: string; reason?: string }[]
  /** False for a conflict. GitHub gives null until it knows. */
  mergeable?: boolean | null
  files?: Fields[]
  reviews?: Review[]
  lineComments?: LineComment[]
}

export interface Artifact {
  id: number
  name: string
  zip: Buffer
  /** The text of each file in the zip, by path. */
  files: Record<string, string>
  expiresAt: string | undefined
  size_in_bytes: number
  created_at: string
  workflow_run: { id: number; repository_id: number; head_repository_id: number }
}
